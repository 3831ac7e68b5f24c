"""The words that themes need beyond `text.languages`: those of negation, opinion and spelling."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from topicrank.text.languages.base import WordSet, word_set

Pairs = frozenset[tuple[str, str]]
Rewrites = tuple[tuple[re.Pattern[str], str], ...]
"""Patterns and their replacements, to apply in order."""


def _rewrites(*rules: tuple[str, str]) -> Rewrites:
    return tuple((re.compile(pattern), replacement) for pattern, replacement in rules)


def _pairs(text: str) -> Pairs:
    return frozenset((first, second) for first, second in map(str.split, text.split(",")))


@dataclass(frozen=True, eq=False)
class ThemeWords:
    """Words are in the form that `words.fold` gives them. The defaults are neutral."""

    # Negation.
    negators: WordSet = frozenset()
    nouns_after_articles: WordSet = frozenset()
    """Negators that an article makes nouns: "un peu", "le pas"."""
    two_word_negators: Pairs = frozenset()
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
    praising_idioms: Pairs = frozenset()
    """A verb and its clause's last word, which negated are praise: "can't recommend it enough"."""
    bridges: WordSet = frozenset()
    """With adverbs and auxiliaries, what may part a negator from what it negates."""
    turns: WordSet = frozenset()
    """They end a negation's reach: "but"."""

    # What a word says.
    empty_predicates: WordSet = frozenset()
    """They are no theme, negated or not: "know", "don't know"."""
    opinions: WordSet = frozenset()
    """They judge what they qualify, so a negator reaches them from afar."""
    aspects: WordSet = frozenset()
    """They are vague in news and papers, but are what reviews and tickets are about: "price"."""
    particles: Mapping[str, WordSet] = field(default_factory=dict)
    """By verb, what follows it in nouns that people also write as two words: "top up"."""

    # What makes two words the same.
    casual_acronyms: WordSet = frozenset()
    """Those of `Language.acronyms` that mean the same in lower case."""
    spellings: Rewrites = ()
    """They give a word one spelling."""
    irregular_verbs: Mapping[str, str] = field(default_factory=dict)
    """By form, its verb. Forms that are also common nouns, such as "ground", are left out."""
    inflections: Rewrites = ()
    """They take a word's inflection off, once its accents are gone. They may take too much, since
    no key is shorter than the stem."""

    @cached_property
    def negation_cues(self) -> WordSet:
        """Every word that may start a negation."""
        firsts = {first for first, _ in self.two_word_negators}
        return self.negators | self.paired_negators | self.endings | firsts


_ENGLISH = ThemeWords(
    negators=word_set(
        """not n't nt no never without cannot nor neither hardly barely rarely unable lack lacks
        lacking lacked dont doesnt didnt cant wont isnt wasnt arent werent hasnt havent wouldnt
        couldnt nothing nobody non"""
    ),
    two_word_negators=_pairs(
        """far from, less than, anything but, fail to, fails to, failed to, refuses to, refused to,
        impossible to"""
    ),
    clitic_negators=word_set("n't nt"),
    supports=word_set("do does did can could will would"),
    endings=word_set("stop stops stopped quit quits"),
    affirmers=word_set("only just doubt matter wonder"),
    praising_idioms=_pairs("recommend enough, praise enough, thank enough, agree more"),
    bridges=word_set(
        """a an any as so that too very much enough real of to able be been being have has had
        having get gets got getting seem seems seemed appear appears"""
    ),
    turns=word_set("but however though although yet except because and so since if when until"),
    empty_predicates=word_set(
        """know knew think thought want wanted need needed sure say said tell told see seen saw go
        going gone went do does did done doing make made take taken mean mind care wait believe
        realize realise try tried come came give given put let look use used using likely possible
        one way idea reason time thing longer more other lot bit knows known thinks thinking wants
        needs says saying tells telling sees seeing goes makes making takes took taking means meant
        tries trying comes coming gives gave giving puts putting lets looks looked looking uses get
        gets got gotten getting have has had having be is are was were been being seem seems seemed
        appear appears appeared like likes liked keep keeps kept find finds found feel feels felt
        guess suppose supposed wonder wondering happen happens happened happening ask asks asked
        asking include includes included including according based following ends ended"""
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
    aspects=word_set(
        "price quality screen support size taste room location charge account order manager"
    ),
    particles={
        **dict.fromkeys(("top", "set", "back", "pick", "follow", "pop", "start"), word_set("up")),
        **{"sign": word_set("up in"), "log": word_set("in on"), "check": word_set("in out")},
        **{"drop": word_set("off"), "opt": word_set("out"), "cash": word_set("back")},
    },
    casual_acronyms=word_set("pin led ram"),
    spellings=_rewrites(
        (r"(?<=\w{3})our(?=$|s$|ed$|ing|it|ful|abl|al|hood)", "or"),
        (r"(?<=\w{2}[lmnrt])is(?=e[dsr]?$|ers$|ing$|ation)", "iz"),
        (r"(?<=\w[^aeiou][tb]|\w[aei][tb])re(?=s?$)", "er"),
        (r"^(licen|defen|offen)ce", r"\1se"),
        (r"(?<=log)ue(?=s?$)", ""),
        (r"^programme(?=s?$)", "program"),
    ),
    irregular_verbs=dict(
        _pairs(
            """ate eat, eaten eat, began begin, begun begin, bought buy, broke break, broken break,
            brought bring, built build, caught catch, chose choose, chosen choose, drove drive,
            driven drive, fell fall, fallen fall, flew fly, flown fly, forgot forget,
            forgotten forget, froze freeze, frozen freeze, grew grow, grown grow, heard hear,
            held hold, hid hide, hidden hide, hung hang, lost lose, paid pay, ran run, sent send,
            shown show, slept sleep, sold sell, spent spend, spoken speak, stole steal,
            stolen steal, threw throw, thrown throw, understood understand, withdrew withdraw,
            withdrawn withdraw, woke wake, wore wear, worn wear, wrote write, written write"""
        )
    ),
    inflections=_rewrites(
        (r"(?<!s)s$", ""),
        (r"(?:e|ed|ing)$", ""),
        (r"y$", "i"),
        (r"(.)\1$", r"\1"),
    ),
)
_FRENCH = ThemeWords(
    negators=word_set("pas jamais aucun aucune sans ni guère non peu impossible manque"),
    nouns_after_articles=word_set("pas peu"),
    two_word_negators=_pairs(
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
    spellings=_rewrites((r"^clef(?=s?$)", "clé")),
    inflections=_rewrites(
        (r"(?<!e)aux$", "al"),
        (r"[sx]$", ""),
        (r"(?:e?e|er|ez|ai|ait|aient|ent|era|eront|erai|erait)$", ""),
        (r"eus$", "eu"),
        (r"iv$", "if"),
        (r"(.)\1$", r"\1"),
    ),
)
_BY_CODE, _NEUTRAL = {"en": _ENGLISH, "fr": _FRENCH}, ThemeWords()


def theme_words(language: str) -> ThemeWords:
    return _BY_CODE.get(language, _NEUTRAL)
