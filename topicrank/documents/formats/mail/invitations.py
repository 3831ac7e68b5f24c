"""The description of the event in an invitation, which is in iCalendar (RFC 5545)."""

import re

_FOLD = re.compile(r"\n[ \t]")
_ALARM = re.compile(r"\nBEGIN:VALARM(?:\n(?!END:|BEGIN:).*)*+")  # It is described as "REMINDER".
_DESCRIPTION = re.compile(r'(?i)\nDESCRIPTION(?:;(?:[^":\n]|"[^"\n]*")*+)?:(.*)')
_ESCAPE = re.compile(r"\\([nN,;\\])")
_HOW_TO_JOIN = re.compile(r"(?ms)^-::~[:~]++-$.{0,2000}?^-::~[:~]++-$")  # Google Calendar adds it.


def description(calendar: str) -> str:
    """Each occurrence of an event may repeat it."""
    found = dict.fromkeys(_DESCRIPTION.findall(_ALARM.sub("", _FOLD.sub("", calendar))))
    text = _ESCAPE.sub(lambda escape: "\n" if escape[1] in "nN" else escape[1], "\n\n".join(found))
    return _HOW_TO_JOIN.sub("", text)
