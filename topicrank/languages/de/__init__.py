"""German needs a user's pipeline, and is neutral but for the wording of its web pages."""

from topicrank.languages.base import LATIN_ABBREVIATIONS, Language, word_set
from topicrank.languages.de import inflections
from topicrank.languages.de.themes import THEMES


class German(Language):
    titles = word_set("Dr Prof Hr Fr")
    name_abbreviations = word_set("St")
    abbreviations = LATIN_ABBREVIATIONS | word_set("bzw ca usw vgl ggf inkl sog")
    telltales = word_set(
        "der die das und ist nicht mit von zu den für auf ein eine sich auch dem im wird sind"
    )
    themes = THEMES

    key = staticmethod(inflections.key)
    predicate_key = staticmethod(inflections.predicate_key)


LANGUAGE = German("de")
