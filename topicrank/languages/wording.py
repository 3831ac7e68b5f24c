"""The words by which readers tell a document's own text from what surrounds it.

A language's are the `WORDING` of its module `documents`, which is imported on first use. Each
field is a regular expression in lower case. A line break in one, with its indent, is nothing.
"""

import re
from functools import cache
from importlib import import_module
from typing import NamedTuple, TypeVar

from topicrank.languages import all_languages


class MailWords(NamedTuple):
    reply_prefix: str = ""
    """Before a subject."""
    sender_label: str = ""
    subject_label: str = ""
    other_label: str = ""
    """Of the headers that a reply or a forward quotes."""
    quote_rule: str = ""
    """The line above those headers."""
    quote_opening: str = ""
    quote_closing: str = ""
    """The two ends of "On Monday, Ada wrote:"."""
    weekday: str = ""
    greeting: str = ""
    sign_off: str = ""
    thanks: str = ""
    """How those sign-offs begin that may as well stand in the middle of a message."""
    farewell: str = ""
    """Whole sentences that close a letter."""
    announcement: str = ""
    """Words that say that an address or a list is to come."""
    name_link: str = ""
    """The small words inside a name, or between two."""
    postscript: str = ""
    in_a_signature: str = ""
    """Words of a job title, a company's name or an address."""
    contact_label: str = ""
    """Before a colon in a signature."""
    sentence_word: str = ""
    """Words that a sentence has, and a signature's line does not."""
    stock_sentence: str = ""
    """Whole sentences that a program or a custom adds."""
    small_print: str = ""
    """Anywhere in a sentence that a company adds below a signature."""
    small_print_stem: str = ""
    """Plain strings, which are quick to look for. Such a sentence has at least one."""
    personal: str = ""
    """Words that it does not have, and the writer's own may."""
    notice_stem: str = ""
    """Plain strings, which are quick to look for. A legal notice has at least one."""
    this_message: str = ""
    notice_sign: str = ""
    """The formulas of a legal notice. It has several."""
    notice_word: str = ""
    """With those formulas, these tell its sentences from any others in the paragraph."""
    picture_text: str = ""
    """How a program's description of a picture begins."""
    points_to_html: str = ""
    """In a plain version that only says where to find the real one."""


class PaperWords(NamedTuple):
    # Labels, which stand over a part or run into it.
    abstract: str = ""
    keywords: str = ""
    classes: str = ""
    """Subject codes, and how to cite."""
    references: str = ""
    statement: str = ""
    """Acknowledgements, funding, the authors' lives and so on."""
    contents: str = ""
    caption: str = ""
    """What is followed by a figure's or a table's number."""
    division: str = ""
    """What is followed by a chapter's number or an appendix's letter."""

    # Wordings, which may be anywhere in a block.
    statement_wording: str = ""
    """What a statement says, and a section that only shares its heading does not."""
    imprint: str = ""
    """What only a licence or a note on the authors says."""
    imprint_hint: str = ""
    """What they often say, but so may any text."""
    cover: str = ""
    """What a cover says about the kind of document, and whom it is by and for."""
    organisation: str = ""
    organisation_link: str = ""
    """What follows such a word in a name: "of"."""
    venue: str = ""
    publication: str = ""
    """Other words that a list of works has, and a list of clients or projects does not."""
    stamp: str = ""
    """What a scanner or an archive prints on a page."""
    name_particle: str = ""
    """The small words in a list of people."""
    conjunction: str = ""
    """Before the last author of a citation."""
    biography: str = ""
    """The verb after an author's name, in a note on their life."""
    genre: str = ""
    """What a journal prints above a title."""
    introduction: str = ""
    first_page: str = ""
    """Words that, with a capital, suggest that a first page is a paper's."""


class PageWords(NamedTuple):
    label: str = ""
    """The whole of a block that says nothing."""
    by: str = ""
    conjunction: str = ""
    """The words before an author's name, and between two names."""
    credit: str = ""
    """The word before the colon of a credit."""
    pointer: str = ""
    """The start of a block that leads to other pages."""
    appeal: str = ""
    """Anywhere in a request to the reader."""
    consent: str = ""
    """The start of a word in a notice about cookies."""
    switch_on: str = ""
    """The start of a word beside "JavaScript", in a request to allow it."""
    feed_footer: str = ""
    """The line that a blog adds to each entry of its feed."""


class SpeechWords(NamedTuple):
    conversation: str = ""
    """Words that people say to each other, and a form or a glossary does not."""
    reply: str = ""
    """Weaker signs of the same."""
    not_a_speaker: str = ""
    """Other labels before a colon."""
    field: str = ""
    """Words in the labels of a form, which are no one's name."""
    person: str = ""
    """A role or a title."""
    given_name: str = ""
    """Common ones, but for those that are also words, places or products."""
    in_a_name: str = ""
    sound: str = ""
    background: str = ""
    """Words that name a sound in "(soft music)", but may as well be spoken."""


class ProgramWords(NamedTuple):
    """What a spreadsheet or a word processor writes in its user's language, whatever the text's."""

    true: str = ""
    false: str = ""
    subtotal: str = ""
    total: str = ""
    """The label of a row. A subtotal's is one anywhere, and a total's only in the last rows."""
    survey: str = ""
    survey_choice: str = ""
    """What SurveyMonkey and Qualtrics write in the row under the header, in letters only."""
    contents_style: str = ""
    """Without spaces or numbers."""
    prompt: str = ""
    """The first word of a placeholder."""

    # The names of columns, without spaces, accents or a plural. The clearest come first.
    title: str = ""
    id: str = ""
    preferred: str = ""
    alternative: str = ""
    hidden: str = ""
    broader: str = ""
    narrower: str = ""
    related: str = ""
    deprecated: str = ""
    language: str = ""


class Wording:
    def __init__(self, *own: tuple[str, ...], borrowed: dict[str, list[type]]) -> None:
        """`borrowed` has, by language, the kinds of its words that this one's documents carry."""
        self.own = {type(words): words for words in own}
        self.borrowed = borrowed


Words = TypeVar("Words", MailWords, PaperWords, PageWords, SpeechWords, ProgramWords)

NEUTRAL = Wording(borrowed={"en": [MailWords, PaperWords, PageWords, SpeechWords]})
"""Programs, publishers and sites write English into documents of every language."""

_NOTHING = "(?!)"


@cache
def words_in(code: str, kind: type[Words]) -> Words:
    """One language's words of a kind, with the foreign ones that its documents carry."""
    borrowed: dict[str, list[type]] = _wording(code).borrowed
    return _joined([code, *(lender for lender in borrowed if kind in borrowed[lender])], kind)


@cache
def words_in_any_language(kind: type[Words]) -> Words:
    """Only for where no text gives a language, as in a table's header."""
    return _joined(list(all_languages()), kind)


def _wording(code: str) -> Wording:
    name = f"{__package__}.{code}.documents"
    try:
        wording: Wording = import_module(name).WORDING
    except ModuleNotFoundError as error:
        if not name.startswith(str(error.name)):  # The module is there, and has a fault.
            raise
        return NEUTRAL
    return wording


def _joined(codes: list[str], kind: type[Words]) -> Words:
    fields = zip(*(_wording(code).own.get(kind, kind()) for code in codes), strict=True)
    return kind(*(re.sub(r"\n *", "", "|".join(filter(None, each))) or _NOTHING for each in fields))
