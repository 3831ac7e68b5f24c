"""Pages that a server or a script should have filled in."""

import re

from topicrank.documents.formats import code, html
from topicrank.documents.formats.reading import Reading, words_of
from topicrank.documents.formats.web_page.wording import SiteWording, site_wording
from topicrank.languages.wording import PageWords, words_in_any_language

# {{ title }}, {% if user %}, <%= title %>, ${title}
_PLACEHOLDER = re.compile(
    r"\{{2,3}[^{}\n]{1,100}\}{2,3}|\{%[^{}\n]{1,200}%\}|<%[^<>\n]{1,200}%>|\$\{[\w. ]{1,60}\}"
)
# The markup of a blog engine: [vc_row], [caption width="9"], [/caption].
_SHORTCODE = re.compile(
    r"""(?x) \[ (?: /[a-z][\w-]* | [a-z]++_\w++
      | [a-z][\w-]*+ (?:\s[\w-]++=(?:["“”″'][^"“”″\[\]]{0,500}["“”″']|[^\s\[\]]++))++ \s?/? ) \]"""
)
_SCRIPT = re.compile(r"(?i)<(?:no)?script\b")
_WORDS_TO_A_PLACEHOLDER = 10
_MOST_WORDS_OF_A_SHELL = 12  # A site's name, a title and "Loading".
_LONGEST_SHELL = 600  # characters


def without_placeholders(text: str, reading: Reading) -> str:
    """Drop what is left of a template, and warn if there is little else."""
    placeholders = _PLACEHOLDER.findall(text)
    text = _SHORTCODE.sub("\n\n", _PLACEHOLDER.sub(code.CODE, text)).strip()
    if placeholders and len(words_of(text)) < _WORDS_TO_A_PLACEHOLDER * len(placeholders):
        reading.warn(
            "unfilled_template",
            f"The page is a template, with placeholders such as {placeholders[0]} for its text."
            " Send the page as a browser shows it.",
        )
        return text if words_of(text) else ""
    return text


def without_script_notice(text: str, markup: str, reading: Reading) -> str:
    """Warn of a page whose text only a script would write, and drop its request for scripts."""
    if len(text) > _LONGEST_SHELL or not _SCRIPT.search(markup):
        return text
    # A shell has no text to give its language.
    words = words_in_any_language(PageWords)
    wording = site_wording(PageWords(label=words.label, switch_on=words.switch_on))
    blocks = text.split("\n\n")
    rest = [b for b in blocks if not (wording.script_notice.search(b) or wording.label.match(b))]
    has_sentence = any(block.endswith(".") for block in rest)
    if has_sentence or len(words_of(" ".join(rest))) > _MOST_WORDS_OF_A_SHELL:
        return text
    if not _is_a_shell(markup, wording):
        return text
    reading.warn(
        "unfilled_template",
        "The page's text is written by a script, and scripts are not run."
        " Save the page from a browser once it has loaded.",
    )
    return "\n\n".join(rest)


def _is_a_shell(markup: str, wording: SiteWording) -> bool:
    """Whether a page with next to no text asks for scripts, or shows nothing but "Loading"."""
    page = html.parse(markup)
    notices = " ".join(node.text() for node in page.css("noscript"))
    shown = html.text_of(html.visible_body(page))
    asks = wording.script_notice.search(" ".join(f"{notices} {shown}".split()))
    return bool(asks or not shown or wording.label.match(shown))
