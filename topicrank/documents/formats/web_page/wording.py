"""The words in which a site speaks to its reader, as patterns."""

import re
from functools import cache

from topicrank.languages.wording import PageWords

_NAME = r"(?-i:[A-ZÁÄÍÓÖÚÜ])[\w.’'-]*+"


class SiteWording:
    def __init__(self, words: PageWords) -> None:
        self.label = re.compile(rf"(?i)\W*+(?:{words.label})\W*+$")
        self.byline = re.compile(
            rf"(?i)(?:{words.by}) {_NAME}(?:(?: (?:{words.name_particle})){{0,2}} {_NAME}){{1,2}}"
            rf"(?:$|,| [|·&]| (?:{words.conjunction}) {_NAME})"
        )
        self.credit = re.compile(
            rf"^(?:Copyright )?©|(?:^|[.(|/] ?)(?:©|(?=[A-Z])(?i:{words.credit}) ?:)"
            r"(?:\W*+(?:[^\Wa-z]\S*+|[a-z]{2,3}\b\S*+)){1,8}\W*+$"
        )
        self.pointer = re.compile(rf"(?i)\W*+(?:{words.pointer})\b")
        self.appeal = re.compile(rf"(?i)\b(?:{words.appeal})")
        self.consent = re.compile(rf"(?i)\b(?:{words.consent})")
        self.script_notice = re.compile(
            rf"(?i)\b(?:{words.switch_on}).{{0,40}}javascript"
            rf"|javascript.{{0,40}}\b(?:{words.switch_on})"
        )


site_wording = cache(SiteWording)
