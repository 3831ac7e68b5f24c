"""What a transcript holds beside the speech: its speakers' labels, and notes of sounds.

Both the subtitles' reader and the cleaning of plain text use these rules.
"""

import re
from collections import Counter
from functools import cache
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
_BEFORE_A_CAPITAL = re.compile(r"([^:]*+):\s*+[A-ZÀ-Ý]")
_LONGEST_LABEL = 70  # characters
_START_OF_TURN = 300  # characters, in which to look for signs of conversation


class Speech:
    """One language's patterns."""

    def __init__(self, words: SpeechWords) -> None:
        self.conversation = re.compile(rf"\?|\b(?:{words.conversation})\b")
        self.reply = re.compile(rf"{self.conversation.pattern}|!|\.\.\.|\b(?:{words.reply})\b")
        self.not_a_speaker = re.compile(words.not_a_speaker, re.IGNORECASE)
        self.in_a_name = re.compile(words.in_a_name)
        self.background = re.compile(rf"(?i)\b(?:{words.background})\b")
        self.sound = (
            rf"(?i:(?:[\w-]{{1,20}} ){{0,2}}(?:{words.sound})(?: [\w:.-]{{1,20}}){{0,2}}\.?)"
        )
        """What stands between the brackets of "[audience laughs]"."""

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
    """The labels of a text's speakers, if it is a conversation.

    A glossary's labels do not recur. Those of a form or a comparison do, but what follows them
    seldom asks a question or says "I".
    """
    labels = _labels(text)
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
        return []
    # One who speaks only once is named in the same way as the others, and does not define a term.
    styles = {_style(label.name) for label in regular}
    return [
        label
        for label in labels
        if turns[label.name] > 1
        or (_style(label.name) in styles and speech.reply.search(said[label]))
    ]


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


def _labels(text: str) -> list[Label]:
    """Every label has a colon, so only the lines with one near their start are looked at."""
    labels = []
    colon = text.find(":")
    while colon >= 0:
        start = text.rfind("\n", 0, colon) + 1
        if colon - start <= _LONGEST_LABEL and (match := _LABEL.match(text, start)):
            labels.append(Label(start, match.end(), match["name"]))
        end = text.find("\n", colon)
        colon = text.find(":", end) if end > 0 else -1
    return labels


def _style(name: str) -> tuple[bool, bool]:
    return name.isupper(), " " in name
