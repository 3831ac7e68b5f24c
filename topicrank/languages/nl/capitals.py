"""The Dutch adjectives that have a capital, since they come from a place: "Amsterdamse"."""

from topicrank.languages.base import with_endings

_PROPER = with_endings(
    """adriatisch arabisch australisch aziatisch baltisch baskisch belgisch bosnisch californisch
    caribisch cypriotisch egyptisch ethiopisch georgisch indisch indonesisch israëlisch keltisch
    koerdisch kroatisch libisch maleisisch russisch saudisch saoedisch scandinavisch servisch
    siberisch somalisch syrisch tsjechisch tunesisch atlantisch
    brits duits engels fins frans grieks haags iers noors pools schots spaans turks vlaams waals
    zweeds zwitsers zeeuws deens iraaks limburgs brabants utrechts gronings""",
    "- e",
) | {"fries", "chinees", "europees", "portugees"}
_ENDINGS = ("aans", "lands", "dams", "aanse", "landse", "damse")
_COMMON_ENDINGS = tuple(
    with_endings(
        """buitenlands binnenlands vaderlands plattelands divers fors links lijks vals westers
        oosters los vers fris groots gronds tijds zijds rechts zomers winters eeuws daags heus
        ouderwets oorlogs hels fiks schaars streeks trots paars heems weeks intens scheeps waarts
        rebels immens laks nors hemels vergeefs schools speels stads aards slaafs""",
        "e",
    )
    | {"buitenlands", "binnenlands", "vaderlands"}
)


def is_proper_word(word: str) -> bool:
    return word in _PROPER or (word.endswith(_ENDINGS) and not _is_common(word))


def is_of_a_place(adjective: str) -> bool:
    """Nearly every adjective in "-se" is.

    >>> [is_of_a_place(word) for word in "zwolse jaarlijkse economische".split()]
    [True, False, False]
    """
    return adjective.endswith("se") and not _is_common(adjective)


def _is_common(word: str) -> bool:
    return word.endswith(_COMMON_ENDINGS)
