"""What a transcript holds beside the speech: its speakers' labels, and notes of sounds.

Both the subtitles' reader and the cleaning of plain text use these rules.
"""

import re
from collections import Counter
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from topicrank.languages.wording import SpeechWords, words_in

_TIME = r"[\[(]?(?:\d[\d/.-]{5,9},?\ )?\d\d?(?::\d\d?){1,2}(?:[.,]\d+)?(?:\s?[AP]M)?[\])]?"
# "Ada:", "[0:12] Ada (host):", or "Ada  0:12" on a line of its own.
_LABEL = re.compile(
    rf"""(?x) [ \t]*+ (?:[-–*•][ ]|>>[ ]?)? (?:{_TIME}[ \t–-]{{1,4}})?
    \[? (?P<name> [^\W\d_] [\w.'’,|&-]*+ (?:[ ](?!\d+:\d)[\w.'’,|&-]++){{0,5}}+ ) \]?
    (?: [ ]\( [^\n():]{{1,40}} \) )?
    (?: (?:[ \t]{{1,8}}{_TIME})? [ ]? : (?![\d/:]) [^\S\n]*+ (?:{_TIME}[ ])?
      | [ \t–-]{{1,8}} {_TIME} [ \t]*+ (?=\n) )"""
)
# "Ada — Welcome back."
_DASHED_LABEL = re.compile(
    rf"""(?x) [ \t]*+ (?:[-–*•][ ])? (?:{_TIME}[ \t–-]{{1,4}})?
    (?P<name> [^\W\d_] [\w.'’-]*+ (?:[ ]\w[\w.'’-]*+){{0,4}}+ )
    (?: [ ]\( [^\n()]{{1,40}} \) )? (?: [ ]?— | [ ][–-][ ] ) [ ]*+"""
)
_SENTENCE = re.compile(r"\s*+(?:\S++ ){3}(?:.*[.!?…]|(?:\S++ ){4})")
_LAST_HEADING = re.compile(r"\n\n.{1,50}(?<![.!?…])\Z")
_FULL_NAME = re.compile(r"(?:[A-ZÀ-Ý][a-zà-ÿ]++[ -]){1,2}[A-ZÀ-Ý][a-zà-ÿ]++")
_BEFORE_A_CAPITAL = re.compile(r"([^:]*+):\s*+[¿¡A-ZÀ-Ý]")
_LONGEST_LABEL = 70  # characters
_OPENING = 3000  # characters, in which a transcript with dashes has its first label
_START_OF_TURN = 300  # characters, in which to look for signs of conversation


class Speech:
    """One language's patterns."""

    def __init__(self, words: SpeechWords) -> None:
        self.conversation = re.compile(rf"\?|\b(?:{words.conversation})\b")
        self.reply = re.compile(rf"{self.conversation.pattern}|!|\.\.\.|\b(?:{words.reply})\b")
        self.not_a_speaker = re.compile(words.not_a_speaker, re.IGNORECASE)
        self.field = re.compile(rf"(?i)\b(?:{words.field})\b")
        self.person = re.compile(rf"(?i)\b(?:{words.person})\b|^(?:{words.given_name})\b")
        self.in_a_name = re.compile(words.in_a_name)
        self.background = re.compile(rf"(?i)\b(?:{words.background})\b")
        self.sound = (
            rf"(?i:(?:[\w-]{{1,20}} ){{0,2}}(?:{words.sound})(?: [\w:.-]{{1,20}}){{0,2}}\.?)"
        )
        """What stands between the brackets of "[audience laughs]"."""

    def is_person(self, label: str) -> bool:
        """As "Guest 2" and "Dr Orr" are, and "Customer Feedback" is not."""
        found = self.person.search(label)
        return bool(found and not self.field.search(label, found.end()))

    def is_name(self, label: str) -> bool:
        return (
            label[0].isupper()
            and all(not word.islower() or self.in_a_name.fullmatch(word) for word in label.split())
            and not self.not_a_speaker.fullmatch(label)
        )


@cache
def speech_in(language: str) -> Speech:
    return Speech(words_in(language, SpeechWords))


class Label(NamedTuple):
    start: int
    end: int
    name: str


def speaker_labels(text: str, language: str) -> list[Label]:
    """The labels of a text's speakers, if it is a conversation."""
    labels = _speakers(_labels(text, ":", _LABEL), text, language)
    opening = text[:_OPENING]
    for dash in ("—", "–", " - "):
        if not labels and dash in opening and _labels(opening, dash, _DASHED_LABEL):
            labels = _speakers(_labels(text, dash, _DASHED_LABEL), text, language)
    return labels


def _speakers(labels: list[Label], text: str, language: str) -> list[Label]:
    """A glossary's labels do not recur. Those of a form or a comparison do, but they name no one,
    and what follows them seldom asks a question or says "I"."""
    if len({label.name for label in labels}) == len(labels):
        return []
    speech = speech_in(language)
    labels = [label for label in labels if speech.is_name(label.name)]
    turns = Counter(label.name for label in labels)
    if len(turns) < 2:
        return []
    ends = [*(label.start for label in labels[1:]), len(text)]
    said = {
        label: text[label.end : min(end, label.end + _START_OF_TURN)].lower()
        for label, end in zip(labels, ends, strict=True)
    }
    regular = [label for label in labels if turns[label.name] > 1]
    conversing = sum(bool(speech.conversation.search(turn)) for turn in said.values())
    replying = sum(bool(speech.reply.search(said[label])) for label in regular)
    if conversing < max(2, len(labels) / 6) or replying < max(2, len(regular) / 3):
        people = _people_in_turn(regular, said, speech) if regular else set()
        return [label for label in labels if label.name in people]
    # One who speaks only once is named in the same way as the others, and does not define a term.
    styles = {_style(label.name) for label in regular}
    return [
        label
        for label in labels
        if turns[label.name] > 1
        or (_style(label.name) in styles and speech.reply.search(said[label]))
    ]


def _people_in_turn(regular: list[Label], said: dict[Label, str], speech: Speech) -> set[str]:
    """The names that take turns to say sentences, if they are people's.

    Where none is surely a person's, they must be full names with three turns each, and with no
    headings between them, as a comparison has.
    """
    recurring = {label.name for label in regular}
    labels = [
        label
        for label in said
        if speech.is_person(label.name)
        or (label.name in recurring and not speech.field.search(label.name))
    ]
    turns = Counter(label.name for label in labels)
    changes = sum(one.name != other.name for one, other in pairwise(labels))
    sentences = sum(bool(_SENTENCE.match(said[label])) for label in labels)
    if changes < max(3, len(labels) / 3) or sentences < len(labels) / 2:
        return set()
    if any(map(speech.is_person, turns)):
        return set(turns)
    are_names = all(_FULL_NAME.fullmatch(name) and turns[name] > 2 for name in turns)
    has_headings = any(_LAST_HEADING.search(said[label].strip()) for label in labels[:-1])
    return set(turns) if are_names and not has_headings else set()


def caption_speakers(lines: list[str], speech: Speech) -> dict[str, str]:
    """The speakers in captions, which are known to be speech, by what stands before the colon."""
    turns = Counter([line.partition(":")[0] for line in lines if ":" in line])
    names = {head: label["name"] for head in turns if (label := _LABEL.fullmatch(head + ":"))}
    names = {head: name for head, name in names.items() if not speech.not_a_speaker.fullmatch(name)}
    labelled = sum(turns[head] for head in names)
    # A meeting's program labels every line, with whatever name each person has typed.
    if labelled > max(len(names), 0.8 * len(lines)):
        return names
    names = {head: name for head, name in names.items() if speech.is_name(name)}
    # Otherwise a name must recur, be in capitals, or be one of several that open most sentences.
    opening: set[str] = set()
    if len(names) > 1 and labelled > len(lines) / 2:
        opening = {found[1] for found in map(_BEFORE_A_CAPITAL.match, lines) if found}
    return {
        head: name
        for head, name in names.items()
        if turns[head] > 1 or name.isupper() or head in opening
    }


def _labels(text: str, mark: str, pattern: re.Pattern[str]) -> list[Label]:
    """Only the lines with the mark near their start are looked at."""
    labels = []
    at = text.find(mark)
    while at >= 0:
        start = text.rfind("\n", 0, at) + 1
        if at - start <= _LONGEST_LABEL and (match := pattern.match(text, start)):
            labels.append(Label(start, match.end(), match["name"]))
        end = text.find("\n", at)
        at = text.find(mark, end) if end > 0 else -1
    return labels


def _style(name: str) -> tuple[bool, bool]:
    return name.isupper(), " " in name
