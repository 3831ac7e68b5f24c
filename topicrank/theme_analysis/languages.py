"""The words that themes need beyond `text.languages`: those of negation, opinion and spelling."""

from dataclasses import dataclass

from topicrank.text.languages.base import WordSet, word_set


@dataclass(frozen=True, eq=False)
class ThemeWords:
    """Words are in the form that `words.fold` gives them. The defaults are neutral."""

    negators: WordSet = frozenset()
    clitic_negators: WordSet = frozenset()
    """They are written on to the word before: the "n't" of "isn't"."""
    supports: WordSet = frozenset()
    """A negated verb is written with them: "does not work"."""
    preverbs: WordSet = frozenset()
    """They stand before a verb whose negator follows it: the "ne" of "ne marche pas"."""
    paired_negators: WordSet = frozenset()
    """They negate only after a preverb: "ne marche plus", but "plus rapide"."""
    endings: WordSet = frozenset()
    """They negate only a participle right after them: "stopped working"."""
    affirmers: WordSet = frozenset()
    """They undo the negator before them: "not only"."""
    bridges: WordSet = frozenset()
    """With adverbs and auxiliaries, what may part a negator from what it negates."""
    turns: WordSet = frozenset()
    """They end a negation's reach: "but"."""
    empty_predicates: WordSet = frozenset()
    """Negated, they are no theme: "don't know"."""
    opinions: WordSet = frozenset()
    """They judge what they qualify, so a negator reaches them from afar."""
    particle_compounds: WordSet = frozenset()
    """Nouns that people also write as two words, which are then no candidate: "top up"."""
    casual_acronyms: WordSet = frozenset()
    """Those of `Language.acronyms` that mean the same in lower case."""
    spellings: tuple[tuple[str, str], ...] = ()
    """Patterns and replacements that give a word one spelling."""


_ENGLISH = ThemeWords(
    negators=word_set(
        """not n't nt no never without cannot nor neither hardly barely rarely unable lack lacks
        lacking lacked dont doesnt didnt cant wont isnt wasnt arent werent hasnt havent wouldnt
        couldnt"""
    ),
    clitic_negators=word_set("n't nt"),
    supports=word_set("do does did can could will would"),
    endings=word_set("stop stops stopped quit quits"),
    affirmers=word_set("only just doubt matter wonder"),
    bridges=word_set(
        """a an any as so that too very much enough real of to able be been being have has had
        having get gets got getting seem seems seemed appear appears"""
    ),
    turns=word_set("but however though although yet except because and so since if when until"),
    empty_predicates=word_set(
        """know knew think thought want wanted need needed sure say said tell told see seen saw go
        going gone went do does did done doing make made take taken mean mind care wait believe
        realize realise try tried come came give given put let look use used using likely possible
        one way idea reason time thing longer more other lot bit"""
    ),
    opinions=word_set(
        """good better best great excellent amazing awesome fantastic wonderful perfect nice fine
        decent superb outstanding impressive incredible terrific lovely beautiful pleasant happy
        reliable dependable accurate clear crisp easy simple fast quick prompt friendly helpful
        useful polite comfortable clean fresh tasty delicious strong solid sturdy stable smooth
        quiet safe secure fair reasonable affordable cheap proper adequate satisfactory acceptable
        efficient effective responsive intuitive convenient professional high positive bad
        worse worst poor terrible awful horrible slow rude dirty noisy weak serious major big huge
        negative"""
    ),
    particle_compounds=word_set(
        """top-up set-up sign-up sign-in log-in log-on check-in check-out back-up pick-up follow-up
        pop-up drop-off start-up opt-out cash-back"""
    ),
    casual_acronyms=word_set("pin led ram"),
    spellings=(
        (r"(?<=\w{3})our(?=$|s$|ed$|ing|it|ful|abl|al|hood)", "or"),
        (r"(?<=\w{2}[lmnrt])is(?=e[dsr]?$|ers$|ing$|ation)", "iz"),
        (r"(?<=\w[^aeiou][tb]|\w[aei][tb])re(?=s?$)", "er"),
        (r"^(licen|defen|offen)ce", r"\1se"),
        (r"(?<=log)ue(?=s?$)", ""),
        (r"^programme(?=s?$)", "program"),
    ),
)
_FRENCH = ThemeWords(
    negators=word_set("pas jamais aucun aucune sans ni guère non peu impossible manque"),
    preverbs=word_set("ne n'"),
    paired_negators=word_set("plus rien"),
    affirmers=word_set("seulement que doute cesse"),
    bridges=word_set("de d' du tout un une très si trop assez aussi été eu être"),
    turns=word_set("mais cependant pourtant sauf car et donc quand lorsque puisque"),
    empty_predicates=word_set(
        """sais sait savoir pense crois veux veut peux peut peuvent pu faut fait faire dire dit vois
        voir va sûr sûre chose fois cas près"""
    ),
    opinions=word_set(
        """bon bonne bons bonnes meilleur meilleure meilleurs meilleures excellent excellente
        parfait parfaite super génial géniale beau bel belle agréable fiable fiables rapide rapides
        facile simple pratique efficace solide propre confortable aimable correct correcte clair
        claire satisfaisant satisfaisante mauvais mauvaise mauvaises pire lent lente gros grosse"""
    ),
    spellings=((r"^clef(?=s?$)", "clé"),),
)
_BY_CODE, _NEUTRAL = {"en": _ENGLISH, "fr": _FRENCH}, ThemeWords()


def theme_words(language: str) -> ThemeWords:
    return _BY_CODE.get(language, _NEUTRAL)
