"""Spanish."""

from topicrank.languages.base import LATIN_ABBREVIATIONS, Language, word_set
from topicrank.languages.es import inflections
from topicrank.languages.es.themes import THEMES


class Spanish(Language):
    telltales = word_set(
        "el los las del y en por con para una es se al su como más pero sus fue este esta también muy"
    )
    titles = word_set("Sr Sra Srta Sres Dr Dra Prof Lic Ing Dña")
    abbreviations = LATIN_ABBREVIATIONS - {"al"}
    links = word_set("de")
    themes = THEMES

    key = staticmethod(inflections.key)
    predicate_key = staticmethod(inflections.predicate_key)


LANGUAGE = Spanish("es")
