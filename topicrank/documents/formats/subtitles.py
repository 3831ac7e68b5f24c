"""What is said in WebVTT and SRT subtitles."""

import re
from collections.abc import Iterator
from html import unescape
from itertools import pairwise

from topicrank.documents.formats.reading import Reading
from topicrank.errors import InvalidInput
from topicrank.transcripts import Speech, caption_speakers, speech_in

_TIMES = re.compile(r"\n[ \t]*+\d[\d:.,]*+[ \t]*+--?>[ \t]*+(?:\d+:.*|(?=\n))")
_VTT_COMMENT = re.compile(r"\n\n(?:NOTE|STYLE|REGION)(?!\S).*+(?:\n(?!.*-->).++)*+")
_VOICE = re.compile(r"(<v[ .][^<>\n]*>)")
_MARKUP = re.compile(
    r"<(?:/?(?i:[bciusv]|font|lang|ruby|rt|span|em|strong)(?:[ .][^<>\n]*)?|[\d:.]+)>"
    r"|\{(?:\\|[yY]:)[^{}\n]*\}"
)
# A bracket that is left open must not take in the speech up to the next one.
_SQUARE_BRACKETS = re.compile(r"\[[^\[\]\n]{0,80}(?:(?<![.!?])\n[^\[\]\n]{0,40})?\]")
_ROUND_BRACKETS = re.compile(r"\(([^()\n]{1,60}(?:\n[^()\n]{1,40})?)\)")
_STARS = re.compile(r"\*(?<![\w*]\*)(?!\*) ?([^\W\d][^*\n]{1,60})\*(?![\w*])")  # Not "f***".
_SENTENCE_END = re.compile(r"(?:\A|[.!?…:\])][“«]?[\"'’”» ]*)[\s>–-]*\Z")
_DASH = re.compile(r"(?:[-–](?!\d)|>>+) ?")
_NEXT_CUE = "\n\f"
_LONGEST_SOUND = 6  # words
_MOST_ROLLED = 4  # lines of one cue that the next shows again


def read(subtitles: str, reading: Reading) -> str:
    """Cues are cut to fit the screen, so they run on until another person speaks."""
    cues = _without_markup(_NEXT_CUE.join(_cues(subtitles))).split(_NEXT_CUE)
    said = "\n".join(_new_lines(cues))
    speech = speech_in(reading.language_of(said))
    said = _SQUARE_BRACKETS.sub("", said)
    for marks in (_ROUND_BRACKETS, _STARS):
        said = marks.sub(lambda found: "" if _is_sound(found, speech) else found[0], said)
    turns = (" ".join(turn.split()) for turn in _turns(_lines(said), speech))
    return "\n\n".join(filter(None, turns))


def _cues(subtitles: str) -> list[str]:
    """The text between one cue's times and the next cue's, less that cue's number or name."""
    text = "\n" + "\n".join(subtitles.splitlines()) + "\n"
    is_vtt = text.lstrip().startswith("WEBVTT")
    head, *cues = _TIMES.split(_VTT_COMMENT.sub("\n", text) if is_vtt else text)
    if not cues and head.strip() not in ("", "WEBVTT"):
        raise InvalidInput("The subtitles have no cue times. Send VTT or SRT, or name them .txt.")
    # WebVTT's header ends at its first empty line.
    cues.insert(0, "\n\n" + head.lstrip().partition("\n\n")[2] if is_vtt else head)
    for at, cue in enumerate(cues[:-1]):
        rest, _, last = (cue if is_vtt else cue.rstrip()).rpartition("\n")
        if last.strip().isdigit() or (is_vtt and rest.endswith("\n")):
            cues[at] = rest
    return cues


def _without_markup(cues: str) -> str:
    """A dash takes the place of the tag that names a new voice."""
    pieces = _VOICE.split(cues)
    voices = pieces[1::2]
    pieces[1::2] = ["" if old == new else "\n-\n" for old, new in pairwise(["", *voices])]
    cues = _MARKUP.sub("", "".join(pieces).replace("</v>", "").replace("<br>", "\n"))
    cues = unescape(cues)
    for blank in "♪♫\xa0\u202f":
        cues = cues.replace(blank, " ")
    return cues


def _new_lines(cues: list[str]) -> list[str]:
    """Each line once, though rolling captions show it again at the top of the next cue."""
    said: list[str] = []
    for cue in cues:
        lines = _lines(cue)
        if lines and lines[0] in said[-_MOST_ROLLED:]:
            rolled = (n for n in range(_MOST_ROLLED, 0, -1) if said[-n:] == lines[:n])
            del lines[: next(rolled, 0)]
        said += lines
    return said


def _lines(text: str) -> list[str]:
    return [*filter(None, map(str.strip, text.split("\n")))]


def _is_sound(brackets: re.Match[str], speech: Speech) -> bool:
    """Round brackets and stars may also hold speech, above all inside a sentence."""
    inside = " ".join(brackets[1].split())
    if re.fullmatch(speech.sound, inside):
        return True
    if inside.count(" ") >= _LONGEST_SOUND or inside.endswith((".", "!", "?")):
        return False
    text, (start, end) = brackets.string, brackets.span()
    before, after = text[max(start - 10, 0) : start], text[end : end + 3]
    if before[-1:] in "\n" and after[:1] in "\n" and speech.background.search(inside):
        return True
    is_stressed = brackets[0][0] == "*" and after[:1] not in " \n"  # "*Never*, he said."
    return bool(_SENTENCE_END.search(before)) and not (is_stressed or after.strip()[:1].islower())


def _turns(lines: list[str], speech: Speech) -> Iterator[str]:
    """Join the lines of each speaker's turn, without the dashes and labels that mark it."""
    speakers = caption_speakers(lines, speech)
    turn: list[str] = []
    speaker = ""
    for line in lines:
        is_new = False
        head, colon, rest = line.partition(":")
        if colon and head in speakers:
            is_new, speaker, line = speakers[head] != speaker, speakers[head], rest.lstrip()
        elif line[0] in "-–>" and (dash := _DASH.match(line)):
            is_new, speaker, line = True, "", line[dash.end() :]
        if is_new:
            yield " ".join(turn)
            turn = []
        turn.append(line)
    yield " ".join(turn)
