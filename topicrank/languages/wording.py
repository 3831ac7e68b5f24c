"""The words by which readers tell a document's own text from what surrounds it.

A language's are the `WORDING` of its module `documents`, which is imported on first use. Each
field is a regular expression in lower case. A line break in one, with its indent, is nothing.
"""

import re
from functools import cache
from importlib import import_module
from typing import NamedTuple, TypeVar

from topicrank.languages import language_codes


class MailWords(NamedTuple):
    trace: str = ""
    """As written. How a line begins that no other language has, such as a quoted header. It
    brings all of these words into a message whose text is in another language."""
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
    sign_off_link: str = ""
    """What stands between a sign-off and its translation."""
    regards: str = ""
    """In a sign-off that needs no comma to show that a name is below it."""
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
    abbreviation: str = ""
    """Plain strings, as written. In small print, the dot after one ends no sentence."""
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
    author_link: str = ""
    """The small words in the name of a cited author, which may be an organisation."""
    citation_start: str = ""
    """As written. How a citation begins, in the styles that are this language's own."""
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
    name_particle: str = ""
    """The small words inside that name."""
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
    alert: str = ""
    """The title of a box in Markdown, if it only gives the box's kind."""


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
    near_a_field: str = ""
    """As written. Columns that are a letter away from one of our fields, and yet no slip for it."""
    language_name: str = ""
    """Plain strings, each a language's code and a name for it."""

    # The names of columns, without spaces, accents or a plural. The clearest come first.
    id: str = ""
    preferred: str = ""
    alternative: str = ""
    hidden: str = ""
    broader: str = ""
    narrower: str = ""
    related: str = ""
    deprecated: str = ""
    language: str = ""


class SpellingWords(NamedTuple):
    """The habits of spelling by which prose is told from names, and a wrap from a line's end."""

    common_noun: str = ""
    """As written. Where a capital is no sign of a name or of a new start. It may take in the word
    before."""
    verb_particle: str = ""
    """Plain strings. Function words that may end a heading."""
    after_a_hanging_hyphen: str = ""
    """The "und" of "Wärme- und Kältetechnik"."""
    own_hyphen: str = ""
    """As written. The words that keep a hyphen at which a line ends. If there are any, all other
    compounds are closed."""
    repeated_hyphen: str = ""
    """How a line begins that repeats such a hyphen."""
    after_a_dot: str = ""
    """What follows a dot within a word, as a country's domain does."""


class Wording:
    def __init__(self, *own: tuple[str, ...], borrowed: dict[str, list[type]]) -> None:
        """`borrowed` has, by language, the kinds of its words that this one's documents carry."""
        self.own = {type(words): words for words in own}
        self.borrowed = borrowed


Words = TypeVar("Words", MailWords, PaperWords, PageWords, SpeechWords, ProgramWords, SpellingWords)

NEUTRAL = Wording(borrowed={"en": [MailWords, PaperWords, PageWords, SpeechWords]})
"""Programs, publishers and sites write English into documents of every language."""

BEFORE_A_DATE = r"\S+(?= \d\d?[./-]\d\d?[./-](?:20)?\d\d\b(?![./-]\d))"
"""Any word before a date in figures, which a signature would take for a telephone number."""

NOTHING = "(?!)"
"""A field for which there are no words."""


@cache
def words_in(code: str, kind: type[Words], *others: str) -> Words:
    """One language's words of a kind, with the foreign ones that its documents carry, and with
    those of any other languages that the document at hand has."""
    return _joined([*languages_in(code, kind), *others], kind)


def languages_in(code: str, kind: type[Words]) -> list[str]:
    """A language, and those from which it borrows this kind of words."""
    borrowed: dict[str, list[type]] = _wording(code).borrowed
    return [code, *(lender for lender in borrowed if kind in borrowed[lender])]


def own_words(code: str, kind: type[Words]) -> Words:
    return _joined([code], kind)


@cache
def words_in_any_language(kind: type[Words]) -> Words:
    """Only for where no text gives a language, as in a table's header."""
    return _joined(language_codes(), kind)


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
    return kind(*(re.sub(r"\n *", "", "|".join(filter(None, each))) or NOTHING for each in fields))
