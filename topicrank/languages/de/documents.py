"""What German documents say around their own text."""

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

_WEEKDAY = "(?:mon|diens|donners|frei|sams|sonn)tag|mittwoch"
_DATE = rf"(?:(?:{_WEEKDAY}|mo|di|mi|do|fr|sa|so)\.?,? )?(?:den )?\d"
# After "schrieb", an address or a name. With "der Gutachter", the sentence is the writer's own.
_WRITER = r"""(?:[^:]{0,100}@[^:]{1,80}|(?!(?:der|die|das|ein|mein|unser|ihr)e?\b
    |(?:ich|er|sie|mir|uns)\b)[^ :]+(?: [^ :]+){0,3})"""
_ADDRESSED = r"(?:sehr geehrte[rs]?|liebe[rs]?(?! (?:gr[uü]|\w+tag|mittwoch))(?=.*[,!]$))"
_DEVICE = "(?:iphone|ipad|android|samsung|galaxy|huawei|smartphone|handy|mobiltelefon|tablet)"
_MESSAGE = "(?:e-?mail|mail|nachricht|mitteilung)"

_MAIL = MailWords(
    trace=r"""Betreff:|Von:.{0,80}@|Am .{5,50}\d:\d\d.{0,15} (?:schrieb|hat) |(?:schrieb
        |hat) am .{5,50}\d:\d\d|Mit (?:freundlich|best|herzlich)e[nm] Gr|(?:Viele|Beste|Liebe
        |Freundliche|Herzliche) Gr[uü]|Sehr geehrte|Von meinem .{3,40} gesendet
        |Gesendet von |Diese E-?Mail """,
    reply_prefix="aw|wg|antw(?:ort)?|wtr",
    sender_label="von|absender",
    subject_label="betreff",
    other_label=r"""gesendet(?: am)?|datum|an|kopie(?: \(cc\))?|blindkopie(?: \(bcc\))?|antwort an
        |priorität|wichtigkeit|anlagen?|anhänge""",
    quote_rule="""ursprünglicher? (?:nachricht|termin)|original-?(?:nachricht|mail)
        |weitergeleitete nachricht|anfang der weitergeleiteten nachricht""",
    quote_opening=rf"am(?= {_DATE})|[^:,]{{1,100}}(?= (?:schrieb|hat) am {_DATE})",
    quote_closing=rf"""schrieb (?:am .{{5,50}}\d:\d\d(?: uhr)?|(?!am ){_WRITER})
        |@.{{1,80}}geschrieben""",
    weekday=_WEEKDAY,
    greeting=rf"""(?:(?:hallo|moin|servus|grüezi|grüß gott|guten (?:morgen|tag|abend))
        (?:,? liebe[rs]?)?|{_ADDRESSED})(?:(?: [\w.-]+){{1,4}}, {_ADDRESSED})?(?: zusammen| alle
        | an alle| miteinander| ihr| team| kolleg\S+(?: und kollegen)?| damen und herren)?""",
    sign_off=r"""(?:(?:vielen |besten |herzlichen )?danke? und )?
        (?:(?:mit )?(?:(?:viel|freundlich|best|herzlich|lieb|schön|kollegial
        |sonnig)e[nmr]? ){1,2})?gr(?:ü|ue|u)(?:ß|ss)(?:en?)?(?: aus \w+)?|mfg|vg|lg|hochachtungsvoll
        |herzlichst?|alles gute|(?:(?:vielen|besten|herzlichen|lieben) dank
        |danke(?: ?schön| sehr| dir| euch)?)(?: schon mal)?(?: vorab| im voraus)?
        |bis (?:bald|dann|später)|tschüss|(?:einen )?schönen (?:tag|abend)(?: noch)?
        |(?:ein )?schönes wochenende""",
    sign_off_link="[/|]",
    regards="gr(?:ü|ue|u)(?:ß|ss)|mfg",
    thanks=r"(?:\w+ )?danke?(?! und)",
    farewell="""(?:(?:vielen|besten|herzlichen) dank|danke)(?: vorab| im voraus)?
        (?: für (?:ihre?|deine?|eure) (?:hilfe|mühe|unterstützung|rückmeldung|antwort|verständnis
        |bemühungen|geduld|zeit))?(?: im voraus)?|(?:für|bei) (?:weiteren? |eventuellen? )?
        (?:rück)?fragen stehen? (?:ich|wir)(?: ihnen| dir| euch)?(?: jederzeit| gerne?
        | selbstverständlich| natürlich){0,3}[ ]zur verfügung
        |(?:ich freue mich|wir freuen uns) (?:auf (?:ihre|deine|eure) (?:baldige )?(?:antwort
        |rückmeldung|nachricht)|,? ?(?:bald )?von (?:ihnen|dir|euch) zu hören)
        |(?:ich wünsche|wir wünschen) (?:ihnen |dir |euch )?(?:noch )?ein(?:en?)? schöne[ns]?[ ]
        (?:tag|abend|woche|wochenende)""",
    announcement="""(?:diese|neue) (?:adresse|anschrift)|liefer(?:adresse|anschrift)|folgende[nrs]?
        |wie folgt|unten|nachstehende?n?|kontaktdaten""",
    name_link=r"und|von|zu|der|i\.|i\.[av]\.|ppa\.",
    postscript="übrigens|nachtrag|hinweis|achtung|wichtig",
    in_a_signature=r"""\w*(?:leiter|führer|berater|bearbeiter|mitarbeiter|direktor|ingenieur
        |referent|assistent|sekretär|techniker|lehrer)(?:in)?
        |(?:geschäfts|projekt|schul|team)leitung|vorstand|inhaber(?:in)?|professorin
        |rechtsanw[aä]lt(?:in)?|\w*abteilung|referat|sekretariat|vertrieb|einkauf|buchhaltung
        |kunden(?:service|dienst)|universität|hochschule|institut|lehrstuhl|gymnasium|ag|co\. kg|ug
        |e\. ?v|\w*(?:straße|strasse|str\.|weg|platz|allee|gasse) ?\d+[a-z]?|postfach|telefon
        |telefax|mobil""",
    contact_label="fon|handy|durchwahl|zentrale|büro|internet|anschrift|adresse|sprechzeiten|raum",
    sentence_word=rf"""ich|wir|du|ihr|sie|es|ist|sind|war|hat|haben|wird|werden|wurde|muss|müssen
        |soll|kann|bitte|nicht|kein|keine|noch|mit|beim|ab|bis|um|(?<= )am(?! (?:main|rhein))|das
        |den|dem|^die|^der|eine?n?|{BEFORE_A_DATE}|\S+(?= [a-zäöüß]{{4,}}en$)
        |[a-zäöüß]+(?:gt|mt|bt|ht|det|tet)(?= (?:der|die|im|in|an|auf) )""",
    stock_sentence=rf"""von (?:unterwegs|meinem {_DEVICE}(?:[ /-][\w./-]+){{0,4}}) gesendet
        |gesendet (?:von|mit|über|aus) (?:meinem |der )?(?:{_DEVICE}|outlook|mail für|yahoo|gmx
        |web\.de|telekom)(?: [\w.-]+){{0,4}}
        |diese nachricht wurde von meinem {_DEVICE}[\w. -]{{1,50}}gesendet
        |outlook für \w+ (?:herunterladen|beziehen)|bitte (?:denken sie an die umwelt
        |prüfen sie),? .*(?:bevor|ob) .*{_MESSAGE}.*druck.*
        |diese {_MESSAGE} wurde .{{0,50}}auf (?:viren|schadsoftware) .{{0,30}}geprüft
        |(?:achtung|vorsicht|warnung|extern)\W+diese {_MESSAGE} (?:stammt|kommt|wurde)[ ].{{0,20}}
        (?:extern|außerhalb|ausserhalb).*|(?:klicken|öffnen) sie (?:nicht auf|keine) (?:links
        |anhänge).*absender.*|sie erhalten diesen? (?:{_MESSAGE}|newsletter),? (?:weil|da) .*
        (?:abonn|angemeldet|registr).*|(?:vom )?newsletter (?:abbestellen|abmelden)
        |(?:e-mail )?im browser (?:ansehen|öffnen)""",
    small_print=r"""(?:amts|register)gericht\b.{0,40}\bhr[ab]|hr[ab][ -]?(?:nr\W+)?\d{3}
        |^(?:sitz(?: der gesellschaft| und registergericht)?|firmensitz|registergericht
        |handelsregister|geschäftsführ(?:er(?:in(?:nen)?)?|ung)|vorstand|aufsichtsratsvorsitz\w*
        |vorsitzender? des (?:aufsichtsrate?s|vorstande?s)) ?:|(?:ust|umsatzsteuer)\W{0,2}id\S*
        (?: nr)?\W+\w{2,3} ?\d{3}|steuer-?n(?:ummer|r)\W+\d{2}
        |(?:hinweise|informationen) (?:zum datenschutz|zur (?:daten)?verarbeitung).{0,80} finden sie
        |alle rechte vorbehalten""",
    small_print_stem="""gericht|hrb|hra |sitz|handelsreg|geschäftsf|vorstand|ust-|ust.|ustid|ust id
        |steuer|datenschutz|verarbeitung|vorbehalten""",
    personal=f"""ich|meine?[mnr]?|bitte|aber|also|jetzt|neue?[mnrs]?|geändert|ist|hat|wird|muss|soll
        |{_WEEKDAY}""",
    abbreviation="Nr|IdNr|Dr|Prof|Dipl|Ing|Art|Abs|bzw|ggf|gem|evtl|inkl|einschl",
    notice_stem="adressat|empfänger|absender",
    this_message=rf"(?:diese[rs]?|vorliegenden?) (?:elektronischen? )?{_MESSAGE}",
    notice_sign=r"""vertraulich|rechtlich geschützt|irrtümlich|versehentlich erhalten
        |(?:richtige|vorgesehene|beabsichtigte|bezeichnete|genannte)n? (?:adressat|empfänger)
        |ausschlie(?:ß|ss)lich für de[nr]|un(?:erlaub|befug)te|nicht gestattet|unzulässig|untersagt
        |de[mn] absender|(?:vernichten|löschen) sie (?:diese|sie)|zu vernichten|keine haftung""",
    notice_word="e-?mail|nachricht|anhänge|anlagen|empfänger|weitergabe|kopieren|hinweis",
    picture_text="""bild: |ein bild, das|das bild wurde vom absender entfernt|inline-bild
        |[^]]{0,200}automatisch generierte beschreibung""",
    points_to_html="""(?:im|ihrem) (?:web)?browser|online (?:ansehen|lesen)|(?:web|online)-?version
        |e-?mail-?programm""",
)

_PAPER = PaperWords(
    abstract="zusammenfassung|kurz(?:fassung|zusammenfassung)|abstrakt",
    keywords="(?:schlüssel|schlag|stich)w(?:örter|orte)|schlüsselbegriffe",
    classes="zitier(?:vorschlag|hinweis|weise)|(?:empfohlene )?zitation(?=:)|jel-klassifikation",
    # Not "Referenzen", which are a firm's projects. With their capitals, those look like citations.
    references=r"""(?:quellen-? und )?literatur(?:verzeichnis|angaben|hinweise|liste)?
        |literatur-? und quellen(?:verzeichnis)?|quellen(?:verzeichnis|angaben)|bibliogra(?:f|ph)ie
        |(?:weiterführende|verwendete|zitierte) literatur|(?:primär|sekundär)literatur
        |(?:quellen|einzelnachweise)\Z""",
    statement=r"""danksagung(?:en)?|dank\Z|förder(?:ung|hinweis)|finanzierung
        |interessen?s?konflikte?|einhaltung ethischer richtlinien|(?:über die|zu den) autor
        (?:inn)?en|autorenbeiträge|über (?:den autor|die autorin)|korrespondenzadresse
        |datenverfügbarkeit|eidesstattliche (?:erklärung|versicherung)
        |(?:selbst|eigen)st[äa]ndigkeitserklärung""",
    contents="inhalt(?:sverzeichnis|sübersicht)?|(?:abbildungs|tabellen)verzeichnis",
    caption=r"abb(?:ildung|\.)|tab(?:elle|\.)|tafel|karte|grafik|schaubild|diagramm|bild|foto",
    division="anhang|anlage|kapitel|abschnitt|teil",
    statement_wording=r"""(?:be)?danken?\b|dankt\b|dankbar|dank (?:gilt|gebührt|geht|an)\b
        |(?:die|der|alle) autor(?:in|en|innen)?\b|keine?n? (?:\w+ )?interessen?s?konflikt
        |(?:arbeit|studie|forschung|beitrag|artikel) wurde [^.]{0,120}(?:gefördert|finanziert
        |unterstützt)|gefördert (?:durch|vo[mn])|förderkennzeichen|projektnummer
        |(?:erkläre|versichere) ich|ich (?:erkläre|versichere)|ethikkommission
        |keine studien an menschen|auf anfrage""",
    imprint=r"""alle rechte vorbehalten|korrespondenz(?:adresse|autor)|korrespondierender? autor
        |bibliografische information der|(?:dieses werk|seiner teile,?) ist urheberrechtlich
        |zitiervorschlag|(?:steht|wird) unter (?:der|einer) (?:lizenz )?creative
        |^nutzungsbedingungen:?$""",
    imprint_hint=r"""erschienen (?:in|bei)|heruntergeladen (?:von|am)|tagungsband
        |(?:eingegangen|eingereicht|angenommen|überarbeitet|online publiziert)\b.{0,25}\b
        (?:19|20)\d\d""",
    cover=r"""zur\serlangung\sde[sr]|(?:akademischen\s|doktor)grad(?:es|s)?\b|^doktor(?:in|s)? der
        |^(?:inaugural-?)?dissertation$|^(?:bachelor|master|diplom|magister|seminar|haus)-?arbeit
        (?:$| (?:im|zur|zum|an der)\b)|^(?:\w+ )?(?:vorgelegt|eingereicht|verfasst|erstellt
        |herausgegeben|betreut|bearbeitet)[ ](?:von|durch|am|bei)\b|^im auftrag (?:de[rs]|von)\b
        |^genehmigte dissertation|(?:erst|zweit)?(?:gutachter|prüfer|betreuer|referent|verfasser
        |autor|dekan)(?:in|en)? ?:|tag der (?:mündlichen prüfung|disputation|verteidigung|abgabe)
        |matrikel-?n(?:ummer|r)|abgabe(?:datum|termin) ?:|^(?:arbeits|diskussions)papier\b""",
    organisation=r"""universität|\w*hochschule|\w*institut|fakultät|fachbereich|lehrstuhl|akademie
        |\w*klinikum|klinik|\w*zentrum|\w*ministerium|(?:bundes|landes)(?:amt|anstalt)|stiftung
        |gesellschaft(?= für)|\w*verlag|zeitschrift|gmbh|ag""",
    organisation_link="für|der|des|zu",
    venue=r"zeitschrift|jahrbuch|tagung\b|jahrgang|jg\. ?\d|(?:band|bd\.|heft) ?\d",
    publication=r"""\w*verlag|hrsg|hg\.|aufl(?:age|\.)|in: |diss(?:ertation|\.)|\w*bericht\b
        |handbuch|leitfaden|richtlinie|\w*gesetz\b|verordnung|abgerufen|zugriff""",
    stamp="gescannt|digitalisiert|heruntergeladen|eingegangen|kopie|vertraulich|seite",
    author_link="für|der|des",
    name_particle="und|von|zu",
    conjunction="und|/",
    # "Marsch, Tom/Fenn, Ada (Hrsg.) (2004):", and "Marsch, Tom: Titel. In: ..."
    citation_start=r"""[A-ZÄÖÜ][\w-]+, [A-ZÄÖÜ]
        (?:[^\n:(\d]{1,120}(?:\(H(?:rs)?g\.\) ?)?\(\d{4}[a-f]?\):
        |[^\n:\d]{1,120}: (?=(?s:.{0,300}?)(?:In: |S\. \d|Hrsg|[Vv]erlag|Aufl)))""",
    biography="ist|war|studierte|arbeitet|promovierte|lehrt|leitet",
    genre="original(?:arbeit|beitrag|ien)|übersichts(?:arbeit|artikel)|(?:fach|haupt)beitrag",
    introduction="einleitung|einführung",
    first_page="eingegangen|eingereicht",
)

_PAGE = PageWords(
    label=r"""anzeige|werbung|(?:\d+ |keine? |ein )?kommentare?|inhaltsverzeichnis|wird geladen
        |(?:diesen )?(?:artikel |beitrag |jetzt )?teilen(?: mit| auf \w+)?
        |(?:artikel |seite )drucken|(?:schreibe?|hinterlasse) einen kommentar
        |kommentar (?:schreiben|verfassen|hinterlassen)|gefällt mir|nach oben|gesponsert""",
    by="von",
    conjunction="und",
    credit="fotos?|bild(?:er|quelle|nachweis|rechte)?|titelbild|quelle",
    pointer="""(?:lesen sie|lies|siehe) auch|weiterlesen|mehr zum thema|auch interessant
        |(?:ähnliche|verwandte) (?:artikel|beiträge)|das könnte (?:sie|dich|ihnen|dir) auch
        |weitere (?:artikel|beiträge|informationen|infos)|über (?:den autor|die autorin)
        |(?:klicken sie|klicke?) hier""",
    appeal=r"""unsere[nm]? (?:\w+ ){0,2}newsletter|folg(?:en?|t) (?:sie )?uns (?:auch )?auf
        |newsletter abonnieren|jetzt abonnieren|alle rechte vorbehalten""",
    consent="verwende|nutz|akzeptier|zustimm|datenschutz",
    switch_on="aktivier|deaktivier|benötig",
    feed_footer=r"""der (?:beitrag|artikel) .{1,300} erschien zuerst auf .{1,100}
        |(?:weiterlesen|mehr lesen)\W{0,4}""",
    alert="hinweis|anmerkung|tipp|wichtig|warnung|achtung|vorsicht",
)

_SPEECH = SpeechWords(
    conversation="ich|mein|meine[mnr]?|mir|mich|ja|danke|hallo|guten (?:morgen|tag|abend)|ähm?",
    reply="wir|uns|unsere?|du|dir|euch|ihnen|nein|genau|also|na|klar|stimmt|mal",
    not_a_speaker="""hinweise?|anmerkung|achtung|vorsicht|wichtig|tipps?|beispiele?|fazit|beschluss
        |zusammenfassung|aufgaben?|thema|betreff|titel|datum|ergebnis(?:se)?|problem|ursache|lösung
        |vorteile?|nachteile?|quelle|von|an|mittagessen|pause
        |(?:schritt|teil|tag|regel|top|abbildung|tabelle)(?: .+)?""",
    field=r"""\w{3,}(?:ung|heit|keit|tät|schaft)(?:en)?|\w*(?:zeit|preis|kosten|daten)|dauer|ort
        |größe|art|typ|produkt|modell|stand|ziele?|risik(?:o|en)|zutaten|material|grund|frage
        |antwort|vorher|nachher|methode|maßnahmen?|befund|zuständig|frist|termin""",
    person=r"""(?:moderator|interviewer|sprecher|teilnehmer|erzähler|reporter|journalist|anrufer
        |berater|richter|patient|therapeut|lehrer|schüler|präsident|minister|bürgermeister)(?:in)?
        |befragter?|vorsitzender?|gast|zeug(?:e|in)|kund(?:e|in)|arzt|ärztin|herr|frau""",
    given_name="""andreas|anja|anke|bernd|birgit|christian|christina|claudia|dieter|dirk|felix
        |florian|frank|hanna|hans|heike|jan|jens|johannes|jonas|jörg|julia|jürgen|karin|katharina
        |katrin|klaus|lea|lena|lukas|markus|matthias|max|monika|nicole|petra|ralf|sabine|sandra
        |sebastian|stefan|stefanie|susanne|sven|tobias|ursula|ute|uwe|werner|wolfgang""",
    in_a_name="von|zu|der",
    sound="""lacht|lachen|gelächter|heiterkeit|applaus|beifall(?: bei)?|seufzt|hustet|stöhnt
        |räuspert sich|unverständlich|stimmengewirr""",
    background=r"\w*musik|\w*geräusche?|stille|gesang|klingeln|klingelt",
)

_PROGRAM = ProgramWords(
    true="wahr|ja",
    false="falsch|nein",
    subtotal="zwischensumme|teilergebnis|gesamt(?:ergebnis|summe)",
    total="""(?:gesamt|zwischen|end|teil)?(?:summe|ergebnis)|(?:ins)?gesamt|mittelwert|durchschnitt
        |anzahl""",
    survey="offeneantwort|beantwortungsid",
    survey_choice="beantwortung|sonstigesbitteangeben",
    contents_style="verzeichnis|inhaltsverzeichnis(?:ü?berschrift)?|abbildungsverzeichnis",
    prompt="klicken|wählen",
    near_a_field="Titel|TITEL|Formate",
    language_name="""en englisch|fr französisch|de deutsch|es spanisch|it italienisch
        |pt portugiesisch|nl niederländisch""",
    id="kennung",
    preferred="vorzugsbenennung|vorzugsbezeichnung|deskriptor|schlagwort|begriff|bezeichnung",
    alternative="alternativbezeichnung|nichtdeskriptor|benutztfur",
    hidden="versteckt",
    broader="oberbegriff|oberbegriffe",
    narrower="unterbegriff|unterbegriffe",
    related="verwandterbegriff|verwandtebegriffe",
    deprecated="veraltet",
    language="sprache",
)

_SPELLING = SpellingWords(
    common_noun=r"""\b(?:(?!(?:und|von) )[a-zäöüß]++|D(?:er|ie|as|iese[rs]?)|Eine?
        |Unsere?)\s[A-ZÄÖÜ][a-zäöüß]|\b[A-ZÄÖÜ](?=\w{2,40}(?:ung|heit|keit|schaft|tion|ismus|studie
        |analyse)(?:en|n)?\b)""",
    verb_particle="ab|an|auf|aus|bei|durch|ein|mit|nach|über|um|unter|vor|zu",
    after_a_hanging_hyphen=r"und|oder|bzw|sowie|bis|als auch|wie auch|u\.",
    own_hyphen=r"[A-ZÄÖÜ]{2,}-[a-zäöü].*|\w*(?:isch|[dD]eutsch)-\w{3,}isch\w*",
    after_a_dot="de|at|ch",
)

WORDING = Wording(_MAIL, _PAPER, _PAGE, _SPEECH, _PROGRAM, _SPELLING, borrowed=NEUTRAL.borrowed)
