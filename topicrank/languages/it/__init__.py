"""Italian."""

from topicrank.languages.base import LATIN_ABBREVIATIONS, Language, word_set
from topicrank.languages.it import inflections
from topicrank.languages.it.themes import THEMES


class Italian(Language):
    telltales = word_set(
        "il di che è della per non gli nel alla dei sono delle anche più degli nella questo dal essere hanno"
    )
    elision = r"""(?x: [cdlmnstv] | (?:de|da|ne|su|a|co|que|be)ll | quest | un | nessun | qualcun
        | ciascun | anch | senz | tutt | cos | com | dov | mezz | vent | \w{3,6}ant | trent )['’]"""
    titles = word_set("Sig Dott Dr Prof Avv Ing On Sen Mons")
    abbreviations = LATIN_ABBREVIATIONS - {"al"}
    links = word_set("di")
    themes = THEMES

    key = staticmethod(inflections.key)
    predicate_key = staticmethod(inflections.predicate_key)


LANGUAGE = Italian("it")
