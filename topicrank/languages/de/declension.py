# cython: boundscheck=True
"""A German phrase in the nominative, without an article: "fossile Energieträger".

Its article, preposition, adjectives and noun each allow some `cases`. The phrase changes
only if all that they leave give the same nominative.
"""

from typing import TYPE_CHECKING

from topicrank.languages.de import adjectives, cases, context, genitives, readings
from topicrank.languages.de.readings import Reading
from topicrank.text import pos, traits

if TYPE_CHECKING:
    from topicrank.text.display.uses import Uses
    from topicrank.text.tokens import Tokens


def nominative(uses: "Uses", first: int, words: list[str]) -> list[str]:
    tokens = uses.tokens
    last: str = words[-1]
    if len(words) == 1 and not readings.may_be_inflected(last):
        return words
    end: int = first + len(words) - 1
    if (
        last[-1] == "s"
        and tokens.tag(end) == pos.PROPN
        and genitives.is_of_a_name(uses, end, len(words))
    ):
        words = [*words[:-1], last[:-1]]
    head: int = 0
    while head + 1 < len(words):
        if _is_cut_short(words, head):
            head += 2
        elif _is_modifier(tokens, first + head, tokens.tag(first + head)) or _joins(words, head):
            head += 1
        else:
            break
    if head >= len(words) or tokens.tag(first + head) > pos.LAST_NOUN or words[head][0].islower():
        return words
    if head + 1 < len(words) and not _may_follow_head(tokens, first + head + 1):
        return words
    return _declined(uses, first, head, words)


def _is_cut_short(words: list[str], place: int) -> bool:
    """As the first word of "Klima- und Umweltschutz" is. Its hyphen is a token."""
    return words[place + 1 : place + 2] == ["-"]


def _joins(words: list[str], place: int) -> bool:
    return place > 0 and words[place - 1] == "-" and words[place] in ("und", "oder", "sowie", ",")


def _is_modifier(tokens: "Tokens", at: int, tag: int) -> bool:
    """A name's adjective may be tagged as a name."""
    if tag == pos.PROPN:
        word: str = tokens.folded(at)
        is_inflected = adjectives.case_ending(word) != "" and adjectives.is_adjective(word)
        return is_inflected and not tokens.has(at, traits.GIVEN_NAME)
    return tag in (pos.ADJ, pos.PARTICIPLE, pos.ADV)


def _may_follow_head(tokens: "Tokens", at: int) -> bool:
    """A link does, and a name after a title. Other runs of nouns are names, or borrowed."""
    if tokens.tag(at) > pos.LAST_NOMINAL:
        return True
    is_title = tokens.has(at - 1, traits.TITLE | traits.NAME_HEAD)
    return tokens.tag(at) == pos.PROPN and (is_title or tokens.tag(at - 1) == pos.NOUN)


def _declined(uses: "Uses", first: int, head: int, words: list[str]) -> list[str]:
    """`head` is the noun's place among the words."""
    endings: list[str] = [_case_ending(words, place) for place in range(head)]
    ending: str = "".join([each for each in endings if each][-1:])
    if "em" in endings:  # "mit neuem technischen Gerät"
        ending = "em"
    else:  # One with another ending is an adverb.
        endings = [each if each == ending else "" for each in endings]
    noun: str = words[head]
    if not (ending or readings.may_be_inflected(noun)):
        return words
    found = _readings(uses, first, first + head, noun, ending)
    results = _results(found, noun, ending != "")
    if len(results) > 1:
        results = _results(_narrowed(uses, first + head, found, noun), noun, ending != "")
    if len(results) != 1:
        return words
    noun, wanted = results.pop()
    declined = [
        words[place][: -len(endings[place])] + wanted if endings[place] else words[place]
        for place in range(head)
    ]
    return [*declined, noun, *words[head + 1 :]]


def _case_ending(words: list[str], place: int) -> str:
    word: str = words[place]
    is_noun = "-" in word and word.rpartition("-")[2].istitle()
    is_fixed = is_noun or _is_cut_short(words, place) or _joins(words, place)
    if is_fixed or (word[0].isupper() and adjectives.is_of_a_place(word)):
        return ""
    return adjectives.case_ending(word.lower())


def _readings(uses: "Uses", first: int, at: int, noun: str, ending: str) -> list[Reading]:
    """Those of the noun at `at` that suit its place, and its adjectives' ending."""
    tokens = uses.tokens
    is_name: bool = tokens.tag(at) == pos.PROPN
    article, preposition = context.before(tokens, first)
    if is_name and not ending and (not article or article & ~cases.GENITIVE):
        return []  # Only "des" shows that a lone name has an ending.
    allowed = context.allowed(tokens, first, article, preposition, ending)
    found = _agreeing(readings.of_listed(noun.lower()), allowed)
    if not found and not is_name:
        return _agreeing(_guesses(uses, noun), allowed)
    if not found and not noun.endswith(("s", "ern")):
        return _agreeing(((cases.ANY, 0),), allowed)
    return found


def _agreeing(options: tuple[Reading, ...], allowed: list[int]) -> list[Reading]:
    for mask in allowed:
        found = [(its & mask, loss) for its, loss in options if its & mask]
        if found:
            return found
    return []


def _guesses(uses: "Uses", noun: str) -> tuple[Reading, ...]:
    """For a noun that is not listed, or does not fit its entry."""
    not_feminine: int = cases.MASCULINE | cases.NEUTER
    if noun.endswith("n"):
        return ((cases.PLURAL | cases.NEUTER | (0 if noun.endswith("en") else cases.ANY), 0),)
    if not noun.endswith("s"):
        return ((cases.ANY & ~(cases.PLURAL & cases.DATIVE), 0),)
    loss: int = genitives.ending_length(uses, noun)
    if not loss:
        return ((cases.ANY, 0),)
    return ((not_feminine & cases.GENITIVE, loss), (cases.PLURAL, 0))


def _results(found: list[Reading], noun: str, has_adjective: bool) -> set[tuple[str, str]]:
    """Each nominative that they allow: the noun, and its adjectives' ending."""
    results: set[tuple[str, str]] = set()
    for its, loss in found:
        form: str = noun[: len(noun) - loss]
        masculine: str = form + "r" * (form[-1] == "e" and readings.is_adjectival(form.lower()))
        if not has_adjective:
            results.add((form if its & ~cases.MASCULINE else masculine, ""))
            continue
        if its & cases.MASCULINE:
            results.add((masculine, "er"))
        if its & cases.NEUTER:
            results.add((form, "es"))
        if its & (cases.FEMININE | cases.PLURAL):
            results.add((form, "e"))
    return results


def _narrowed(uses: "Uses", at: int, found: list[Reading], noun: str) -> list[Reading]:
    """By the rest of the document: the articles of the same noun, and the forms that it has."""
    tokens = uses.tokens
    allowed: int = cases.ANY
    if tokens.tag(at + 1) == pos.PROPN:  # "den Präsidenten Macron"
        allowed = cases.SINGULAR
    for other in uses.others(at):
        genders = _genders(context.before(tokens, other)[0])
        is_alike = tokens.written(other) == noun or _is_nominative(tokens, other, found, noun)
        if is_alike and any([its & allowed & genders for its, _ in found]):
            allowed &= genders
    return [(its & allowed, loss) for its, loss in found if its & allowed]


def _is_nominative(tokens: "Tokens", at: int, found: list[Reading], noun: str) -> bool:
    return any([tokens.written(at) == noun[: len(noun) - loss] for _, loss in found])


def _genders(allowed: int) -> int:
    """All the cases of each gender, or of the plural, that has some."""
    genders = (cases.MASCULINE, cases.NEUTER, cases.FEMININE, cases.PLURAL)
    return sum([gender for gender in genders if allowed & gender])
