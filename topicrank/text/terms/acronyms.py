# cython: boundscheck=True
"""Acronyms: the long forms that a text defines, and the words that they happen to spell."""

from topicrank.languages.spelling import without_accents
from topicrank.text import pos, traits
from topicrank.text.search import StemPhrases
from topicrank.text.tokens import Span, Tokens

_LONGEST = 10  # letters
_LONGEST_FORM = 14  # tokens
_MOST_DEFINITIONS = 200
"""Each long form is looked for in the whole text, so their number is bounded."""


def name_acronyms(tokens: Tokens) -> None:
    """Make a name of "WHO", though it spells another word."""
    for at in tokens.find(traits.SPELLS_WORD):
        if tokens.is_acronym(at) and not tokens.stopped[at]:
            tokens.make_name(at)


def merge_acronyms(tokens: Tokens) -> None:
    """Bind each defined long form wherever it occurs, and make its acronym an alias of it."""
    definitions: dict[str, Span] = {}
    for bracket in tokens.find(traits.OPENS):
        if len(definitions) < _MOST_DEFINITIONS and (found := _definition(tokens, bracket)):
            definitions.setdefault(_singular(tokens.written(found[0])), found[1])
    definitions = {
        acronym: span for acronym, span in definitions.items() if tokens.bind(span[0], span[1])
    }
    if not definitions:
        return
    long_forms = StemPhrases([tokens.stems_of(first, stop) for first, stop in definitions.values()])
    for first, stop in long_forms.find(tokens):
        if tokens.bind(first, stop):
            _make_noun_phrase(tokens, first, stop)
    for at in tokens.find(traits.CAPITALISED):
        long_form = definitions.get(_singular(tokens.written(at)))
        if long_form and not (tokens.stopped[at] or tokens.is_in_term(at)):
            tokens.make_name(at)
            tokens.aliases[at, at + 1] = long_form


def _singular(acronym: str) -> str:
    return acronym.removesuffix("s")


def _make_noun_phrase(tokens: Tokens, first: int, stop: int) -> None:
    """The definition shows that these words are one, whatever the tagger made of them."""
    if not tokens.bound[first] and not tokens.has(first - 1, traits.CAPITALISED):
        tokens.cut_before(first)
    head = first if tokens.language.adjectives_follow_nouns else stop - 1
    if tokens.tags[head] > pos.LAST_NOUN:
        tokens.tags[head] = pos.NOUN
    tokens.usable[head] = True


def _definition(tokens: Tokens, bracket: int) -> tuple[int, Span] | None:
    """The acronym and the long form of "long form (LF)" or "LF (long form)"."""
    if tokens.has(bracket + 2, traits.CLOSES | traits.COMMA):
        acronym, stop = bracket + 1, bracket
        if not tokens.has(acronym, traits.CAPITALISED):
            return None
        first = _long_form_start(tokens, acronym, stop)
        return None if first is None else (acronym, (first, stop))
    acronym, stop = bracket - 1, bracket + 1
    if not tokens.has(acronym, traits.ALL_CAPS):
        return None
    while stop <= bracket + _LONGEST_FORM and not tokens.has(
        stop, traits.CLOSES | traits.LINE_BREAK
    ):
        stop += 1
    first = _long_form_start(tokens, acronym, stop)
    return (acronym, (first, stop)) if first == bracket + 1 else None


def _long_form_start(tokens: Tokens, acronym: int, stop: int) -> int | None:
    """The first of the words before `stop` that spell an acronym (Schwartz and Hearst, 2003)."""
    written = _singular(tokens.written(acronym))
    if written.islower() or not 2 <= len(written) <= _LONGEST or written[0].isdigit():
        return None
    letters = [letter for letter in _plain(written) if letter.isalpha()]
    if len(letters) < 2 or not tokens.has(stop - 1, traits.USABLE):
        return None
    # Try ever longer forms. The first whose initials spell the acronym wins, and failing that
    # the first that holds its letters in order.
    form: list[str] = []
    loose = None
    for first in range(stop - 1, max(stop - _LONGEST_FORM, 0) - 1, -1):
        word = _plain(tokens.written(first))
        if tokens.tags[first] in (pos.PUNCT, pos.AUX) and word not in ("&", ","):
            break
        if word == "," and not (tokens.is_name(first - 1) and tokens.is_name(first + 1)):
            break
        form.insert(0, word)
        if word[0] != letters[0] or not tokens.has(first, traits.USABLE) or word == _plain(written):
            continue
        initials = "".join([part[:1] for each in form for part in each.split("-")])
        content = tokens.count(first, stop, traits.USABLE)
        if content > len(letters) + 1:
            break
        if _holds_in_order(initials, letters):
            return first
        # "Intel (INTC)" and "acetylcholine (ACh)" abbreviate; "in Paris (Pas)" would not.
        if loose is None and _holds_in_order("".join(form), letters):
            starts_well = len([each for each in form if each[0] in letters]) >= content
            loose = first if starts_well and (content > 1 or not written.istitle()) else None
    return loose


def _holds_in_order(text: str, letters: list[str]) -> bool:
    rest = iter(text)  # Each `in` moves on.
    return all(letter in rest for letter in letters)


def _plain(word: str) -> str:
    return without_accents(word.lower())
