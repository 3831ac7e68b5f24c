"""Acronyms: the long forms that a text defines, and the words that they happen to spell."""

from collections import defaultdict

from topicrank.text import words
from topicrank.text.lexicon import stem_hashes
from topicrank.text.tags import LAST_NOUN, Tag
from topicrank.text.terms.draft import Draft, Span

_LONGEST = 10  # letters
_LONGEST_FORM = 14  # tokens
_MOST_DEFINITIONS = 200
"""Each is looked for in the whole text, so their number is bounded."""


def part_from_words(draft: Draft) -> None:
    """Make "WHO" a name, and part "AIDS" from "aid" where a text has both."""
    stems = draft.tokens.stems
    spelling_words: defaultdict[str, list[int]] = defaultdict(list)
    for at in draft.find(words.SPELLS_WORD):
        if draft.is_acronym(at) and not draft.stopped[at]:
            draft.usable[at], draft.tags[at] = True, Tag.PROPN
            spelling_words[draft.written(at)].append(at)
    for acronym, tokens in spelling_words.items():
        alike = (stems == stems[tokens[0]]).nonzero()[0].tolist()
        if any(draft.usable[at] and not draft.has(at, words.ALL_CAPS) for at in alike):
            stems[tokens] = stem_hashes([acronym])[0]


def merge_acronyms(draft: Draft) -> None:
    """Bind each defined long form wherever it occurs, and make its acronym an alias of it."""
    definitions: dict[str, Span] = {}
    acronym_stems = set()
    for bracket in draft.find(words.OPENS):
        if len(definitions) < _MOST_DEFINITIONS and (found := _definition(draft, bracket)):
            definitions.setdefault(_singular(draft.written(found[0])), found[1])
            acronym_stems.add(draft.stems[found[0]])
    if not definitions:
        return
    stems = draft.tokens.stems
    for acronym, (first, stop) in list(definitions.items()):
        if not draft.bind(first, stop):
            del definitions[acronym]
            continue
        # Narrow the places that start like the long form down to those that go on like it.
        length = stop - first
        starts = (stems[: len(stems) - length + 1] == stems[first]).nonzero()[0]
        for step in range(1, length):
            starts = starts[stems[starts + step] == stems[first + step]]
        for start in starts.tolist():
            if draft.bind(start, start + length):
                _make_noun_phrase(draft, start, start + length)
    for at in draft.capitalised:
        may_be_acronym = draft.stems[at] in acronym_stems or draft.traits[at] & words.MISSED_PLURAL
        long_form = may_be_acronym and definitions.get(_singular(draft.written(at)))
        if long_form and not (draft.stopped[at] or draft.bound[at] or draft.bound[at + 1]):
            draft.usable[at], draft.tags[at] = True, Tag.PROPN
            draft.aliases[at, at + 1] = long_form


def _singular(acronym: str) -> str:
    return acronym.removesuffix("s")


def _make_noun_phrase(draft: Draft, first: int, stop: int) -> None:
    """The definition shows that these words are one, whatever the tagger made of them."""
    if not draft.bound[first] and not draft.has(first - 1, words.CAPITALISED):
        draft.cut_before(first)
    head = first if draft.language.adjectives_follow_nouns else stop - 1
    if draft.tags[head] > LAST_NOUN:
        draft.tags[head] = Tag.NOUN
    draft.usable[head] = True


def _definition(draft: Draft, bracket: int) -> tuple[int, Span] | None:
    """The acronym and the long form of "long form (LF)" or "LF (long form)"."""
    if draft.has(bracket + 2, words.CLOSES | words.COMMA):
        acronym, stop = bracket + 1, bracket
        if not draft.has(acronym, words.CAPITALISED):
            return None
        first = _long_form_start(draft, acronym, stop)
        return None if first is None else (acronym, (first, stop))
    acronym, stop = bracket - 1, bracket + 1
    if not draft.has(acronym, words.ALL_CAPS):
        return None
    while stop <= bracket + _LONGEST_FORM and not draft.has(stop, words.CLOSES | words.LINE_BREAK):
        stop += 1
    first = _long_form_start(draft, acronym, stop)
    return (acronym, (first, stop)) if first == bracket + 1 else None


def _long_form_start(draft: Draft, acronym: int, stop: int) -> int | None:
    """The first of the words before `stop` that spell an acronym (Schwartz and Hearst, 2003)."""
    written = _singular(draft.written(acronym))
    if written.islower() or not 2 <= len(written) <= _LONGEST or written[0].isdigit():
        return None
    letters = [letter for letter in _plain(written) if letter.isalpha()]
    if len(letters) < 2 or not draft.has(stop - 1, words.USABLE):
        return None
    # Try ever longer forms. The first whose initials spell the acronym wins, and failing that
    # the first that holds its letters in order.
    form: list[str] = []
    loose = None
    for first in range(stop - 1, max(stop - _LONGEST_FORM, 0) - 1, -1):
        word = _plain(draft.written(first))
        if draft.tags[first] in (Tag.PUNCT, Tag.AUX) and word not in ("&", ","):
            break
        if word == "," and not (draft.is_name(first - 1) and draft.is_name(first + 1)):
            break
        form.insert(0, word)
        if word[0] != letters[0] or not draft.has(first, words.USABLE) or word == _plain(written):
            continue
        initials = "".join(part[:1] for each in form for part in each.split("-"))
        content = sum(draft.has(at, words.USABLE) for at in range(first, stop))
        if content > len(letters) + 1:
            break
        if _holds_in_order(initials, letters):
            return first
        # "Intel (INTC)" and "acetylcholine (ACh)" abbreviate; "in Paris (Pas)" would not.
        if loose is None and _holds_in_order("".join(form), letters):
            starts_well = sum(each[0] in letters for each in form) >= content
            loose = first if starts_well and (content > 1 or not written.istitle()) else None
    return loose


def _holds_in_order(text: str, letters: list[str]) -> bool:
    rest = iter(text)
    return all(letter in rest for letter in letters)


def _plain(word: str) -> str:
    return words.without_accents(word.lower())
