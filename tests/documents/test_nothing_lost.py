"""Body text comes out wherever it is put, among all that the rules for dropping text look for."""

import random

import pytest

from tests.documents.office_files import (
    book,
    chapter,
    docx,
    open_document,
    presentation,
    run,
    shape,
    slide,
)
from tests.documents.test_pdf import TITLE, WORKS, Sheet
from tests.documents.test_web_pages import STORY
from topicrank.documents.formats.files import read_text
from topicrank.documents.formats.reading import Reading
from topicrank.text.detection import resolve_language

STANDARDS = ["ISO 45001:2018 Occupational Health and Safety", "BS 5839-1:2017 Fire Detection"]
MATTER = [
    ["Ada Quennel and Bruno Tessier", "Department of Hydrology, University of Fenland"],
    ["A thesis submitted for the degree of Doctor of Philosophy"],
    ["Abstract", STORY[0]],
    ["Keywords: reed bed, heavy metals"],
    ["© 2019 Fen Press. All rights reserved."],
    ["Contents", *(f"Part {n} . . . . . . . . . . {n}" for n in (1, 2, 3))],
    ["References", *WORKS],
    ["2. References", *STANDARDS],
    ["Bibliographie", WORKS[0]],
    WORKS,
    ["Acknowledgements", "We thank the Quennel Foundation for a generous grant."],
    ["Funding"],
    ["Sources"],
    ["3. Responsibilities"],
    ["Appendix"],
]
BODY = [
    "The warden checks the {} each morning.",
    "Close the {} before you leave.",
    "In 2019 the {} failed twice, and in 2021 it was replaced.",
    "Marsh (2004) found that the {} traps most of the lead.",
    "The survey of the {} was published in 2018, and anyone may write to ada@example.org for it.",
    "Staff at the University of Fenland rebuilt the {} with a loan from the council.",
    "Each supervisor signs for the {} at the end of the shift.",
    "Le gardien vérifie le {} chaque matin.",
    STORY[1] + " It also needs a new {}.",
]


def wrapped(blocks, random, *templates):
    return "".join(random.choice(templates).format(block) for block in blocks)


def as_docx(blocks, random):
    plain = f"<w:p>{run('{}')}</w:p>"
    places = [
        "<w:tbl><w:tr><w:tc>{}</w:tc></w:tr></w:tbl>",
        "<w:sdt><w:sdtContent>{}</w:sdtContent></w:sdt>",
        "<w:p><w:r><w:txbxContent>{}</w:txbxContent></w:r></w:p>",
    ]
    styled = (
        f'<w:p><w:pPr><w:pStyle w:val="{style}"/></w:pPr><w:ins>{run("{}")}</w:ins></w:p>'
        for style in ("CodeOfPractice", "Bibliography", "Tocsin")
    )
    return docx(wrapped(blocks, random, plain, *(each.format(plain) for each in places), *styled))


ODF = [
    "<text:p>{}</text:p>",
    "<text:list><text:list-item><text:p><text:span>{}</text:span></text:p></text:list-item>"
    "</text:list>",
    "<table:table><table:table-row><table:table-cell><text:p>{}</text:p></table:table-cell>"
    "</table:table-row></table:table>",
    "<draw:g><draw:custom-shape><text:p>{}</text:p></draw:custom-shape></draw:g>",
    "<text:p><office:annotation><text:p>Check</text:p></office:annotation>{}</text:p>",
    "<text:p><draw:frame><draw:text-box><text:h>{}</text:h></draw:text-box></draw:frame></text:p>",
]


def as_odt(blocks, random):
    return open_document("text", wrapped(blocks, random, *ODF))


def as_odp(blocks, random):
    pages = (f"<draw:page><draw:frame>{each}</draw:frame></draw:page>" for each in ODF)
    return open_document("presentation", wrapped(blocks, random, *pages))


def as_rtf(blocks, random):
    places = [
        r"\pard {}\par ",
        r"\trowd\cellx900\intbl {}\cell\row ",
        r"\pard{{\v unseen}}{{\b\i {}}}\par ",
        r"\pard{{\shp{{\*\shpinst{{\shptxt {}\par}}}}}}\par ",
    ]
    return (r"{\rtf1\ansi " + wrapped(blocks, random, *places) + "}").encode("cp1252")


def as_pptx(blocks, random):
    text = "<a:r><a:t>{}</a:t></a:r>"
    places = [
        shape(text),
        f"<p:grpSp>{shape(text)}</p:grpSp>",
        f"<p:graphicFrame><a:tbl><a:tr><a:tc><a:p>{text}</a:p></a:tc></a:tr></a:tbl></p:graphicFrame>",
    ]
    return presentation([slide(wrapped(each, random, *places)) for each in cut(blocks, random)])


def as_epub(blocks, random):
    places = [
        "<p>{}",
        "<div>{}<br></div>",
        "<aside>{}</aside>",
        "<blockquote><footer>{}</footer></blockquote>",
        "<table><tr><td>{}</td></tr></table>",
        '<p><a id="here"/>{}</p>',
    ]
    return book([chapter(wrapped(each, random, *places)) for each in cut(blocks, random)])


def as_pdf(blocks, random):
    sheet, gap = Sheet(), random.choice([0, 12])
    sheet.write(blocks[0], 18)
    for page in cut(blocks[1:], random):
        for block in page:
            sheet.write(block)
            sheet.y += 12 - gap
        sheet.turn()
    return sheet.getpdfdata()


def as_html(blocks, _):
    return f"<html><body><main><h1>{blocks[0]}</h1><p>{'<p>'.join(blocks[1:])}</main></body></html>"


def cut(blocks, random):
    size = random.randint(4, 15)
    return [blocks[at : at + size] for at in range(0, len(blocks), size)]


def read(make, blocks, random):
    format = {as_pdf: "pdf", as_html: "html"}.get(make, "office")
    return " ".join(read_text(make(blocks, random), format, Reading("main", 10**6)).split())


MAKERS = [as_docx, as_odt, as_rtf, as_pptx, as_odp, as_epub, as_pdf]


@pytest.mark.parametrize("make", MAKERS)
def test_body_text_comes_out_wherever_it_is_put(make, seeds=range(40)):
    for seed in seeds:
        chance = random.Random(seed)
        blocks = [block for part in chance.sample(MATTER, chance.randint(3, 9)) for block in part]
        blocks += STORY * chance.choice([0, 5])
        body = [chance.choice(BODY).format(f"sluice{letter}") for letter in "abcdefgh"]
        for text in body:
            blocks.insert(chance.randint(0, len(blocks)), text)
        found = read(make, [TITLE, *blocks], chance)
        assert [text for text in body if text not in found] == [], seed


@pytest.mark.parametrize("make", [*MAKERS, as_html])
@pytest.mark.parametrize("works", [STANDARDS, WORKS])
@pytest.mark.parametrize("seed", range(3))
def test_an_early_list_of_references_ends_at_the_next_section(make, works, seed):
    before = ["Fire safety procedure", "1. Purpose", "This procedure sets out what staff must do."]
    after = ["3. Responsibilities", "Fire Warden", "Check the exits daily.", "4. Plan for 2025"]
    found = read(make, [*before, "2. References", *works, *after], random.Random(seed))
    assert found == " ".join(before + after)


@pytest.mark.parametrize("make", [as_docx, as_odt, as_rtf])
def test_a_cover_loses_its_credits_and_keeps_its_title(make):
    subtitle = "Lessons from the northern canal"
    cover = ["University of Fenland", TITLE, subtitle, "Ada Quennel", *MATTER[1], *MATTER[4]]
    body = ["Introduction", *STORY * 5]
    assert read(make, cover + body, random.Random(0)) == " ".join([TITLE, subtitle, *body])


def test_a_manuscript_keeps_what_is_no_credit_before_its_abstract():
    kept = ["Highlights", "Reeds trap lead", "Table 1", "Mill Lane", "12"]
    blocks = [TITLE, *MATTER[0], *kept, "Abstract", *STORY, "References", *WORKS]
    found = read(as_docx, blocks, random.Random(0))
    assert found == " ".join([TITLE, *kept, *STORY])


@pytest.mark.parametrize("make", [as_docx, as_pdf])
def test_an_opening_that_only_sounds_like_a_cover_is_kept(make):
    opening = ["Wardens prepared for winter", "Report to your supervisor", "Mill Lane Depot"]
    blocks = [*opening, *STORY * 5]
    assert read(make, blocks, random.Random(0)) == " ".join(blocks)


FRENCH = (
    "Les riverains du canal ont demandé que la roselière soit agrandie avant l'hiver, car les"
    " métaux lourds que la tannerie a laissés dans la vase remontent à chaque crue. "
)
GERMAN = (
    "Die Anwohner des Kanals haben verlangt, dass der Schilfgürtel vor dem Winter erweitert wird,"
    " weil die Schwermetalle der alten Gerberei bei jedem Hochwasser wieder aufsteigen. "
)


@pytest.mark.parametrize("scale", [1, 20])
@pytest.mark.parametrize(("body", "language"), [(FRENCH, "fr"), (GERMAN, "de")])
def test_a_long_documents_language_is_that_of_its_body(body, language, scale):
    english = " ".join(STORY) * scale
    half = body * 8 * scale
    text = english + half + STORY[0] * 2 + half + " ".join(WORKS) * 4 * scale
    assert resolve_language("auto", text, ["en", "fr", "de"]) == language
