"""What French documents say around their own text."""

from topicrank.languages.wording import (
    NEUTRAL,
    MailWords,
    PageWords,
    PaperWords,
    ProgramWords,
    SpeechWords,
    Wording,
)

_MAIL = MailWords(
    trace=r"""(?:Objet|Sujet)\s?:|Le .{5,50}\d[:h]\d\d.{0,150}écrit
        |Bonjour|(?:Bien c|C)ordialement|Envoyé de mon |Ce (?:message|courriel) """,
    reply_prefix="tr|rép|réf",
    sender_label="de|expéditeur",
    subject_label="objet|sujet",
    other_label="envoyé(?: le)?|à|pour|copie à|cci|répondre à|pièces jointes",
    quote_rule="""(?:message|mail|courriel) (?:d['’]origine|original|transféré)|
        début du message (?:réexpédié|transféré)""",
    quote_opening="le",
    quote_closing="a écrit",
    weekday="(?:lun|mar|mercre|jeu|vendre|same)di|dimanche",
    greeting="""(?:bonjour|bonsoir|salut|ch[eè]re?s?|madame|monsieur|mesdames)
        (?: à tou(?:te)?s(?: et à tou(?:te)?s)?| collègues?)?""",
    sign_off="""(?:bien |très )?(?:cordialement|sincèrement|amicalement|respectueusement)|cdlt|cdt|
        bien à (?:vous|toi)|(?:sincères |meilleures |cordiales )?salutations(?: distinguées)?|
        merci(?: beaucoup| encore| d['’]avance| par avance)?|amitiés|à bientôt|
        (?:bonne|belle|excellente) (?:journée|soirée|réception|semaine|fin de (?:journée|semaine))|
        bon week-?end|à très (?:vite|bientôt)|bises|(?:bien )?confraternellement""",
    thanks="merci",
    farewell="""(?:(?:dans (?:l['’]|cette )attente|en vous remerciant)[^,]{0,35}, )?
        (?:je vous prie d|nous vous prions d|veuillez )(?:['’]|e )?(?:agréer|croire|recevoir)
        (?:,[^,]{1,30}){0,2},? (?:à |en )?(?:l['’]\\w+ de )?(?:mes|nos|ma|notre) (?:\\w+ ){0,2}
        (?:salutations|sentiments|considération)(?: \\w+){0,3}|
        (?:(?:je |nous |en )vous (?:en )?remerci\\w+|merci)(?: (?:par |d['’])avance)?
        (?: (?:de|pour) votre (?:aide|retour|réponse|attention|compréhension))?
        (?: et (?:je |nous )?(?:vous souhait\\w+ une )?(?:bonne|belle|excellente)[ ]
        (?:journ|soir)ée)?|
        (?:je |nous |en )(?:vous|te) souhait\\w+ une? (?:très )?
        (?:bon|belle|excellent|agréable)\\w* (?:fin de )?
        (?:journée|soirée|semaine|week-?end|réception)|
        (?:je reste|nous restons|restant) à (?:votre|ta) (?:entière )?disposition
        (?: pour tout\\w* (?:information|question|renseignement|complément)[\\w'’ ]{0,16})?|
        dans l['’]attente de (?:votre (?:retour|réponse)|vous lire)""",
    announcement="(?:cette|nouvelle) adresse|ci-dessous|ci-après|suivante?s?|coordonnées|voici",
    name_link="et|de|du|la|le",
    postscript="au fait|remarque",
    in_a_signature="""responsable|direct(?:eur|rice|ion)|chargée? d\\w*|chef(?:fe)?|ingénieure?|
        assistante|gérante?|présidente?|secrétaire|conseill(?:er|ère)|service|université|mairie|
        sarl|sas|rue|boulevard|cedex|tél|portable|gestionnaire|adjointe?|comptable|avocate?|
        technicien(?:ne)?|consultante?|professeure?|proviseure?|lycée|collège|école""",
    contact_label="tél|port|fixe|ligne|standard|bureau|courriel|mél|site|adresse|horaires",
    sentence_word="""je|nous|vous|il|elle|on|est|sont|ont|sera|faut|doit|pas|merci|avec|
        ^l[ea]s?|^une?|\\w{3,}ez""",
    stock_sentence="""envoyé (?:de|depuis|à partir de) (?:mon |l['’]application )?(?:iphone|ipad|
        android|smartphone|mobile|téléphone|appareil|outlook|courrier|yahoo)(?: [\\w.-]+){0,4}|
        (?:obtenir|télécharge[rz]) outlook pour \\w+|
        (?:pensez à l['’]environnement.{1,12}|merci de n['’]|n['’])imprime[rz](?: ce.*)?|
        (?:ce|cet) (?:message|courriel|e-?mail) a été (?:vérifié|analysé|contrôlé) .*virus.*|
        l['’]absence de virus dans ce .*|
        attention\\W+ce (?:message|courriel|mail) provient d.*ext[eé]r.*|
        ne cliquez (?:pas )?sur (?:les|aucun) liens? .*expéditeur.*|
        vous recevez ce(?:t e-?mail| message| courriel),? (?:car|parce).*(?:inscri|abonn).*|
        pour vous dés(?:abonner|inscrire).*|se dés(?:abonner|inscrire)""",
    small_print=r"""(?:sa|sas|sasu|sarl|eurl|société[\w ]{0,30}) au capital (?:social )?de
        |(?:rcs|siret|siren)\b.{0,30}\d{3} ?\d{3}|^siège social ?:|décline toute responsabilité
        |droit d['’]accès.{0,20} rectification|n['’]engagent? que (?:son|leur) auteur""",
    small_print_stem="capital|rcs|sire|siège|décline|rectification|auteur",
    personal="je|mon|merci|voici|donc|mais|nouveau|changé",
    notice_stem="destinataire",
    this_message="(?:ce|cet|le présent) (?:message|courriel|e-?mail|mail|courrier)",
    notice_sign="""confidenti[ea]l|destinataire|par erreur|exclusi[fv]|interdite|non autorisée|
        (?:avertir|informer|prévenir|signaler à) (?:immédiatement )?l['’]expéditeur|détruire|
        responsabilité|intégrité|secret professionnel""",
    notice_word="courriel|pièces? jointes?|expéditeur|diffusion|altér|avertissement",
    picture_text="image : |une image contenant|images? (?:intégrée|en ligne|supprimée par)",
    points_to_html="""(?:votre|un) navigateur|(?:voir|lire|consulte).{0,30}en ligne|
        version (?:web|en ligne)|(?:logiciel|client) de messagerie""",
)

_PAPER = PaperWords(
    abstract="r[ée]sum[ée]",
    keywords="mots[ -]cl[ée]f?s?",
    classes=r"pour citer cet?(?:te)? \w+",
    references=r"(?:notes et )?r[ée]f[ée]rences(?: bibliographiques)?|bibliographie",
    statement=r"""remerciements?|financements?
        |(?:conflits?|d[ée]claration|liens) d['’]int[ée]r[êe]ts?
        |[àa] propos de(?:s | l['’])auteure?s?""",
    contents="""table des (?:mati[èe]res|figures|illustrations)|liste des (?:figures|tableaux)
        |sommaire""",
    caption="figure|tableau|planche|carte|graphique|sch[ée]ma",
    division="annexe|chapitre|partie",
    statement_wording=r"""remerci|merci\b|reconnaissan|gratitude|les auteure?s|l['’]auteur|aucun
        |(?:travail|travaux|étude|recherche|projet) (?:\w+ ){0,4}(?:financé|soutenu|bénéficié)""",
    imprint="tous droits|archive ouverte|citer cet|auteur correspondant|dépôt légal",
    imprint_hint=r"actes d[eu]|(?:reçu|accepté)\b.{0,25}\b(?:19|20)\d\d",
    cover=r"""^(?:\w+ )?(?:présentée?|rédigée?|réalisée?|dirigée?|encadrée?|préparée?) par
        |soutenue? (?:le \d|publiquement)|obten(?:tion du|ir le) (?:diplôme|grade|titre)
        |^(?:thèse de )?doctorat|^docteur (?:de|en)|sous la direction|commission d['’]examen
        |direct(?:eur|rice) de (?:thèse|mémoire)|(?:rapporteur|jury)s?(?: ?:|\))|^jury$
        |devant le jury|^après avis|numéro d['’]ordre|^école doctorale
        |^mémoire de (?:master|fin)""",
    organisation=r"""université|institut|département|laboratoire|faculté|[ée]cole|hôpital|cnrs
        |ministère|agence|conseil|fondation|société|[ée]ditions|presses|revue""",
    organisation_link="de|du|des|d(?=['’])",
    venue="revue",
    publication=r"presses|[ée]ditions?\b|éd\.|coll\.|rapport|thèse|norme|décret|loi\b|consulté",
    stamp="numérisé|téléchargé|reçu|copie|confidentiel",
    name_particle="et|par|de|du|la|le",
    conjunction="et",
    biography="est",
    introduction="introduction",
)

_PAGE = PageWords(
    label=r"publicité|(?:\d+ )?commentaires?|partager(?: sur \w+)?|sommaire|chargement",
    by="par",
    conjunction="et",
    credit="photos?|image|crédits?|source",
    pointer="(?:à )?lire aussi|voir aussi|sur le même sujet|à propos de l.auteur",
    appeal=r"""(?:abonnez|inscrivez)-vous|suivez-nous|notre (?:\w+ ){0,2}newsletter
        |tous droits réservés""",
    consent="utilis|accept|consent",
    switch_on="activ|désactiv|nécessit|requi",
    feed_footer=r"""(?:l['’]|cet )article .{1,300} est apparu en premier sur .{1,100}
        |lire la suite\W{0,4}""",
    alert="remarque|astuce|avertissement",
)

_SPEECH = SpeechWords(
    conversation="je|j(?=['’])|mon|mes|moi|oui|merci|bonjour|d['’]accord",
    reply="nous|notre|tu|vous|non|voilà|exactement|c['’]est|ça",
    not_a_speaker="""remarques?|attention|avertissement|astuce|conseil|exemples?|résumé|décision
        |objet|sujet|titre|résultats?|problème|avantages|inconvénients|déjeuner|pause
        |(?:étape|partie|jour|règle)(?: .+)?""",
    field="""\\w{3,}ités?|nom|durée|temps|lieu|prix|coût|produit|statut|état|
        objectifs?|risques?|ingrédients|matériel|réponse|avant|après|constat|
        méthode""",
    person="""animat(?:eur|rice)|modérat(?:eur|rice)|présentat(?:eur|rice)|
        enquêt(?:eur|rice)|enquêtée?|intervieweu(?:r|se)|interviewée?|
        intervenante?|invitée?|locut(?:eur|rice)|orat(?:eur|rice)|
        narrat(?:eur|rice)|journaliste|participante?|témoin|cliente?|
        conseill(?:er|ère)|médecin|présidente?|maire|ministre|m(?=\\.)|mme|
        monsieur|madame""",
    given_name="""alain|alexandre|anne|antoine|aurélie|bernard|bruno|camille|caroline|
        cécile|céline|chloé|christine|christophe|claire|claude|dominique|
        élise|émilie|éric|françoise?|frédéric|guillaume|hélène|hugo|isabelle|
        jacques|jean|julie|julien|karim|laurent|léa|louise?|luc|lucas|manon|
        marc|marie|mathieu|michel|nathalie|nicolas|olivier|pascal|philippe|
        pierre|sandrine|sébastien|stéphane|sylvie|thierry|valérie|vincent|yves""",
    in_a_name="de|du|des|le|la|président|présidente|ministre|maire",
    sound="rires?|rit|applaudissements|soupirs?|soupire|toux|tousse|brouhaha",
    background="musique|bruits?|générique|sonnerie|chants?",
)

_PROGRAM = ProgramWords(
    true="vrai|oui",
    false="faux|non",
    subtotal="sous-totals?|total général",
    total="(?:sous-)?(?:total|totaux|somme|moyenne)(?: général)?",
    survey="réponseouverte|idderéponse",
    contents_style="tm",
    prompt="cliquez|choisissez",
    near_a_field="(?i:titre)",
    language_name="""en anglais|fr français|fr francais|de allemand|es espagnol|it italien
        |pt portugais|nl néerlandais""",
    id="identifiant",
    preferred="libelle|descripteur|terme|nom|motcle",
    alternative="synonyme",
    language="langue",
)

WORDING = Wording(_MAIL, _PAPER, _PAGE, _SPEECH, _PROGRAM, borrowed=NEUTRAL.borrowed)
