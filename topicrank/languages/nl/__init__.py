"""Dutch."""

from topicrank.languages.base import LATIN_ABBREVIATIONS, Language, word_set
from topicrank.languages.nl import inflections
from topicrank.languages.nl.themes import THEMES


class Dutch(Language):
    telltales = word_set(
        "het een van en dat op te zijn voor niet met aan ook naar bij wordt werd heeft uit deze maar"
    )
    titles = word_set("Dhr Mevr Dr Prof Mr Drs Ir dhr mevr dr prof mr drs ir")
    abbreviations = (LATIN_ABBREVIATIONS - {"al"}) | word_set("bijv enz ca")
    themes = THEMES

    key = staticmethod(inflections.key)
    predicate_key = staticmethod(inflections.predicate_key)


LANGUAGE = Dutch("nl")
