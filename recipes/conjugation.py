"""As much grammar as it takes to put a verb into the present tense of a headline."""

import re
from collections import Counter


class Conjugation:
    """That of a language whose headlines need none, since their verbs do not look like nouns."""

    perfect_auxiliaries: tuple[str, ...] = ()
    omitted_articles: tuple[str, ...] = ()

    def __init__(self, verbs: Counter[str], lemmas: dict[str, str]) -> None:
        self._verbs = verbs

    def present(self, verb: str, is_plural: bool) -> str | None:
        return None

    @staticmethod
    def is_plural(noun: str) -> bool:
        return False


class English(Conjugation):
    perfect_auxiliaries = ("has", "have", "had")
    omitted_articles = ("the", "a", "an")

    def __init__(self, verbs: Counter[str], lemmas: dict[str, str]) -> None:
        """A form that has no known lemma is taken for a regular one of a verb in `verbs`."""
        regular = {
            form: verb
            for verb, _ in reversed(verbs.most_common())
            if not re.search("(ed|[^s]s)$", verb)
            for stem in (verb.removesuffix("e"), verb + verb[-1])
            for form in (verb, self._singular(verb), stem + "ed", stem + "ing")
        }
        self._infinitives = regular | lemmas

    def present(self, verb: str, is_plural: bool) -> str | None:
        infinitive = self._infinitives.get(verb)
        return infinitive if is_plural or infinitive is None else self._singular(infinitive)

    @staticmethod
    def is_plural(noun: str) -> bool:
        return bool(re.search("^(people|police|children|men|women)$|[^sui]s$", noun))

    @staticmethod
    def _singular(verb: str) -> str:
        if re.search("[^aeiou]y$", verb):
            return verb[:-1] + "ies"
        ending = "es" if re.search("([sxzo]|[cs]h)$", verb) else "s"
        return "has" if verb == "have" else verb + ending


class French(Conjugation):
    perfect_auxiliaries = ("a", "ont", "avait", "avaient")

    def present(self, verb: str, is_plural: bool) -> str | None:
        """Only for verbs in -er, since it is their present tense that looks like a noun."""
        stem = re.sub("(er|é|e|ent|ant|ait|aient)$", "", verb)
        return stem + ("ent" if is_plural else "e") if stem + "er" in self._verbs else None

    @staticmethod
    def is_plural(noun: str) -> bool:
        return noun.endswith(("s", "x"))


CONJUGATIONS: dict[str, type[Conjugation]] = {"en": English, "fr": French}
