"""The mentions of one name: "Sir Keir Starmer", "Keir Starmer", "Starmer"."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace

from topicrank.text import words
from topicrank.text.tags import LAST_NOMINAL, Tag
from topicrank.text.terms.draft import Draft, Span

Name = tuple[int, ...]
"""Stems."""

_LONGEST = 12  # tokens
_PROPN = Tag.PROPN.value


@dataclass(slots=True)
class Mention:
    first: int
    stop: int
    core: Span
    """Without titles before it, or a company's legal form after it."""
    name: Name
    """The core's stems."""


def merge_names(draft: Draft) -> None:
    """Bind each name, and make its shorter and titled forms aliases of it."""
    mentions: defaultdict[Name, list[Mention]] = defaultdict(list)
    runs = list(_capitalised_runs(draft))
    in_long_names = {
        stem for first, stop in runs if stop - first > 1 for stem in draft.stems[first:stop]
    }
    if not in_long_names:
        return
    lone_names = {draft.stems[first] for first, stop in runs if stop - first == 1}
    for first, stop in runs:
        may_merge = draft.stems[first] in in_long_names or draft.has(first, words.ALL_CAPS)
        if may_merge and stop - first <= _LONGEST and (first, stop) not in draft.aliases:
            mention = _mention(draft, first, stop, lone_names)
            mentions[mention.name].append(mention)
    groups: defaultdict[Name, list[Mention]] = defaultdict(list)
    full_names = _full_names(draft, mentions)
    for name, its_mentions in mentions.items():
        for _ in range(2):  # "Pen" stands for "Le Pen", and that for "Marine Le Pen".
            name = full_names.get(name, name)
        groups[name] += its_mentions
    for name, group in groups.items():
        if len(group) > 1 or group[0].stop - group[0].first > 1:
            _merge(draft, name, mentions[name], group)


def _capitalised_runs(draft: Draft) -> Iterator[Span]:
    """The longest runs of names' words, with whatever is already bound to them."""
    stems, tags, usable = draft.stems, draft.tags, draft.usable
    nominal = [at for at in draft.capitalised if tags[at] <= LAST_NOMINAL and usable[at]]
    # A capital that opens a sentence or stands in a heading is a name's if it is so elsewhere.
    named = {stems[at] for at in nominal if tags[at] == _PROPN}
    named.update([stems[at] for at in nominal if stems[at] not in named and draft.is_name(at)])
    in_name = dict.fromkeys([at for at in nominal if stems[at] in named])  # An ordered set.
    stop = 0
    for first in in_name:
        if first < stop or draft.bound[first]:
            continue
        stop = first + 1
        while draft.bound[stop] or (draft.joined[stop] and stop in in_name):
            stop += 1
        yield first, stop


def _mention(draft: Draft, first: int, stop: int, lone_names: set[int]) -> Mention:
    start, end = first, stop
    if stop - first > 1:
        end -= draft.folded(stop - 1).rstrip(".") in draft.language.legal_forms
        for at in range(first, end - 1):
            if draft.has(at, words.TITLE):
                start = at + 1
        # A title may be linked, as "Secretary of State" is. One that is not listed shows where the
        # surname also stands alone, "Quarterback Tom Brady", or by an article: "le Belge Tom Cox".
        is_linked = not draft.has(start, words.CAPITALISED)
        has_article = draft.tags[first - 1] == Tag.DET and not draft.language.has_title_case
        if is_linked or has_article or draft.stems[end - 1] in lone_names:
            given_names = (at for at in range(start, end - 1) if draft.has(at, words.GIVEN_NAME))
            start = next(given_names, first if is_linked else start)
    return Mention(first, stop, (start, end), tuple(draft.stems[start:end]))


def _full_names(draft: Draft, mentions: dict[Name, list[Mention]]) -> dict[Name, Name]:
    """For each name that stands for another in this text, that other."""
    full_names: dict[Name, Name] = {}
    # By surname or given name: how often each name that it may stand for is mentioned.
    claims: defaultdict[Name, Counter[Name]] = defaultdict(Counter)
    for name in sorted(mentions, key=len):
        if len(name) == 1:
            continue
        first, stop = mentions[name][0].core
        if draft.has(first + 1, words.POSSESSIVE):
            owners = mentions.get(name[:1], [])
            if all(draft.has(each.stop, words.POSSESSIVE) for each in owners):
                claims[name[:1]][name] += 1  # "Alzheimer's" for "Alzheimer's disease"
            continue
        is_person = draft.has(first, words.GIVEN_NAME)
        if is_person and len(name) > 2 and (name[0], name[-1]) in mentions:
            full_names[name] = name[0], name[-1]  # Without the middle name.
            continue
        if not is_person and len(name) > 2 and name[-2:] in mentions:
            if draft.has(stop - 2, words.GIVEN_NAME) and not draft.has(stop - 3, words.NAME_LINK):
                full_names[name] = name[-2:]  # "Apple's boss Tim Cook"
            continue
        count = len(mentions[name])
        if is_person:
            claims[name[:1]][name] += count
            if len(name) > 2:
                claims[name[1:]][name] += count  # "Le Pen", "von der Leyen"
        if is_person or _may_be_person(draft, mentions[name], mentions.get(name[-1:], [])):
            claims[name[-1:]][name] += count
    full_names |= _spelled_out(draft, mentions)
    for short, claimants in claims.items():
        if short in mentions and not _has_article(draft, mentions[short]):
            (best, most), *others = claimants.most_common(2)
            if not others or most > others[0][1]:
                full_names.setdefault(short, best)
    return full_names


def _spelled_out(draft: Draft, mentions: dict[Name, list[Mention]]) -> dict[Name, Name]:
    """Acronyms that the text does not define, but whose name it also writes: "U.S."."""
    acronyms = {
        name: draft.folded(first.core[0]).replace(".", "")
        for name, (first, *_) in mentions.items()
        if len(name) == 1 and draft.is_acronym(first.core[0])
    }
    if not acronyms:
        return {}
    by_initials: dict[str, Name] = {}
    for name, (first, *_) in mentions.items():
        if len(name) > 1 and not draft.has(first.core[0], words.GIVEN_NAME | words.ALL_CAPS):
            capitals = (at for at in range(*first.core) if draft.has(at, words.CAPITALISED))
            initials = "".join(draft.folded(at)[0] for at in capitals)
            # Two letters match by chance, as with a person's initials.
            if len(initials) > 2 or draft.tags[first.first - 1] == Tag.DET:
                by_initials.setdefault(initials, name)
    return {name: by_initials[each] for name, each in acronyms.items() if each in by_initials}


def _may_be_person(draft: Draft, full: list[Mention], short: list[Mention]) -> bool:
    """Tell "Keir Starmer" from "New Mexico", "the White House" and "Bank of Canada"."""
    first, stop = full[0].core
    not_personal = words.ALL_CAPS | words.HAS_DIGIT | words.NAME_HEAD | words.NAME_LINK
    return (
        bool(short)
        and stop - first <= 3
        and not draft.has(stop - 1, words.STANDALONE)
        and all(
            draft.tags[at] == Tag.PROPN and not draft.has(at, not_personal)
            for at in range(first, stop)
        )
        and not _has_article(draft, full)
    )


def _has_article(draft: Draft, mentions: list[Mention]) -> bool:
    """Whether most mentions follow an article, as people's names do not."""
    with_article = sum(
        draft.tags[each.first - 1] == Tag.DET
        and each.first == each.core[0]
        and not draft.continues_phrase(each.stop)  # "the Trump administration"
        for each in mentions
    )
    return 2 * with_article > len(mentions)


def _merge(draft: Draft, name: Name, in_full: list[Mention], group: list[Mention]) -> None:
    """Make aliases of all but the main form, which is the full name without titles."""
    is_person = draft.has(in_full[0].core[0], words.GIVEN_NAME) or any(
        each.name == name[-1:] != name for each in group
    )
    main = next((each.core for each in in_full if each.core == (each.first, each.stop)), None)
    if main is None and is_person and len(name) > 1:
        # It is never written without a title, so part the title from it.
        main = in_full[0].core
        for each in in_full:
            _part_title(draft, each)
        group = [replace(each, first=each.core[0]) if each.name == name else each for each in group]
    main = main or (in_full[0].first, in_full[0].stop)
    main_stems = draft.stems[main[0] : main[1]]
    for each in group:
        span = each.first, each.stop
        if each.stop - each.first > 1 and not draft.bind(*span):
            continue
        # "Labour leader Keir Starmer" is two phrases.
        if is_person or (each.stop - each.first > 1 and draft.tags[each.first - 1] == Tag.NOUN):
            draft.cut_before(each.first)
        # Where a person's name qualifies no noun, what follows is a new phrase or a verb.
        if is_person and draft.language.adjectives_follow_nouns:
            draft.cut_before(each.stop)
        if draft.stems[each.first : each.stop] != main_stems:
            draft.aliases[span] = main


def _part_title(draft: Draft, mention: Mention) -> None:
    title = range(mention.first, mention.core[0])
    draft.cut_before(mention.core[0])
    if all(draft.has(at, words.TITLE) for at in title):
        draft.exclude(title)
