"""When two Portuguese words are the same."""

from topicrank.languages import spelling


def key(word: str) -> str:
    return spelling.stemmer("pt")(spelling.fold(word))


def predicate_key(key: str, tag: int) -> str:
    return key
