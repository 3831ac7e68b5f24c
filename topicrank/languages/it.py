"""Italian needs a user's pipeline, and is neutral but for its link."""

from topicrank.languages.base import Language, word_set


class Italian(Language):
    links = word_set("di")


LANGUAGE = Italian("it")
