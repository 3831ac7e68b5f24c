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

_ALSO_NOUNS = {"en": {"it"}, "fr": {"son", "est"}}
_QUANTIFIERS = {
    "en": "other others such many several more most few fewer much own same various et",
    "fr": "autre autres même mêmes tel tels telle telles tout tous toute toutes plusieurs quelques"
    " certain certains certaine certaines",
}
STOP_WORDS = {
    language: frozenset(f"{words} {_QUANTIFIERS[language]} doi".split()) - _ALSO_NOUNS[language]
    for language, words in (("en", _ENGLISH), ("fr", _FRENCH))
}
"""Never part of a candidate, whatever their tag. Treebanks count quantifiers as adjectives."""

SHORT_WORDS = frozenset(
    "ad ai ar ax eu hr id ip ml os ox pc pi tv uk ui ux vr an as dé ia nu or ue".split()
)
"""Two lower-case letters are otherwise a variable or a unit."""

LABELS = frozenset(
    "fig figs figure figures table tableau tab section sect sec chapter chapitre chap equation"
    " vol ref refs no art op page".split()
)
"""Cross-references when a number follows, and often ordinary nouns otherwise."""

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
