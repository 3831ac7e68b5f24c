"""Portuguese."""

from topicrank.languages.base import LATIN_ABBREVIATIONS, Language, word_set
from topicrank.languages.pt import inflections
from topicrank.languages.pt.themes import THEMES


class Portuguese(Language):
    telltales = word_set(
        "o os do da dos das não em um uma com é ao foi são também pelo pela mais seu sua às"
    )
    enclitic = r"-(?:se|me|te|lhes?|[ln]?[oa]s?|vos)"
    titles = word_set("Sr Sra Srta Dr Dra Prof Profa Eng")
    abbreviations = LATIN_ABBREVIATIONS
    links = word_set("de")
    themes = THEMES

    key = staticmethod(inflections.key)
    predicate_key = staticmethod(inflections.predicate_key)


LANGUAGE = Portuguese("pt")
