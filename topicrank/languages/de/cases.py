"""Which case, gender and number a German word may have.

A set of possibilities is sixteen bits: four cases for each of the three genders and the plural.
So what an article, an adjective and a noun agree on is the `&` of theirs.
"""

from topicrank.languages.base import with_endings

MASCULINE, NEUTER, FEMININE, PLURAL = 0x000F, 0x00F0, 0x0F00, 0xF000
NOMINATIVE, ACCUSATIVE, DATIVE, GENITIVE = 0x1111, 0x2222, 0x4444, 0x8888
SINGULAR, ANY = 0x0FFF, 0xFFFF

_DIRECT = NOMINATIVE | ACCUSATIVE
_OF_ARTICLES = {
    "e": _DIRECT & (FEMININE | PLURAL),
    "er": NOMINATIVE & MASCULINE | ~_DIRECT & FEMININE | GENITIVE & PLURAL,
    "es": _DIRECT & NEUTER | GENITIVE & (MASCULINE | NEUTER),
    "em": DATIVE & (MASCULINE | NEUTER),
    "en": ACCUSATIVE & MASCULINE | DATIVE & PLURAL,
}
_WEAK_E = NOMINATIVE & SINGULAR | ACCUSATIVE & (NEUTER | FEMININE)

STRONG = _OF_ARTICLES | {
    "es": _DIRECT & NEUTER,
    "en": _OF_ARTICLES["en"] | GENITIVE & (MASCULINE | NEUTER),
}
"""By an adjective's ending, where it has no article."""
AFTER_ARTICLE = {
    "e": _WEAK_E,
    "en": ANY & ~_WEAK_E,
    "er": NOMINATIVE & MASCULINE,
    "es": _DIRECT & NEUTER,
    "em": 0,
}

_LIKE_EIN = "ein kein mein dein sein ihr unser"
DETERMINERS = {
    **{
        word: _OF_ARTICLES[ending] & (SINGULAR if word.startswith(("ein", "jed")) else ANY)
        for ending in _OF_ARTICLES
        for word in with_endings(f"{_LIKE_EIN} dies jed jen welch all", ending)
    },
    **dict.fromkeys(_LIKE_EIN.split(), NOMINATIVE & MASCULINE | _DIRECT & NEUTER),
    **dict.fromkeys(("des", "eines", "keines", "seines", "ihres"), GENITIVE & (MASCULINE | NEUTER)),
    **dict.fromkeys(("das", "ins", "ans", "aufs", "fürs", "ums"), _DIRECT & NEUTER),
    **dict.fromkeys(("dem", "im", "am", "beim", "vom", "zum"), _OF_ARTICLES["em"]),
    "der": _OF_ARTICLES["er"],
    "die": _OF_ARTICLES["e"],
    "den": _OF_ARTICLES["en"],
    "zur": DATIVE & FEMININE,
}
PREPOSITIONS = {
    **dict.fromkeys("aus außer bei gegenüber gemäß mit nach seit von zu".split(), DATIVE),
    **dict.fromkeys("durch für gegen ohne".split(), ACCUSATIVE),
    **dict.fromkeys("an auf hinter in neben unter vor zwischen über".split(), DATIVE | ACCUSATIVE),
    **dict.fromkeys("dank laut statt trotz wegen".split(), DATIVE | GENITIVE),
    **dict.fromkeys(
        """angesichts anhand anlässlich aufgrund außerhalb bezüglich hinsichtlich infolge innerhalb
        mithilfe mittels seitens zugunsten""".split(),
        GENITIVE,
    ),
}
