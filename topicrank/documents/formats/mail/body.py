"""Leave out what surrounds the writer's words: quoted headers, signatures and legal notices.

No rule cuts "from here to the end". Each drops only the lines or sentences that it recognises.
"""

import re

from topicrank.documents.formats.mail.words import any_language as _any
from topicrank.documents.formats.reading import words_of

_SUBJECT_PREFIXES = re.compile(rf"(?i)(?: *(?:{_any('reply_prefix')}) ?:| *\[[^\] ]*\](?=.))*+ *")
# What a program writes in place of a picture, after a link's text, and around signed text.
_PICTURE = re.compile(
    r"(?i)\[(?:cid:|signature_\d|https?://|[\w.-]{1,80}\.(?:png|jpe?g|gif)(?=\])"
    rf"|{_any('picture_text')})[^\[\]]{{0,300}}\]"
)
_LINK_TARGET = re.compile(
    r"<(?:(?:https?://|mailto:|tel:|cid:)[^<>\s]*|[\w .-]{1,80}\.(?i:png|jpe?g|gif|heic|pdf))>"
)
_PGP_ARMOUR = re.compile(
    r"-----BEGIN PGP (?:SIGNED MESSAGE-----(?:\nHash: .*)?"
    r"|SIGNATURE-----[^-]*+(?:-[^-]++)*+-----END PGP SIGNATURE-----)"
)

# These are matched in lower case.
_HEADER = re.compile(
    rf"\*?(?:(?P<sender>{_any('sender_label')})|(?P<subject>{_any('subject_label')})"
    rf"|(?P<other>{_any('other_label')}))\s?:\*?(?:\s+|$)"
)
_OPENING = re.compile(
    rf"(?P<header>{_HEADER.pattern})"
    rf"|(?P<rule>[-_ ]*+(?:{_any('quote_rule')})[-_\s:]*$|_{{10,}}$)"
    rf"|(?P<attribution>(?:{_any('quote_opening')}) )"
    rf"|(?P<greeting>(?:{_any('greeting')})\b)"
    rf"|(?P<sign_off>(?:(?:{_any('sign_off')})\b[\s,.!]*){{1,3}}|--$)"
)
_ATTRIBUTION = re.compile(rf".{{5,250}}(?:{_any('quote_closing')})\s?:")
_TIME_OR_ADDRESS = re.compile(r"\d[:h]\d\d|\w@\w")
_CONTACT_OR_DATE = re.compile(r"[@;\d]")
_DAY = re.compile(rf"\w+ (?:\d|\w+ \d|{_any('weekday')})")
_CONTACT = re.compile(
    rf"\w@\w|www\.|https?://|\d(?:[ ().-]*\d){{4}}|\b(?:{_any('in_a_signature')})\b"
)
_NOT_A_SIGNATURE = re.compile(
    rf"^(?:(?:{_any('postscript')})\b|[-•*] |\d+[.)] )|[?!:]$"
    rf"|(?<!\S)(?:{_any('sentence_word')})(?=[ '’])"
)
_STOCK_SENTENCE = re.compile(rf"(?:{_any('stock_sentence')})[.!]?")
_NOTICE_STEMS = _any("notice_stem").split("|")
_THIS_MESSAGE = re.compile(_any("this_message"))
_NOTICE_SIGN = re.compile(_any("notice_sign"))
_NOTICE_WORD = re.compile(f"{_any('notice_sign')}|{_any('notice_word')}")

_SENTENCE_BREAK = re.compile(r"(?<=[.!?])\n|(?:(?<=[.!?])\s+|\n)(?=[A-ZÀ-Ý])")
_EMPTY_LINES = re.compile(r"\n\n\n+")
_NAME_LINKS = frozenset("and & et de du la le van von der".split())
_FULL_LINE = 55  # characters. A greeting or a sign-off is shorter.
_LONGEST_PART = 40  # lines, of quoted headers or of a notice
_LONGEST_SIGNATURE = 15  # lines with text
_LONGEST_LINE = 12  # words, in a signature
_LONGEST_STOCK_SENTENCE = 250  # characters
_LONGEST_NOTICE = 2500  # characters


def bare_subject(subject: str) -> str:
    """Without "Re:" or a list's tag."""
    return _SUBJECT_PREFIXES.sub("", subject, count=1)


def without_marks(body: str) -> str:
    for sign, mark in (("[", _PICTURE), ("<", _LINK_TARGET), ("PGP", _PGP_ARMOUR)):
        if sign in body:
            body = mark.sub("", body)
    return body


def main_text(body: str, sender: str, subject: str) -> str:
    return _Body(body, sender, subject).main_text()


class _Body:
    """Each `_…_end` method is given a line, and returns the line after the part that starts there.
    If no such part does, it returns the same line."""

    def __init__(self, body: str, sender: str, subject: str) -> None:
        self._lines = body.replace("\xa0", " ").split("\n")
        self._bare = [line.lstrip("> \t").rstrip() for line in self._lines]
        lower = "\n".join(self._bare).lower()
        self._lower = lower.split("\n")
        self._notice_stems = [stem for stem in _NOTICE_STEMS if stem in lower]
        self._subjects = {subject}
        self._senders: set[str] = set()
        self._add_sender(sender)
        self._is_signed = False
        self._has_begun = False  # Whether the message at hand has had any of its own words.

    def main_text(self) -> str:
        kept: list[str] = []
        end, starts_paragraph = 0, True
        for at, line in enumerate(self._lower):
            if at < end:
                continue
            if line and (len(line) < _FULL_LINE or ":" in line or "@" in line or line[0] in "-_"):
                end = self._frame_end(at, kept)
            if line and starts_paragraph and end <= at:
                end = self._notice_end(at, kept)
            if starts_paragraph := end > at or not line:
                kept.append("")
            else:
                kept.append(self._lines[at])
                self._has_begun = True
        return _EMPTY_LINES.sub("\n\n", "\n".join(kept))

    def _frame_end(self, at: int, kept: list[str]) -> int:
        line = self._lower[at]
        if not (opening := _OPENING.match(line)):
            return self._name_end(at) if self._is_sender(line) else at
        rest = self._bare[at][opening.end() :]
        match opening.lastgroup:
            case "header":
                return self._headers_end(at, kept) if opening["sender"] else at
            case "rule":  # Below a rule, the headers may come in any order.
                return self._headers_end(self._next_text(at + 1), kept)
            case "attribution":
                return self._attribution_end(at)
            case "greeting":
                name = rest.strip(" ,!:")
                return at + (not self._has_begun and (not name or _is_name(name)))
        return self._sign_off_end(at, rest)

    def _name_end(self, at: int) -> int:
        """A sender's name may greet, sign, or head a list of other people."""
        if self._lower[at].endswith(","):
            return at + (not self._has_begun)
        if not self._follows_a_stop(at):
            return at
        end = self._signature_end(at)
        return end if any(map(_CONTACT.search, self._lower[at:end])) else at + 1

    def _sign_off_end(self, at: int, rest: str) -> int:
        """`rest` is what follows the words of farewell on their line."""
        line = self._lower[at]
        has_comma = "," in line[: len(line) - len(rest)]
        if not (self._follows_a_stop(at) or self._bare[at][0].isupper() or has_comma):
            return at
        if rest:  # "Thanks, Ada"
            return self._signature_end(at) if has_comma and _is_name(rest) else at
        name = self._next_text(at + 1)
        has_name = name < len(self._lines) and (
            _is_name(re.split(r"[,|(]| [-–] ", self._bare[name])[0].strip("*_-– "))
            or self._is_sender(self._lower[name])
            or (line == "--" and _CONTACT.search(self._lower[name]))
        )
        if not (has_name and self._may_be_signature(name)):
            return at + 1
        end = self._signature_end(name)
        # After "Thanks!" at the top of a message, what looks like a name may be a heading.
        is_sure = line.endswith(",") or end > name + 1 or self._is_sender(self._lower[name])
        return end if is_sure or self._next_text(end) == len(self._lines) else at + 1

    def _headers_end(self, start: int, kept: list[str]) -> int:
        """Quoted headers name a sender and more. "From: Paris" and "To: Lyon" are a journey."""
        values: dict[str, str] = {}
        at = end = start
        is_spaced = False
        while at < min(start + _LONGEST_PART, len(self._lines)):
            if not (header := _HEADER.match(self._lower[at])):
                break
            label = header["other"] or str(header.lastgroup)
            value, stop = self._header_value(at, header.end())
            is_prose = not _CONTACT_OR_DATE.search(value) and _plain_words(value) > 1
            if label in values or (is_prose and label != "subject"):
                break
            values[label], end, at = value, stop, self._next_text(stop)
            # HTML may give each header a paragraph. If it does not, an empty line ends them.
            is_spaced |= len(values) == 1 and at > end
            if at > end and not is_spaced:
                break
        sender = values.get("sender", "")
        if not sender or len(values) < 2 or not ("@" in sender or "subject" in values):
            return start
        self._add_sender(sender)
        self._is_signed = self._has_begun = False
        if (subject := bare_subject(values.get("subject", ""))) not in self._subjects:
            self._subjects.add(subject)
            kept += "", subject
        return end

    def _header_value(self, at: int, offset: int) -> tuple[str, int]:
        """A header's value, and the line after it. A table puts the value below its label."""
        value, stop = self._bare[at][offset:], at + 1
        below = self._next_text(stop)
        if not value and stop < below < len(self._lines) and not _HEADER.match(self._lower[below]):
            value, stop = self._bare[below], below + 1
        for line in self._lower[stop : stop + _LONGEST_PART]:
            if _HEADER.match(line) or not ("@" in line and line.endswith((">", ",", ";", "<"))):
                break
            stop += 1
        return value, stop

    def _attribution_end(self, at: int) -> int:
        """Tell "On 3 May at 9:00, Ada wrote:", which may be wrapped, from "On cost, Ada wrote:"."""
        for end in (at + 1, at + 2):
            line = " ".join(self._lower[at:end])
            if line.endswith(":") and _ATTRIBUTION.fullmatch(line):
                following = self._next_text(end)
                is_quote = "".join(self._lines[following : following + 1]).startswith(">")
                is_dated = is_quote and _DAY.match(line)
                if is_dated or _TIME_OR_ADDRESS.search(self._lower[at]):
                    self._is_signed = self._has_begun = False
                    return end
            if line.endswith((".", "!", "?")):
                break
        return at

    def _signature_end(self, name: int) -> int:
        """A signature runs from a name to its last job title, address or number."""
        self._is_signed = True
        end = at = name + 1
        for _ in range(_LONGEST_SIGNATURE):
            is_attached = at == end and self._next_text(at) == at
            at = self._next_text(at)
            if at == len(self._lines) or not self._may_be_signature(at):
                break
            if _CONTACT.search(self._lower[at]) or (
                is_attached and not _plain_words(self._bare[at])
            ):
                end = at + 1
            at += 1
        return end

    def _may_be_signature(self, at: int) -> bool:
        line = self._lower[at]
        opening = _OPENING.match(line)
        return (
            len(line) < 200
            and sum(map(str.isalpha, line.split())) <= _LONGEST_LINE
            and _plain_words(self._bare[at]) <= (0 if line.endswith(".") else 3)
            and not (opening and opening.lastgroup != "sign_off")
            and not _NOT_A_SIGNATURE.search(line)
        )

    def _notice_end(self, start: int, kept: list[str]) -> int:
        """Drop the stock sentences that open a paragraph, or the sentences of a legal notice."""
        opening = " ".join(self._lower[start : start + 3])
        is_stock = _STOCK_SENTENCE.match(opening, 0, _LONGEST_STOCK_SENTENCE)
        if not (is_stock or self._notice_stems):
            return start
        end = start + 1
        for line in self._lower[end : start + _LONGEST_PART]:
            if not line or (self._lower[end - 1][-1] == "." and _OPENING.match(line)):
                break
            end += 1
        is_notice = self._is_notice(" ".join(self._lower[start:end]))
        if not (is_stock or is_notice):
            return start
        if _STOCK_SENTENCE.fullmatch(first := self._lower[start]) and len(first) < 45:
            return start + 1
        lines = (
            line + (" " if len(line) >= _FULL_LINE and line[-1] != "." else "\n")
            for line in self._bare[start:end]
        )
        sentences = [" ".join(each.split()) for each in _SENTENCE_BREAK.split("".join(lines))]
        others = [each for each in sentences if not _is_stock(each.lower(), is_notice)]
        if others == sentences:
            return start
        kept.append(" ".join(others))
        return end

    def _is_notice(self, paragraph: str) -> bool:
        return (
            any(map(paragraph.__contains__, self._notice_stems))
            and len(paragraph) < _LONGEST_NOTICE
            and bool(_THIS_MESSAGE.search(paragraph))
            and len(set(_NOTICE_SIGN.findall(paragraph))) >= (2 if self._is_signed else 3)
        )

    def _add_sender(self, sender: str) -> None:
        name = words_of(re.split(r"[<\[(]", sender)[0])
        if name and "@" not in sender.partition("<")[0]:
            given_name = name[-1] if "," in sender else name[0]
            self._senders.update((" ".join(name), " ".join(reversed(name)), given_name))

    def _is_sender(self, line: str) -> bool:
        return line.strip("*_-–, ").replace("-", " ") in self._senders

    def _follows_a_stop(self, at: int) -> bool:
        """Whether a line stands alone, and is not the wrapped end of a sentence."""
        return not at or self._lower[at - 1][-1:] in ".!?" or self._lower[at] == "--"

    def _next_text(self, at: int) -> int:
        while at < len(self._lines) and not self._lower[at]:
            at += 1
        return at


def _is_name(text: str) -> bool:
    words = [word for word in text.split() if word not in _NAME_LINKS]
    return 0 < len(words) <= 4 and all(word[0].isupper() for word in words)


def _plain_words(line: str) -> int:
    """The longer words in lower case, of which "Estates and Facilities" has none."""
    return sum(
        word.islower() and word.rstrip(".,").isalpha() for word in line.split() if len(word) > 3
    )


def _is_stock(sentence: str, in_notice: bool) -> bool:
    if in_notice and _NOTICE_WORD.search(sentence):
        return True
    return len(sentence) < _LONGEST_STOCK_SENTENCE and bool(_STOCK_SENTENCE.fullmatch(sentence))
