"""French."""

from topicrank.text.languages.base import (
    PARTICLES,
    UNIT_SYMBOLS,
    Language,
    ThemeWords,
    rewrites,
    word_pairs,
    word_set,
)

_FUNCTION_WORDS = word_set(
    """le la les un une des du de au aux à en dans sur sous pour par avec sans chez entre et ou où
    mais que qui dont ce cet cette ces se sa ses son leur leurs notre nos votre vos il ils elle
    elles nous vous je ne est sont ont l' d' qu' l’ d’ qu’"""
)
_ALSO_NOUNS = word_set("son est le la")  # Or parts of names, as in "Le Corbusier".
_NOT_CONTENT = word_set(
    """autre autres même mêmes tel tels telle telles tout tous toute toutes plusieurs quelques
    certain certains certaine certaines doi"""
)

_THEMES = ThemeWords(
    negators=word_set("pas jamais aucun aucune sans ni guère non peu impossible manque"),
    nouns_after_articles=word_set("pas peu"),
    two_word_negators=word_pairs(
        "loin de, loin d', refuse de, refuse d', rien ne, rien n', personne ne"
    ),
    preverbs=word_set("ne n'"),
    paired_negators=word_set("plus rien"),
    affirmers=word_set("seulement que doute cesse arrêt"),
    bridges=word_set("de d' du tout un une très si trop assez aussi été eu être"),
    turns=word_set("mais cependant pourtant sauf car et donc quand lorsque puisque"),
    empty_predicates=word_set(
        """sais sait savoir pense crois veux veut peux peut peuvent pu faut fait faire dire dit vois
        voir va sûr sûre chose fois cas près est sont était être été a ai ont avait avoir eu font
        faite vais vont aller voit vu veulent voulu pouvoir pouvait pourrait doit dois doivent
        devrait dû met mis mettre prend pris prendre trouve trouvé semble reste"""
    ),
    opinions=word_set(
        """bon bonne bons bonnes meilleur meilleure meilleurs meilleures excellent excellente
        parfait parfaite super génial géniale beau bel belle agréable fiable fiables rapide rapides
        facile simple pratique efficace solide propre confortable aimable correct correcte clair
        claire satisfaisant satisfaisante mauvais mauvaise mauvaises pire lent lente gros grosse"""
    ),
    aspects=word_set("prix qualité service taille accueil chambre compte commande"),
    spellings=rewrites((r"^clef(?=s?$)", "clé")),
    inflections=rewrites(
        (r"(?<!e)aux$", "al"),
        (r"[sx]$", ""),
        (r"(?:e?e|er|ez|ai|ait|aient|ent|era|eront|erai|erait)$", ""),
        (r"eus$", "eu"),
        (r"iv$", "if"),
        (r"(.)\1$", r"\1"),
    ),
)
FRENCH = Language(
    telltales=word_set(
        "les des du et est une dans pour qui sur au aux cette sont avec ont à été le ces"
    ),
    elision=r"(?:[cdjlmnst]|(?:jus|lors|puis|quoi)?qu)['’]",
    enclitic=r"(?<!rendez)-(?:t-)?"
    r"(?:ils?|elles?|on|je|tu|nous|vous|ce|moi|toi|lui|y|en|les?|la|ci|là)",
    inclusive_ending=r"""(?x) [·•⋅‧∙.\-/(] (?<=[^\W\d].) (?=[a-zèé])
        (?: (?<=[·•⋅‧∙]) [a-zèé]{1,6}+ (?:[·•⋅‧∙.]s)? (?!\w)
        # The other marks have other uses, so the ending must suit the word.
          | (?: (?<=[ltdéiuns].)e | (?<=[eo]n.)ne | (?<=el.)le | (?<=er.)[eè]re | (?<=if.)i?ve
              | (?<=eur.)(?:t?rice|ice|euse|se|e) | (?<=tou.)te | (?<=tous.)te | (?<=aux.)ale )
            (?:\)|(?!\w)|(?=s\b)) (?:[.\-/]?s|\(s\))?+ (?![\w@'’]|-\w) )""",
    titles=word_set("Mme Mlle MM"),
    abbreviations=word_set("cit éd env"),
    function_words=_FUNCTION_WORDS,
    stop_words=(_FUNCTION_WORDS | _NOT_CONTENT) - _ALSO_NOUNS,
    short_words=word_set("an as dé ia nu or ue"),
    labels=word_set("tableau chapitre"),
    months=word_set(
        """janvier février mars avril mai juin juillet août septembre octobre novembre décembre janv
        févr juil déc"""
    ),
    weekdays=word_set("lundi mardi mercredi jeudi vendredi samedi dimanche"),
    set_phrases="""en EFFET, en FAIT, du FAIT, par EXEMPLE, GRÂCE à, GRÂCE au, GRÂCE aux, FACE à,
    FACE au, FACE aux, SUITE à, SUITE au, SUITE aux, à la SUITE, en RAISON, à CAUSE, en CAUSE,
    à TRAVERS, à PROPOS, au LIEU, eu LIEU, a LIEU, aura LIEU, en REVANCHE, par RAPPORT,
    en PARTICULIER, en GÉNÉRAL, à NOUVEAU, de NOUVEAU, d' une PART, d' autre PART, de la PART,
    fait PARTIE, en PARTIE, en OEUVRE, en TRAIN de, en TRAIN d', en FAVEUR, au TOTAL, au BOUT,
    au DÉBUT, au MOMENT, au TERME, en TERMES, au SUJET, au NIVEAU, à l' OCCASION, à l' ISSUE,
    à l' ÉGARD, de son CÔTÉ, de leur CÔTÉ, par CONSÉQUENT, sans DOUTE, à la FOIS, bien SÛR,
    de FAÇON, de MANIÈRE, à PEINE, au CONTRAIRE, en même TEMPS""",
    open_set_phrases="""au COURS, en COURS, au SEIN, en PLACE, en COMPTE, en VUE, en FONCTION,
    en MATIÈRE, en CAS, dans le CADRE""",
    links=word_set("de d'"),
    weak_links=word_set("à en"),
    loose_links=word_set("du des par sans"),
    contracted_links=word_set("du des"),
    definite_articles=word_set("le la les l'"),
    non_terms=word_set(
        """merci bonjour ndlr sic etc pourcent quelqu'un aujourd'hui hier demain nombreux nombreuses
        sien siens différents différentes divers diverses lundis mardis mercredis jeudis vendredis
        samedis dimanches encontre instar censé censée censés censées capable capables incapable
        incapables originaire originaires susceptible susceptibles"""
    ),
    generic_words=word_set(
        """chose choses truc gens personne personnes fois temps moment façon manière sorte genre
        type types exemple exemples raison raisons cas fait point nombre partie part plupart moitié
        reste ensemble total côté lieu début fin suite abord matin matinée après-midi soir soirée
        nuit journée week-end veille lendemain siècle dizaine dizaines vingtaine trentaine
        cinquantaine soixantaine centaine centaines millier milliers problème problèmes situation
        cause résultats idée élément éléments aspect aspects occasion afp prochain prochaine
        prochains prochaines midi minuit tas multitude poignée douzaine quinzaine"""
    ),
    units=UNIT_SYMBOLS
    | word_set(
        """seconde secondes minute minutes heure heures jour jours semaine semaines mois an ans
        année années décennie décennies cent centimes euro euros dollar dollars million millions
        milliard milliards mètre mètres centimètres kilomètre kilomètres carrés cubes hectare
        hectares gramme grammes kilo kilos tonne tonnes litre litres degré degrés celsius watts
        volts ko mo go"""
    ),
    numbered_labels=word_set("théorème lemme définition exemple annexe étape expérience note"),
    day_names=word_set("black"),
    classifiers=word_set(
        """type stade phase niveau classe catégorie génération version groupe ligue formule oméga
        chromosome trisomie terminal article"""
    ),
    name_links=word_set("de d' du des pour"),
    name_heads=word_set(
        """académie accord accords agence banque baie bande bataille canal chambre commission
        conseil convention côte coupe cour rue avenue boulevard détroit duc duchesse fédération
        golfe île institut ligue loi maladie mer ministère musée organisation palais protocole
        république syndrome théorème tour traité université ministre parti secrétaire"""
    ),
    name_conjunctions=word_set("et"),
    particles=PARTICLES,
    roles=word_set(
        """président présidente premier ministre sénateur sénatrice député députée maire juge
        professeur docteur maître général colonel roi reine prince princesse pape afp reuters"""
    ),
    courtesy_titles=word_set("m. mm. mme mme. mmes mlle monsieur madame dr dr. pr mgr"),
    legal_forms=word_set("sa sas sarl inc"),
    acronyms=word_set("CE SA SI UN US EST ONT"),
    missed_plural_endings=("as", "is", "os", "us"),
    irregular_plurals={
        **{"yeux": "oeil", "travaux": "travail", "vitraux": "vitrail"},
        **{word: word for word in ("fois", "mois", "paris", "marais")},
    },
    conjunctions=word_set("et ou"),
    themes=_THEMES,
)
