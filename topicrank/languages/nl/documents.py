"""What Dutch documents say around their own text."""

from topicrank.languages.wording import (
    BEFORE_A_DATE,
    NEUTRAL,
    MailWords,
    PageWords,
    PaperWords,
    ProgramWords,
    SpeechWords,
    SpellingWords,
    Wording,
)

_WEEKDAY = "(?:maan|dins|woens|donder|vrij|zater|zon)dag"
_DATE = rf"(?:(?:{_WEEKDAY}|ma|di|wo|do|vr|za|zo)\.?,? )?\d"
# After "schreef", an address or a name. "De keurder" is the subject of the writer's own sentence.
_WRITER = r"""(?:[^:]{0,100}@[^:]{1,80}|(?!(?:de|het|een|mijn|onze|uw|ik|hij|zij|ze|u|je)\b)[^ :]+
    (?: [^ :]+){0,4})"""
_MESSAGE = "(?:e-?mail(?:bericht)?|mail|bericht)"
_PARTICLE = "van|de|den|der|ten|ter|te|het|['’]t"

_MAIL = MailWords(
    trace=r"""Onderwerp:|Van:.{0,80}@|Op .{5,50}\d:\d\d.{0,15} (?:schreef|heeft)[ ]
        |(?:\w++ \w++ )?schreef op .{5,50}\d:\d\d|(?:Met v|V)riendelijke groet
        |(?:Met h|H)artelijke groet|Groet(?:en|jes)?,|Geachte[ ]|(?:Verstuurd|Verzonden) van
        (?:af|uit) |Dit (?:e-?mail)?bericht """,
    reply_prefix="antw|doorst",
    sender_label="van|afzender",
    subject_label="onderwerp",
    other_label="""verzonden|verstuurd|datum|aan|kopie|antwoord(?: aan|-naar)|urgentie|prioriteit
        |bijlagen?""",
    quote_rule="(?:oorspronkelijke?|origineel|(?:begin )?doorgestuurd) (?:bericht|afspraak)",
    quote_opening=rf"op(?= {_DATE})|[^:,]{{1,100}}(?= schreef op {_DATE})",
    quote_closing=rf"""schreef (?:op .{{5,50}}\d:\d\d|(?!op ){_WRITER})
        |(?:@.{{1,80}}|volgende )geschreven""",
    weekday=_WEEKDAY,
    greeting="""(?:hallo|hoi|geachte|goede(?:morgen|middag|navond|ndag)|goeie(?:morgen|dag)
        |(?:beste|lieve|dag)(?=.*,$))(?: allemaal| allen| iedereen| team| collega(?:['’]?s)?
        | (?:heer|meneer|mevrouw|dhr|mevr)(?:(?:,| ?/| of) ?(?:heer|meneer|mevrouw))?)?""",
    sign_off=r"""(?:(?:alvast )?(?:bedankt|dank) en )?(?:met )?
        (?:vriendelijke |hartelijke |warme |beste |lieve |sportieve )?groet(?:en|jes)?|mvg|m\.v\.g
        |grt?|hoogachtend|(?:alvast |nogmaals )?(?:(?:hartelijk|heel erg) )?(?:bedankt|dank)
        (?: ?(?:je|u)(?: ?wel)?| alvast)?|(?:bij voorbaat|met) dank|tot (?:snel|ziens|dan|gauw)
        |liefs|(?:een |nog een )?(?:fijne?|prettige?|goed) (?:dag|avond|weekend)(?: verder
        | nog)?""",
    sign_off_link="[/|]",
    regards="groet|mvg",
    thanks=r"(?:\w+ ){0,3}(?:bedankt|dank)(?!t? en)",
    farewell="""(?:alvast |bij voorbaat )?(?:hartelijk )?(?:bedankt|dank)(?: (?:je|u)(?: wel)?)?
        (?: voor (?:uw|je|jullie|de) (?:hulp|moeite|reactie|antwoord|begrip|medewerking|tijd))?
        |(?:ik hoor|wij horen|we horen) (?:het graag|graag van (?:u|je|jullie))
        |(?:ik zie|wij zien|we zien) (?:uw|je) (?:reactie
        |antwoord) (?:graag |met belangstelling )?tegemoet|in afwachting van uw (?:reactie|antwoord)
        (?:,? (?:verblijf|teken) ik)?|(?:ik hoop|wij hopen|ik vertrouw erop
        |wij vertrouwen erop) (?:u|je) (?:hiermee )?voldoende[ ](?:te hebben geïnformeerd
        |geïnformeerd te hebben)|mocht (?:u|je) (?:nog )?vragen hebben, (?:dan )?
        (?:hoor ik het graag|laat het (?:me )?weten)""",
    announcement="""(?:dit|nieuwe?) adres|(?:aflever|bezorg)adres|hieronder|onderstaande?|volgende
        |als volgt|gegevens""",
    name_link=rf"en|{_PARTICLE}|(?:drs?|ir|ing|mr|prof)\.",
    postscript="trouwens|overigens|let op|opmerking",
    in_a_signature=r"""\w*(?:manager|leider|adviseur|medewerker|directeur|beheerder|coördinator)
        |medewerkster|hoofd|eigenaar|voorzitter|secretaris|secretariaat|advocaat|docent|hoogleraar
        |onderzoeker|afdeling|klantenservice|gemeente|universiteit|hogeschool|stichting|b\.?v|n\.?v
        |vzw|\w+(?:straat|laan|weg|plein|gracht|kade|singel) \d+[a-z]?|postbus
        |\d{4} ?[a-z]{2}(?= \w+$)|telefoon|mobiel|gsm""",
    contact_label="doorkiesnummer|kantoor|internet|adres|werkdagen|aanwezig|bereikbaar|kamer",
    sentence_word=f"""ik|wij|we|je|jij|u|hij|zijn|heeft|hebben|wordt|worden|moet|moeten|kan|kun|zal
        |graag|niet|geen|nog|met|naar|om|vanaf|ligt|staat|komt|bel|stuur|^de|^het|een
        |{BEFORE_A_DATE}""",
    stock_sentence=rf"""(?:verstuurd|verzonden) (?:vanaf|vanuit|van|met|via) (?:mijn )?(?:iphone
        |ipad|android|samsung|galaxy|smartphone|mobiel|telefoon|outlook|mail voor|yahoo)
        (?: [\w.-]+){{0,4}}|outlook voor \w+ downloaden|denk aan het milieu,? voor(?:dat)? .*
        (?:print|afdruk).*|(?:dit|deze) {_MESSAGE} is (?:gecontroleerd|gescand) op virussen.*
        |(?:let op|waarschuwing|extern)\W+(?:dit|deze) {_MESSAGE} (?:komt|is afkomstig) van[ ]
        (?:buiten|een extern).*|klik niet op (?:links|koppelingen).*afzender.*
        |(?:u|je) ontvangt (?:dit|deze) (?:{_MESSAGE}|nieuwsbrief),? omdat[ ].*(?:aangemeld
        |ingeschreven|abonn).*|(?:afmelden|uitschrijven) voor deze nieuwsbrief
        |bekijk (?:deze e-?mail )?in (?:je|uw|de) browser""",
    small_print=r"""(?:kvk|k\.v\.k|kamer van koophandel|handelsregister)\b.{0,50}\d{8}
        |(?:btw|ondernemingsnummer)\b.{0,15}(?:nl|be) ?\d{3}|statutair gevestigd
        |aan (?:de inhoud van )?(?:dit|deze) \S+ .{0,30}geen rechten
        |aanvaardt geen (?:enkele )?aansprakelijkheid|alle rechten voorbehouden
        |op (?:al )?onze .{0,60}algemene voorwaarden van toepassing""",
    small_print_stem="""kvk|k.v.k|koophandel|handelsreg|btw|onderneming|statutair|rechten
        |aansprakelijk|voorwaarden""",
    personal="ik|mijn|graag|maar|dus|nu|nieuwe?|gewijzigd",
    abbreviation="nr|B.V|N.V",
    notice_stem="geadresseerde|afzender|ontvanger",
    this_message=f"(?:dit|deze) (?:elektronische? )?{_MESSAGE}",
    notice_sign=r"""vertrouwelijk|geadresseerde|(?:beoogde|bedoelde) ontvanger|abusievelijk
        |per abuis|(?:onterecht|ten onrechte|per ongeluk) (?:\w+ )?ontvang|openbaarmaking
        |uitsluitend (?:bestemd|bedoeld)|niet voor u (?:is )?bestemd|niet toegestaan|de afzender
        |(?:het|bericht) te (?:verwijderen|vernietigen)|geen aansprakelijkheid|geen rechten""",
    notice_word="e-?mail|bericht|bijlage|ontvanger|verspreiding|kopiëren|disclaimer",
    picture_text="""afbeelding: |afbeelding met |afbeelding verwijderd door|inline-?afbeelding
        |[^]]{0,200}automatisch gegenereerde beschrijving""",
    points_to_html="""(?:je|uw|de) (?:web)?browser|(?:bekijk|lees).{0,30}online
        |(?:web|online ?)versie|e-?mailprogramma""",
)

_PAPER = PaperWords(
    abstract="samenvatting",
    keywords="(?:tref|sleutel|kern)woorden",
    classes="citeren als|citeerwijze",
    references=r"""(?:geraadpleegde |aanbevolen )?literatuur(?:lijst|opgave)?|referenties
        |(?:referentie|bronnen)lijst|bibliografie|bronvermelding|(?:geraadpleegde )?bronnen\Z""",
    statement="""dankwoord|dankbetuiging|financiering|financiële ondersteuning
        |belangenconflict(?:en)?|belangenverstrengeling|over de auteurs?|correspondentieadres""",
    contents="inhoud(?:sopgave|stafel)?|lijst (?:van|met) (?:figuren|tabellen|afbeeldingen)",
    caption=r"figuur|tabel|afb(?:eelding|\.)|kaart|grafiek|schema|foto",
    division="bijlage|hoofdstuk|paragraaf|deel",
    statement_wording=r"""(?:be)?dank(?:en|t|baar)?\b|de auteurs?\b
        |mijn (?:co)?(?:promotor|begeleider)|geen (?:gemeld|\w*belangen)
        |(?:onderzoek|studie|artikel|publicatie) (?:is|werd) [^.]{0,60}(?:gefinancierd|gesubsidieerd
        |mogelijk gemaakt)|subsidienummer""",
    imprint="""alle rechten voorbehouden|niets uit deze uitgave|correspondentie(?:adres| ?:)
        |corresponderende? auteur""",
    imprint_hint=r"""uitgegeven door|gedownload (?:van|op)|(?:ontvangen|geaccepteerd|aanvaard
        |gepubliceerd)\b.{0,25}\b(?:19|20)\d\d""",
    cover=r"""ter\sverkrijging\svan|tot\shet\s(?:behalen|verkrijgen)\svan
        |graad\svan\s(?:doctor|master)|op\sgezag\svan|in\shet\sopenbaar\ste\sverdedigen
        |^(?:academisch )?proefschrift$|^(?:bachelor|master|afstudeer)(?:scriptie|proef|verslag)\b
        |^geboren (?:op \d|te |in \d)|(?:(?:co-?)?promot(?:or|oren)|begeleiders?|tweede lezer
        |auteurs?|opdrachtgever) ?:|^(?:promotie|beoordelings)commissie|studentnummer
        |^(?:opgesteld|geschreven|ingediend|samengesteld) door|^in opdracht van""",
    organisation=r"""\w*universiteit|hogeschool|\w*instituut|faculteit|afdeling|vakgroep
        |laboratorium|\w*ziekenhuis|\w*centrum|ministerie|\w*bureau|stichting|vereniging|uitgeverij
        |tijdschrift""",
    organisation_link="van|voor|der",
    venue=r"tijdschrift|jaarboek|jaargang|jrg\. ?\d",
    publication=r"""uitgeverij|uitgevers|red\.|\w+ druk\b|\w*rapport\b|proefschrift|handboek
        |richtlijn|wet\b|kamerstuk|geraadpleegd""",
    stamp="gescand|gedigitaliseerd|gedownload|ontvangen|kopie|vertrouwelijk|pagina",
    author_link="van|voor|de|het",
    name_particle="en|door|van|de|den|der|ten|ter",
    conjunction="en",
    # "Berg, T. van den (2004)", and "T. van den Berg, Titel"
    citation_start=rf"""[A-Z][\w-]+, (?:[A-Z]\. ?){{1,4}}(?: ?(?:{_PARTICLE})\b){{1,2}}(?:[,.]| [(&]
        | en )|(?:[A-Z]\. ?){{1,4}}(?:(?:{_PARTICLE}) ){{1,2}}[A-Z][\w-]+(?:[,.:]| en | &)""",
    biography="is|was|werkt|studeerde|promoveerde",
    genre="(?:oorspronkelijk|wetenschappelijk) artikel|(?:onderzoeks|overzichts)artikel",
    introduction="inleiding|introductie",
    first_page="ontvangen",
)

_PAGE = PageWords(
    label=r"""advertentie|gesponsord|(?:\d+ |geen )reacties?|reacties|inhoudsopgave|bezig met laden
        |(?:deel|delen) (?:dit(?: artikel| bericht)?|(?:op|via) (?:facebook|twitter|x|linkedin
        |whatsapp))|(?:dit )?(?:artikel )?delen|(?:geef|plaats) een reactie|laat een reactie achter
        |(?:het )?(?:artikel|tekst) gaat (?:verder|door) (?:onder|na)(?: \w+){1,2}
        |lees verder (?:onder|na) de \w+""",
    by="door",
    name_particle=_PARTICLE,
    conjunction="en",
    credit="foto(?:['’]s)?|beeld|afbeelding|bron",
    pointer="""(?:lees|zie|bekijk) ook|lees (?:meer|verder)|meer lezen|meer over dit onderwerp
        |klik hier|gerelateerde? (?:artikelen|berichten|nieuws)|ook interessant|over de auteur""",
    appeal=r"""onze (?:\w+ ){0,2}nieuwsbrief|volg ons (?:ook )?(?:op|via)|abonneer (?:je|u)\b
        |in (?:je|uw) (?:inbox|mailbox)|alle rechten voorbehouden""",
    consent="gebruik|accepte|toestemming|akkoord",
    switch_on="(?:in|uit)?(?:ge)?schakel|vereis|nodig",
    feed_footer=r"het bericht .{1,300} verscheen eerst op .{1,100}|lees (?:meer|verder)\W{0,4}",
    alert="opmerking|belangrijk|waarschuwing|let op",
)

_SPEECH = SpeechWords(
    conversation="ik|mijn|mij|ja|bedankt|dank (?:je|u)|hallo|hoi|oké|goedemorgen|ehm?",
    reply="wij|ons|onze|je|jij|jullie|u|nee|nou|precies|klopt|hoor|toch",
    not_a_speaker="""opmerking(?:en)?|let op|waarschuwing|belangrijk|voorbeeld(?:en)?|samenvatting
        |conclusie|besluit|acties?|actiepunt(?:en)?|onderwerp|titel|datum|resulta(?:at|ten)|probleem
        |oorzaak|oplossing|voordelen|nadelen|bron|van|aan|pauze|(?:stap|deel|dag|regel|figuur|tabel)
        (?: .+)?""",
    field=r"""\w{3,}(?:heid|heden|teit|tie|ties|ingen|[^n]ing)|naam|\w*tijd|duur|plaats|prijs|kosten
        |maat|soort|doel(?:en)?|risico|ingrediënten|materiaal|reden|vraag|antwoord|voor|na|methode
        |eigenaar""",
    person="""presentat(?:or|rice)|gespreksleider|voorzitter|spreker|spreekster|deelnemer|verteller
        |geïnterviewde|verslaggever|beller|gast|getuige|rechter|klant|medewerker|arts|patiënt|docent
        |leerling|onderzoeker|burgemeester|wethouder|heer|meneer|mevrouw|dhr|mevr""",
    given_name="""anouk|bart|bram|daan|dirk|els|erik|eva|femke|geert|gerard|hans|henk|inge|ingrid
        |jan|jeroen|johan|joost|joris|kees|koen|lotte|maarten|marieke|marjan|martijn|monique|niels
        |piet|pieter|ruud|sander|sanne|saskia|thijs|willem|wim|wouter""",
    in_a_name=f"{_PARTICLE}|heer",
    sound="""lacht|lachen|gelach|applaus|gejuich|zucht|hoest|kucht|kreunt|onverstaanbaar|onhoorbaar
        |geroezemoes""",
    background=r"\w*muziek|\w*geluid(?:en)?|stilte|gezang|gerinkel",
)

_PROGRAM = ProgramWords(
    true="waar|ja",
    false="onwaar|nee",
    subtotal="subtotaal|eindtotaal",
    total="(?:sub|eind)?totaal|totalen|gemiddelde?|aantal",
    survey="openantwoord",
    survey_choice="reactie|overigegeefnaderetoelichting",
    contents_style="inhopg|(?:kopvan)?inhoudsopgave|lijstmetafbeeldingen",
    prompt="klik|kies",
    near_a_field="Titel|TITEL|(?i:formaat)",
    language_name="en engels|fr frans|de duits|es spaans|it italiaans|pt portugees|nl nederlands",
    preferred="voorkeursterm|voorkeurslabel|trefwoord|begrip|naam",
    alternative="synoniem|synoniemen|alternatieveterm|alternatievetermen|gebruiktvoor",
    hidden="verborgen",
    broader="bredereterm|brederetermen|ruimereterm|bovenliggend",
    narrower="nauwereterm|nauweretermen|engereterm",
    related="gerelateerd|verwanteterm|verwantetermen",
    deprecated="verouderd|vervallen",
    language="taal",
)

_SPELLING = SpellingWords(
    verb_particle="aan|af|bij|door|in|mee|na|om|op|over|toe|uit|voor",
    after_a_hanging_hyphen="en|of|noch|als|tot",
    # After an acronym or one of these prefixes, and between two vowels that would be read as one.
    own_hyphen=r"""[A-Z]{2,}-[a-z].*|(?i:oud|ex|niet|non|oost|west|interim)-\w{4,}
        |\w{2,}(?:a-[aeiu]|e-[eiu]|o-[eiou]|i-[ei]|u-[iu])\w{3,}""",
    after_a_dot="nl",
)

WORDING = Wording(_MAIL, _PAPER, _PAGE, _SPEECH, _PROGRAM, _SPELLING, borrowed=NEUTRAL.borrowed)
