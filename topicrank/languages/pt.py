"""Portuguese needs a user's pipeline, and is neutral but for its link."""

from topicrank.languages.base import Language, word_set


class Portuguese(Language):
    links = word_set("de")


LANGUAGE = Portuguese("pt")
