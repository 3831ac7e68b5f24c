"""Spanish needs a user's pipeline, and is neutral but for its link."""

from topicrank.languages.base import Language, word_set


class Spanish(Language):
    links = word_set("de")


LANGUAGE = Spanish("es")
