"""What is said in WebVTT and SRT subtitles."""

import re
from collections.abc import Iterator
from html import unescape

from topicrank.documents.formats.reading import Reading
from topicrank.errors import InvalidInput

_TIMING = re.compile(r"\s*[\d:]+(?:[.,]\d+)?\s*-->")
_VOICE = re.compile(r"<v[ .][^<>]*>")
_NOT_SPEECH = re.compile(r"<[^<>]*>|\{\\[^{}]*\}|\[[^\[\]]*\]|\([A-Z ]+\)|[♪♫]")
_NEW_SPEAKER = re.compile(r"(?:[-–]|>>+)\s*(?:[A-Z][A-Z .]+:\s)?|[A-Z][A-Z .]+:\s")


def read(subtitles: str, reading: Reading) -> str:
    """Cues are cut to fit the screen, so they run on until another person speaks."""
    lines = subtitles.splitlines()
    if not any(map(_TIMING.match, lines)) and subtitles.strip() not in ("", "WEBVTT"):
        raise InvalidInput("The subtitles have no cue times. Send VTT or SRT, or name them .txt.")
    pieces, previous, voice = [], "", ""
    for line in _cue_lines(lines):
        if (speaker := _VOICE.search(line)) and speaker[0] != voice:
            pieces.append("\n\n")
            voice = speaker[0]
        said = " ".join(unescape(_NOT_SPEECH.sub("", line)).split())
        if not said or said == previous:  # Rolling captions show each line twice.
            continue
        previous = said
        turn = _NEW_SPEAKER.match(said)
        pieces.append("\n\n" + said[turn.end() :] if turn else " " + said)
    return re.sub(r"\n\s+", "\n\n", "".join(pieces)).strip()


def _cue_lines(lines: list[str]) -> Iterator[str]:
    """The lines after a cue's times, up to an empty line or the next cue's number."""
    in_cue = False
    for line, following in zip(lines, [*lines[1:], ""], strict=False):
        if _TIMING.match(line):
            in_cue = True
        elif not line or (line.strip().isdigit() and _TIMING.match(following)):
            in_cue = False
        elif in_cue:
            yield line
