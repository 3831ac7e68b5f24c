"""The e-mail words of a message's languages, as patterns. Most are matched in lower case."""

import re
from functools import cache

from topicrank.languages import language_codes
from topicrank.languages.wording import MailWords, languages_in, own_words, words_in


class Patterns:
    def __init__(self, words: MailWords) -> None:
        self._prefixes = re.compile(
            rf"(?i)(?: *(?:{words.reply_prefix}) ?:| *\[[^\] ]*\](?=.))*+ *"
        )
        self.picture = re.compile(
            r"(?i)\[(?:cid:|signature_\d|https?://|[\w.-]{1,80}\.(?:png|jpe?g|gif|tiff?|bmp|heic|webp)(?=\])"
            rf"|{words.picture_text})[^\[\]]{{0,300}}\]"
        )
        self.points_to_html = re.compile(words.points_to_html)
        self.header = re.compile(
            rf"\*?(?:(?P<sender>{words.sender_label})|(?P<subject>{words.subject_label})"
            rf"|(?P<other>{words.other_label}))\s?:\*?(?:\s+|$)"
        )
        self.opening = re.compile(
            rf"(?P<header>{self.header.pattern})"
            rf"|(?P<rule>[-_ ]*+(?:{words.quote_rule})[-_\s:]*$|[-_=*]{{10,}}$)"
            rf"|(?P<attribution>(?:{words.quote_opening}) )"
            rf"|(?P<greeting>(?:{words.greeting})(?!\w))"
            rf"|(?P<sign_off>(?:(?:{words.sign_off})\b[\s,.!]*(?:(?:{words.sign_off_link}) *)?)"
            r"{1,3}|--$)"
        )
        self.regards = re.compile(words.regards)
        self.thanks = re.compile(words.thanks)
        self.farewell = re.compile(rf"(?:^|[.!?] )(?:{words.farewell})[ .,!]*$")
        self.announcement = re.compile(rf"\b(?:{words.announcement})\b|:$")
        self.attribution = re.compile(rf".{{5,250}}(?:{words.quote_closing})\s?:")
        self.day = re.compile(rf"\w+ (?:\d|\w+ \d|{words.weekday})")
        self._name_link = re.compile(f"&|{words.name_link}")
        self.contact = re.compile(
            rf"\w@\w|www\.|https?://|\d(?:[ ().-]*\d){{4}}|\b(?:{words.in_a_signature})\b"
        )
        self.not_a_signature = re.compile(
            rf"^(?:(?:{words.postscript})\b|[-•*] |\d+[.)] )|[?!:]$"
            rf"|(?<!\S)(?:{words.sentence_word})(?=[ '’])"
            rf"|^(?![\w ]*\b(?:{words.contact_label}|{words.in_a_signature}))[\w ]{{4,30}}:\s"
        )
        self.stock_sentence = re.compile(rf"(?:{words.stock_sentence}|{words.farewell})[ .,!]*")
        self.small_print = re.compile(rf"\b(?:{words.small_print})")
        self.personal = re.compile(rf"^(?:{words.postscript})\b|\?|\b(?:{words.personal})\b")
        self.small_print_stems = words.small_print_stem.split("|")
        self.after_a_message = re.compile(
            rf"[-_=*]{{2}}|\*?(?:{words.sender_label})\s?:|(?:{words.quote_opening}) .*\d[:h]\d\d"
            rf"|(?:{words.quote_rule}|{words.postscript})\b"
        )
        stops = "".join(rf"(?<!\b{re.escape(each)}\.)" for each in words.abbreviation.split("|"))
        self.sentence_break = re.compile(rf"(?<=[.!?])\n|(?:(?<=[.!?]){stops}\s+|\n)(?=[¿¡A-ZÀ-Ý])")
        self.notice_stems = words.notice_stem.split("|")
        self.this_message = re.compile(words.this_message)
        self.notice_sign = re.compile(words.notice_sign)
        self.notice_word = re.compile(words.notice_word)

    def bare_subject(self, subject: str) -> str:
        """Without "Re:" or a list's tag."""
        return self._prefixes.sub("", subject, count=1)

    def is_name(self, text: str) -> bool:
        words = [word for word in text.split() if not self._name_link.fullmatch(word)]
        return 0 < len(words) <= 4 and all(word[0].isupper() for word in words)


@cache
def patterns_in(language: str, *others: str) -> Patterns:
    return Patterns(words_in(language, MailWords, *others))


def other_languages(text: str, language: str) -> set[str]:
    """Those that have left a trace in a message, beside the language of its text.

    A program quotes headers in its user's language, and a thread may be in several.
    """
    # A trace may also follow a quote's mark, an address, or the same words in English.
    lines = "\n" + text.replace(">", "\n").replace("/", "\n").replace("|", "\n")
    traces = _foreign_traces(language)
    if not _at_line_start(*traces.values()).search(lines):
        return set()
    return {code for code, trace in traces.items() if _at_line_start(trace).search(lines)}


@cache
def _foreign_traces(language: str) -> dict[str, str]:
    known = languages_in(language, MailWords)
    return {
        each: own_words(each, MailWords).trace for each in language_codes() if each not in known
    }


@cache
def _at_line_start(*traces: str) -> re.Pattern[str]:
    # A line that goes on with a sentence is ruled out at once.
    return re.compile(rf"\n(?![a-z\n])[ \t*]*+(?:{'|'.join(traces)})", re.DOTALL)
