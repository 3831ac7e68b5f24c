# cython: boundscheck=True
"""The mentions of one name: "Sir Keir Starmer", "Keir Starmer", "Starmer"."""

from topicrank import columns
from topicrank.columns import FlagColumn, Hash
from topicrank.text import pos, traits
from topicrank.text.search import Stems
from topicrank.text.terms import surnames
from topicrank.text.tokens import Span, Tokens

_LONGEST = 12  # tokens
_NOT_PERSONAL = traits.ALL_CAPS | traits.HAS_DIGIT | traits.NAME_HEAD | traits.NAME_LINK


class Mention:
    first: int
    stop: int
    core_first: int
    """Its core is without titles before it, or a company's legal form after it."""
    core_stop: int
    name: tuple[Hash, ...]
    """The stems of the core."""


Mentions = dict[Stems, list[Mention]]
"""By name."""


def merge_names(tokens: Tokens) -> None:
    """Bind each name, and make its shorter and titled forms aliases of it."""
    mentions = _find_mentions(tokens)
    full_names = _full_names(tokens, mentions)
    groups: Mentions = {}
    for name, its_mentions in mentions.items():
        for _ in range(2):  # "Pen" stands for "Le Pen", and that for "Marine Le Pen".
            name = full_names.get(name, name)
        groups.setdefault(name, []).extend(its_mentions)
    group: list[Mention]
    for name, group in groups.items():
        if len(group) > 1 or group[0].stop - group[0].first > 1:
            _merge(tokens, name, mentions[name], group)


def _find_mentions(tokens: Tokens) -> Mentions:
    """Those of the names of several words, and of the words and acronyms that may be theirs."""
    runs = _capitalised_runs(tokens)
    is_in_long_name, stands_alone = (
        columns.flags(tokens.size),
        columns.flags(tokens.size),
    )  # By word.
    first: int
    stop: int
    for first, stop in runs:
        if stop - first == 1:
            stands_alone[tokens.words[first]] = True
        else:
            for at in range(first, stop):
                is_in_long_name[tokens.words[at]] = True
    mentions: Mentions = {}
    for first, stop in runs:
        may_merge = is_in_long_name[tokens.words[first]] or tokens.has(first, traits.ALL_CAPS)
        if may_merge and stop - first <= _LONGEST and (first, stop) not in tokens.aliases:
            mention = _mention(tokens, first, stop, stands_alone)
            mentions.setdefault(mention.name, []).append(mention)
    return mentions


def _capitalised_runs(tokens: Tokens) -> list[Span]:
    """The longest runs of names' words, with whatever is already bound to them."""
    nominal: list[int] = [at for at in tokens.find(traits.CAPITALISED) if tokens.is_nominal(at)]
    # A capital that opens a sentence or stands in a heading is a name's if it is so elsewhere.
    is_named = columns.flags(tokens.size)  # By word.
    for at in nominal:
        if not is_named[tokens.words[at]]:
            is_named[tokens.words[at]] = tokens.is_name(at)
    runs: list[Span] = []
    stop: int = 0
    for at in nominal:
        if at >= stop and is_named[tokens.words[at]] and not tokens.bound[at]:
            stop = at + 1
            while tokens.bound[stop] or (
                tokens.continues_phrase(stop)
                and tokens.has(stop, traits.CAPITALISED)
                and is_named[tokens.words[stop]]
            ):
                stop += 1
            runs.append((at, stop))
    return runs


def _mention(tokens: Tokens, first: int, stop: int, stands_alone: FlagColumn) -> Mention:
    start: int = first
    end: int = stop
    if stop - first > 1:
        end -= tokens.folded(stop - 1).rstrip(".") in tokens.language.legal_forms
        for at in range(first, end - 1):
            if tokens.has(at, traits.TITLE):
                start = at + 1
        # A title may be linked, as "Secretary of State" is. One that is not listed shows where the
        # surname also stands alone: "Quarterback Tom Brady".
        is_linked = not tokens.has(start, traits.CAPITALISED)
        may_be_titled = is_linked or stands_alone[tokens.words[end - 1]]
        if may_be_titled or tokens.language.is_unlisted_title(tokens, first):
            given = [at for at in range(start, end - 1) if tokens.has(at, traits.GIVEN_NAME)]
            start = given[0] if given else first if is_linked else start
    mention: Mention = Mention.__new__(Mention)
    mention.first, mention.stop, mention.core_first, mention.core_stop = first, stop, start, end
    mention.name = tokens.stems_of(start, end)
    return mention


def _full_names(tokens: Tokens, mentions: Mentions) -> dict[Stems, Stems]:
    """For each name that stands for another in this text, that other."""
    full_names: dict[Stems, Stems] = {}
    claims: dict[Stems, list[Stems]] = {}  # By surname or given name: those that it may stand for.
    for name in sorted([name for name in mentions if len(name) > 1], key=len):
        if shorter := _plainer_name(tokens, name, mentions):
            full_names[name] = shorter
        else:
            for short in _short_names(tokens, name, mentions):
                claims.setdefault(short, []).append(name)
    full_names |= _spelled_out(tokens, mentions)
    for short, claimants in claims.items():
        people = [_firsts(mentions[name]) for name in claimants]
        best = surnames.bearer(tokens, _firsts(mentions[short]), people)
        if best >= 0 and not _has_article(tokens, mentions[short]):
            full_names.setdefault(short, claimants[best])
    return full_names


def _firsts(mentions: list[Mention]) -> list[int]:
    return [each.first for each in mentions]


def _plainer_name(tokens: Tokens, name: Stems, mentions: Mentions) -> Stems:
    """The given name and surname in a longer name, if the text also has them alone. Or nothing."""
    mention: Mention = mentions[name][0]
    first, stop = mention.core_first, mention.core_stop
    if len(name) == 2 or tokens.has(first + 1, traits.POSSESSIVE):
        return ()
    plain: Stems = ()
    if tokens.has(first, traits.GIVEN_NAME):
        plain = name[0], name[-1]  # Without the middle name.
    elif tokens.has(stop - 2, traits.GIVEN_NAME) and not tokens.has(stop - 3, traits.NAME_LINK):
        plain = name[-2:]  # "Apple's boss Tim Cook"
    return plain if plain in mentions else ()


def _short_names(tokens: Tokens, name: Stems, mentions: Mentions) -> list[Stems]:
    """Those in the text that may stand for this one."""
    in_full: list[Mention] = mentions[name]
    first, shorts = in_full[0].core_first, []
    if tokens.has(first + 1, traits.POSSESSIVE):
        owners: list[Mention] = mentions.get(name[:1], [])
        if all([tokens.has(each.stop, traits.POSSESSIVE) for each in owners]):
            shorts = [name[:1]]  # "Alzheimer's" for "Alzheimer's disease"
    elif tokens.has(first, traits.GIVEN_NAME):
        shorts = [name[:1], name[1:], name[-1:]]  # The second for "Le Pen" and "von der Leyen".
    elif (len(name) == 2 or name[-2:] not in mentions) and _may_be_person(tokens, in_full):
        shorts = [name[-1:]]
    return [short for short in dict.fromkeys(shorts) if short in mentions]


def _spelled_out(tokens: Tokens, mentions: Mentions) -> dict[Stems, Stems]:
    """Acronyms that the text does not define, but whose name it also writes: "U.S."."""
    acronyms: dict[Stems, str] = {}
    by_initials: dict[str, Stems] = {}
    its_mentions: list[Mention]
    for name, its_mentions in mentions.items():
        first, stop = its_mentions[0].core_first, its_mentions[0].core_stop
        if stop - first == 1:
            if tokens.is_acronym(first):
                acronyms[name] = tokens.folded(first).replace(".", "")
        elif not tokens.has(first, traits.GIVEN_NAME | traits.ALL_CAPS):
            initials = [
                tokens.folded(at)[0]
                for at in range(first, stop)
                if tokens.has(at, traits.CAPITALISED)
            ]
            # Two letters match by chance, as with a person's initials.
            if len(initials) > 2 or tokens.tags[its_mentions[0].first - 1] == pos.DET:
                by_initials.setdefault("".join(initials), name)
    return {name: by_initials[each] for name, each in acronyms.items() if each in by_initials}


def _may_be_person(tokens: Tokens, mentions: list[Mention]) -> bool:
    """Tell "Keir Starmer" from "New Mexico", "the White House" and "Bank of Canada"."""
    first, stop = mentions[0].core_first, mentions[0].core_stop
    for at in range(first, stop):
        if tokens.tags[at] != pos.PROPN or tokens.has(at, _NOT_PERSONAL):
            return False
    is_complete_alone = tokens.has(stop - 1, traits.STANDALONE)
    return stop - first <= 3 and not is_complete_alone and not _has_article(tokens, mentions)


def _has_article(tokens: Tokens, mentions: list[Mention]) -> bool:
    """Whether most mentions follow an article, as people's names do not."""
    with_article: int = 0
    for each in mentions:
        with_article += (
            tokens.tags[each.first - 1] == pos.DET
            and each.first == each.core_first
            and not tokens.continues_phrase(each.stop)  # "the Trump administration"
        )
    return 2 * with_article > len(mentions)


def _merge(tokens: Tokens, name: Stems, in_full: list[Mention], group: list[Mention]) -> None:
    """Make aliases of all but the main form, which is the full name without titles."""
    has_surname_alone = len(name) > 1 and name[-1:] in [each.name for each in group]
    is_person = has_surname_alone or tokens.has(in_full[0].core_first, traits.GIVEN_NAME)
    bare: list[Mention] = [each for each in in_full if each.stop - each.first == len(name)]
    if bare:
        main = bare[0].first, bare[0].stop
    elif is_person and len(name) > 1:
        # It is never written without a title, so part the title from it.
        main = in_full[0].core_first, in_full[0].core_stop
        for each in in_full:
            _part_title(tokens, each)
    else:
        main = in_full[0].first, in_full[0].stop
    main_stems = tokens.stems_of(main[0], main[1])
    for each in group:
        is_long = each.stop - each.first > 1
        if is_long and not tokens.bind(each.first, each.stop):
            continue
        # "Labour leader Keir Starmer" is two phrases.
        if is_person or (is_long and tokens.tags[each.first - 1] == pos.NOUN):
            tokens.cut_before(each.first)
        # Where a person's name qualifies no noun, what follows is a new phrase or a verb.
        if is_person and tokens.language.adjectives_follow_nouns:
            tokens.cut_before(each.stop)
        if tokens.stems_of(each.first, each.stop) != main_stems:
            tokens.aliases[each.first, each.stop] = main


def _part_title(tokens: Tokens, mention: Mention) -> None:
    first, stop = mention.first, mention.core_first
    mention.first = stop
    tokens.cut_before(stop)
    while stop > first and tokens.has(stop - 1, traits.NAME_LINK):  # "Consistorio de | Ana Ruiz"
        stop -= 1
        tokens.cut_before(stop)
        tokens.usable[stop] = False
    if tokens.count(first, stop, traits.TITLE) == stop - first:
        for at in range(first, stop):
            tokens.usable[at] = False
