"""Closed classes of English and French words."""

_ENGLISH = """
a an the this that these those each every any some no of in on at to for from by with into onto
about between among through during and or nor but if than because while whether which whose when
is are was were be been has have had would should could it its we our they their he his she her
you your not however there
"""
_FRENCH = """
le la les un une des du de au aux à en dans sur sous pour par avec sans chez entre et ou où mais
que qui dont ce cet cette ces se sa ses son leur leurs notre nos votre vos il ils elle elles nous
vous je ne est sont ont l' d' qu' l’ d’ qu’
"""
FUNCTION_WORDS = frozenset((_ENGLISH + _FRENCH).split())
"""Words that can neither end a heading nor, capitalised, continue a sentence."""

# Or parts of names, as in "Le Corbusier".
_ALSO_NOUNS = {"en": {"it"}, "fr": {"son", "est", "le", "la"}}
_NOT_CONTENT = {
    "en": "other others such many several more most few fewer much own same various et"
    " yesterday today tonight tomorrow",
    "fr": "autre autres même mêmes tel tels telle telles tout tous toute toutes plusieurs quelques"
    " certain certains certaine certaines",
}
STOP_WORDS = {
    language: frozenset(f"{words} {_NOT_CONTENT[language]} doi".split()) - _ALSO_NOUNS[language]
    for language, words in (("en", _ENGLISH), ("fr", _FRENCH))
}
"""Never part of a candidate, whatever their tag. Treebanks call some adjectives or nouns."""

SHORT_WORDS = frozenset(
    "ad ai ar ax eu hr id ip ml os ox pc pi tv uk ui ux vr an as dé ia nu or ue".split()
)
"""Two lower-case letters are otherwise a variable or a unit."""

ABBREVIATED = frozenset("fig figs tab sect sec chap vol ref refs no art op".split())
LABELS = ABBREVIATED | set(
    "figure figures table tableau section chapter chapitre equation page isbn issn".split()
)
"""Cross-references when a number follows, and often ordinary nouns otherwise."""

WEEKDAYS = frozenset("lundi mardi mercredi jeudi vendredi samedi dimanche".split())
DATE_WORDS = WEEKDAYS | set(
    """january february march april may june july august september october november december
    janvier février mars avril mai juin juillet août septembre octobre novembre décembre""".split()
)

# Each acts as one adverb, preposition or verb. The words that it rules out are in capitals.
_SET_PHRASES = {
    "en": """for EXAMPLE, for INSTANCE, in ADDITION, in ORDER to, in TERMS of, in FACT,
    in PARTICULAR, in GENERAL, in CONTRAST, as a RESULT, DUE to, the other HAND, with RESPECT,
    by MEANS, in SPITE, of COURSE, on BEHALF, into ACCOUNT, LAST YEAR, LAST MONTH, LAST WEEK,
    LAST NIGHT, NEXT YEAR, NEXT MONTH, NEXT WEEK""",
    "fr": """en EFFET, en FAIT, du FAIT, par EXEMPLE, GRÂCE à, GRÂCE au, GRÂCE aux, FACE à, FACE au,
    FACE aux, SUITE à, SUITE au, SUITE aux, à la SUITE, en RAISON, à CAUSE, en CAUSE, au COURS,
    en COURS, au SEIN, à TRAVERS, à PROPOS, au LIEU, eu LIEU, a LIEU, aura LIEU, en REVANCHE,
    par RAPPORT, en PARTICULIER, en GÉNÉRAL, à NOUVEAU, de NOUVEAU, d' une PART, d' autre PART,
    de la PART, fait PARTIE, en PARTIE, en PLACE, en COMPTE, en OEUVRE, en VUE, en FONCTION,
    en MATIÈRE, en TRAIN de, en TRAIN d', en FAVEUR, en CAS, au TOTAL, au BOUT, au DÉBUT, au MOMENT,
    au TERME, en TERMES, au SUJET, au NIVEAU, dans le CADRE, à l' OCCASION, à l' ISSUE, à l' ÉGARD,
    de son CÔTÉ, de leur CÔTÉ, par CONSÉQUENT, sans DOUTE, à la FOIS, bien SÛR, de FAÇON,
    de MANIÈRE, à PEINE, au CONTRAIRE, en même TEMPS""",
}
SET_PHRASES = frozenset(
    tuple(phrase.lower().split())
    for phrases in _SET_PHRASES.values()
    for phrase in phrases.split(",")
)
INCIDENTAL = {
    language: LABELS
    | DATE_WORDS
    | {word.strip(",").lower() for word in phrases.split() if word.isupper()}
    for language, phrases in _SET_PHRASES.items()
}

LINKS = {"en": {"of"}, "fr": {"de", "d'"}, "es": {"de"}, "pt": {"de"}, "it": {"di"}}
"""Prepositions inside compounds: "quality of service", "pomme de terre"."""

WEAK_LINKS = {"fr": {"à", "en"}}
"""The same, but only before a common noun: "moulin à vent", not "moulin à Paris"."""

LOOSE_LINKS = {"fr": {"du", "des", "par", "sans"}}
"""Only sometimes inside a compound ("marché du travail"). The learned ranker judges them."""

TELLTALES = {
    "en": frozenset(
        "the and of that with this which from are by be have has were their been it to for".split()
    ),
    "fr": frozenset(
        "les des du et est une dans pour qui sur au aux cette sont avec ont à été le ces".split()
    ),
}
"""Frequent words that, several together, give a language away."""
