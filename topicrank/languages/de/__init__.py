"""German needs a user's pipeline, and is neutral but for the wording of its web pages."""

from topicrank.languages.base import Language, word_set


class German(Language):
    telltales = word_set(
        "der die das und ist nicht mit von zu den für auf ein eine sich auch dem im wird sind"
    )


LANGUAGE = German("de")
