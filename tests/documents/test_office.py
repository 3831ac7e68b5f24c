"""Word-processor files, slides and e-books are read as their programs show them."""

from email.message import EmailMessage

import pytest

from tests.documents.office_files import (
    book,
    chapter,
    docx,
    epub,
    open_document,
    pptx,
    presentation,
    run,
    shape,
    slide,
    smart_art,
    xlsx,
)
from topicrank.documents.formats.files import read_text
from topicrank.documents.formats.reading import Reading
from topicrank.errors import InvalidInput, TooLarge

ROOF = "The café’s roof is torn."


def read(file):
    """The paragraphs, and then each warning as a pair."""
    reading = Reading("main", 10**6)
    text = read_text(file, "office", reading)
    return [*text.split("\n\n"), *((each.code, each.detail) for each in reading.warnings)]


def paragraph(text, style=""):
    return f'<w:p><w:pPr><w:pStyle w:val="{style}"/></w:pPr>{run(text)}</w:p>'


def words(text, settings=""):
    return f"<a:r>{settings or '<a:rPr/>'}<a:t>{text}</a:t></a:r>"


def odt(body, setting=""):
    """The style Own has the setting, and Heir inherits it."""
    styles = (
        '<style:style style:name="Heir" style:family="text" style:parent-style-name="Own"/>'
        f'<style:style style:name="Own" style:family="text"><style:text-properties {setting}/>'
        "</style:style>"
    )
    return open_document("text", body, styles)


def odt_with(before, text, after, setting):
    span = f'<text:span text:style-name="Heir">{text}</text:span>'
    return odt(f"<text:p>{before}{span}{after}</text:p>", setting)


def odp_page(body, attributes="", frame=""):
    box = f"<draw:frame {frame}><draw:text-box>{body}</draw:text-box></draw:frame>"
    return f"<draw:page {attributes}>{box}</draw:page>"


def rtf(body):
    fonts = r"{\fonttbl{\f0 Times;}{\f3\froman\fcharset2\fprq2{\*\panose 05050102}Symbol;}}"
    return rf"{{\rtf1\ansi{fonts}\f0 {body}\par}}".encode()


COMMENT = "<office:annotation><text:p>Ask the lawyers</text:p></office:annotation>"
DELETED_MARK = "<w:pPr><w:rPr><w:del/></w:rPr></w:pPr>"


@pytest.mark.parametrize(
    "file",
    [
        odt(f"<text:p>A heat {COMMENT}pump<office:annotation-end/></text:p>"),
        open_document("presentation", odp_page(f"<text:p>A heat {COMMENT}pump</text:p>{COMMENT}")),
        rtf(r"A heat {\*\atnid AQ}\chatn{\*\annotation\pard Ask the lawyers\par}pump"),
        docx(f"<w:p>{run('A ')}{run('gas', '<w:strike/>')}{run('heat pump')}</w:p>"),
        docx(f"<w:p>{run('A ')}{run('gas', '<w:dstrike/>')}{run('heat pump')}</w:p>"),
        docx("<w:p>" + run("A heat pump", '<w:strike w:val="false"/>') + "</w:p>"),
        pptx(words("A ") + words("gas", '<a:rPr strike="dblStrike"/>') + words("heat pump")),
        odt_with("A ", "gas", "heat pump", 'style:text-line-through-style="solid"'),
        rtf(r"A {\striked1 gas}heat {\b\i pump}"),
        epub("<p>A <del>gas</del>heat pump</p>"),
        book(
            ['<p>A <b class="x old">gas</b><i class="kindle">heat</i> pump<u class="mark">1</u>'],
            css=".old { text-decoration: line-through } u.mark { vertical-align: super }"
            ".kindle { display: none } @media amzn-kf8 { .kindle { display: inline } }",
        ),
        docx(
            f"<w:p>{DELETED_MARK}{run('A he')}</w:p><w:p>{DELETED_MARK}{run('at ')}</w:p>"
            f"<w:p>{DELETED_MARK}{run('pump')}</w:p>"
        ),
        odt(
            "<text:tracked-changes><text:p>gas</text:p></text:tracked-changes>"
            '<text:section text:display="none"><text:p>oil</text:p></text:section>'
            "<text:p>A<text:s/>heat\n   pump<text:note><text:p>Note</text:p></text:note></text:p>"
        ),
        epub(
            '<p>A heat <span epub:type="pagebreak"/>pump<a epub:type="noteref" href="#n">1</a></p>'
            '<aside epub:type="footnote">Note</aside>'
        ),
    ],
    ids=range(14),
)
def test_comments_notes_and_changes_leave_the_sentence_whole(file):
    assert read(file) == ["A heat pump"]


def test_a_deleted_paragraph_mark_does_not_join_two_cells():
    cells = (f"<w:tc><w:p>{DELETED_MARK}{run(text)}</w:p></w:tc>" for text in ("Pump", "Valve"))
    assert read(docx("".join(cells))) == ["Pump", "Valve"]


@pytest.mark.parametrize(
    "file",
    [
        docx(f'<w:p>{run("TNF-")}<w:r><w:sym w:font="Symbol" w:char="F061"/></w:r></w:p>'),
        docx(f'<w:p>{run("TNF-")}<w:r><w:sym w:font="Symbol" w:char="0061"/></w:r></w:p>'),
        docx("<w:p>" + run("TNF-") + run("a", '<w:rFonts w:ascii="Symbol"/>') + "</w:p>"),
        docx(
            "<w:p>" + run("TNF-") + run("\uf061", '<w:rStyle w:val="Greek"/>') + "</w:p>",
            '<w:style w:styleId="Greek"><w:basedOn w:val="Later"/></w:style>'
            '<w:style w:styleId="Later"><w:rPr><w:rFonts w:ascii="Symbol"/></w:rPr></w:style>',
        ),
        pptx(words("TNF-\uf061", '<a:rPr><a:sym typeface="Symbol"/></a:rPr>')),
        pptx(words("TNF-") + words("a", '<a:rPr><a:latin typeface="Symbol"/></a:rPr>')),
        odt_with("TNF-", "\uf061", "", 'style:font-name="Symbol1"'),
        rtf(r"TNF-{\f3 a}"),
        rtf(r'TNF-{\field{\*\fldinst SYMBOL 97 \\f "Symbol" \\s 12}{\fldrslt\f3\fs24}}'),
    ],
    ids=range(9),
)
def test_the_symbol_font_gives_greek_letters(file):
    assert read(file) == ["TNF-α"]


@pytest.mark.parametrize(
    ("before", "raised", "text"),
    [("40 m", "2", "40 m²"), ("the 21", "st", "the 21st"), ("quality", "12", "quality")],
)
def test_raised_text_stays_unless_it_is_a_note_mark(before, raised, text):
    for file in (
        pptx(words(before) + words(raised, '<a:rPr baseline="30000"/>')),
        odt_with(before, raised, "", 'style:text-position="super 58%"'),
        rtf(rf"{before}{{\super {raised}}}"),
        epub(f"<p>{before}<sup>{raised}</sup></p>"),
    ):
        assert read(file) == [text]


@pytest.mark.parametrize(
    ("style", "text", "is_kept"),
    [
        ("CodeofConduct", "Gifts and hospitality", True),
        ("Postcode", "Fenland PE1 4AB", True),
        ("Code", "Staff must declare any conflict of interest.", True),
        ("SourceCode", "import boiler", False),
        ("MyCodeLines", "pump = Pump(rate=9);", False),
        ("Tocqueville", "Democracy in America", True),
        ("TOC2", "Heat pumps\t12", False),
        ("TOC2", "The last entry’s style ran on into this sentence.", True),
        ("PlaceholderText", "Click here to enter text.", False),
        ("PlaceholderText", "Typed over the prompt", True),
    ],
)
def test_a_style_drops_only_text_that_bears_it_out(style, text, is_kept):
    assert read(docx(paragraph(ROOF * 4) + paragraph(text, style)))[1:] == [text] * is_kept


def saved_page():
    message = EmailMessage()
    message.set_content(f"<p>{ROOF}</p>", subtype="html", cte="quoted-printable")
    message.make_related()
    return message.as_bytes()


@pytest.mark.parametrize(
    ("name", "part"),
    [
        ("a.html", f"<html><body><p>{ROOF}</p></body></html>"),
        ("a.htm", f"<p>{ROOF}</p>".encode("utf-16")),
        ("a.mht", saved_page()),
        ("a.rtf", rtf(r"The caf\'e9\rquote s roof is torn.")),
        ("a.txt", ROOF),
        ("a.dat", docx(paragraph(ROOF))),
    ],
    ids=range(6),
)
def test_an_inserted_file_is_read_in_its_place(name, part):
    body = paragraph("Before") + '<w:altChunk r:id="r1"/>' + paragraph("After")
    assert read(docx(body, parts={name: part})) == ["Before", ROOF, "After"]


@pytest.mark.parametrize("part", [None, bytes(range(32)) * 9, docx("<w:p>")], ids=range(3))
def test_an_inserted_file_that_cannot_be_read_is_named(part):
    text, (code, detail) = read(
        docx(paragraph(ROOF) + '<w:altChunk r:id="r1"/>', parts={"a.dat": part})
    )
    assert (text, code) == (ROOF, "broken_part")
    assert "a.dat" in detail


def test_files_inside_files_are_limited_in_depth_and_size():
    file = docx(paragraph(ROOF))
    for _ in range(8):
        file = docx(paragraph("Outer") + '<w:altChunk r:id="r1"/>', parts={"a.docx": file})
    assert read(file)[-2:] == [
        "Outer",
        ("broken_part", "The embedded file word/a.docx could not be read."),
    ]
    large = docx(paragraph(ROOF), parts={"padding": bytes(35_000_000)})
    chunks = "".join(f'<w:altChunk r:id="r{at}"/>' for at in (1, 2, 3))
    with pytest.raises(TooLarge):
        read(docx(chunks, parts=dict.fromkeys("abc", large)))


def test_an_embedded_object_is_read_or_named():
    objects = "".join(
        f'<w:p><w:r><OLEObject ProgID="{program}" r:id="r{at}"/></w:r></w:p>'
        for at, program in enumerate(["Excel.Sheet.12", "Equation.3", "Visio.Drawing"], 1)
    )
    parts = {"a.xlsx": xlsx(Costs=[[ROOF]]), "b.bin": b"x", "c.bin": b"\xd0\xcf\x11\xe0"}
    assert read(docx(objects, parts=parts)) == [
        ROOF,
        ("attachment_not_read", "The embedded file word/c.bin could not be read."),
    ]


def test_smart_art_follows_the_sentence_that_it_is_in():
    steps = ["Phone interview", "Written test"]
    body = f'<w:p>{run("Two ")}<w:r><relIds r:dm="r1"/></w:r>{run("steps")}</w:p>'
    assert read(docx(body, parts={"data.xml": smart_art(*steps)})) == ["Two steps", *steps]
    slides = [slide(shape(words("Two steps")) + '<relIds r:dm="r0"/>')]
    assert read(presentation(slides, {"diagramData": smart_art(*steps)})) == ["Two steps", *steps]


def test_slides_give_their_title_first_then_their_text_and_notes():
    first = (
        shape(words("Use a knife"))
        + shape(words("Grafting"), '<p:ph type="title"/>')
        + shape(words("Fen Ltd"), '<p:ph type="ftr"/>')
        + shape(words("Unseen"), '<p:cNvPr hidden="1"/>')
    )
    slides = [
        slide(first),
        slide(shape(words("Old prices")), 'show="0"'),
        "<broken",
        slide(shape(words("Pruning")), 'show="1"'),
    ]
    assert read(presentation(slides, {"notesSlide": slide(shape(words("Speak slowly")))})) == [
        "Grafting",
        "Use a knife",
        "Speak slowly",
        "Pruning",
        ("broken_part", "Slide 3 is broken or missing."),
    ]


def test_an_odp_file_leaves_out_hidden_slides_and_footers():
    hidden = (
        '<style:style style:name="Off" style:family="drawing-page">'
        '<style:drawing-page-properties presentation:visibility="hidden"/></style:style>'
    )
    pages = (
        odp_page("<text:p>Old prices</text:p>", 'draw:style-name="Off"')
        + odp_page("<text:p>Grafting</text:p>")
        + odp_page("<text:p>Fen Ltd</text:p>", frame='presentation:class="footer"')
    )
    assert read(open_document("presentation", pages, hidden)) == ["Grafting"]


def test_an_encrypted_odt_file_says_so():
    parts = {"META-INF/manifest.xml": "<manifest><encryption-data/></manifest>", "content.xml": "x"}
    with pytest.raises(InvalidInput, match="encrypted"):
        read(open_document("text", "", parts=parts))


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ("<p>Plums ripen.<br>Pears & figs&nbsp;follow.<p>", "Plums ripen.\nPears & figs follow."),
        (
            chapter("<p>Set <code>max_rate</code> first.</p><pre>a = 1;</pre>"),
            "Set max_rate first.",
        ),
        (chapter('<a id="top"/><s/><aside><p>Plums ripen.</p></aside>'), "Plums ripen."),
        (chapter('<h1><a href="contents.xhtml#one">Plums</a></h1>'), "Plums"),
        (chapter("<svg><title>Page 3</title><image/><text>Plums</text></svg>"), "Plums"),
        (chapter("<p><![CDATA[Plums > pears]]></p>"), "Plums > pears"),
        ('<?xml version="1.0" encoding="iso-8859-15"?><p>Œufs</p>'.encode("iso-8859-15"), "Œufs"),
    ],
    ids=range(7),
)
def test_a_chapter_is_read_as_html(markup, text):
    contents = chapter("".join(f'<p><a href="{n}.xhtml">Chapter {n}</a></p>' for n in range(4)))
    assert read(book([contents, markup])) == [text]


def test_chapters_that_cannot_be_read_are_named():
    noise = bytes(range(256)) * 4
    chapters = [chapter(ROOF), noise, None, noise]
    assert read(book(chapters, encrypted=["font.otf", "part%201.xhtml"])) == [
        ROOF,
        ("broken_part", "The chapter part 2.xhtml is broken or missing."),
        ("broken_part", "The chapter part 3.xhtml is broken or missing."),
        ("encrypted_part", "Encrypted chapters: part 1.xhtml."),
    ]
    assert read(book(chapters[:1], encrypted=["font.otf"])) == [ROOF]
    with pytest.raises(InvalidInput, match="encrypted"):
        read(book([noise], encrypted=["part 0.xhtml"]))
