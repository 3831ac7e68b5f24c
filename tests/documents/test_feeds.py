"""RSS and Atom feeds, and JATS articles."""

from html import escape

import pytest
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree

from tests.documents.text_files import BODY, LOOKALIKES, folded, read, read_with_warnings

NAMESPACES = (
    'xmlns:media="http://search.yahoo.com/mrss/" xmlns:i="http://www.itunes.com/dtds/podcast-1.0.dtd"'
    ' xmlns:content="http://purl.org/rss/1.0/modules/content/"'
)
PICTURE = (
    '<media:content url="a.jpg"><media:title>Gate</media:title><media:credit>Agency</media:credit>'
    "</media:content>"
)
BODIES = [
    "<description>{}</description>",
    "<description><![CDATA[<p>{}</p><p>The post Mill appeared first on Fen.</p>]]></description>",
    "<description/><content:encoded><![CDATA[<p>{}</p>]]></content:encoded>",
    "<i:summary>{}</i:summary><i:author>Ada</i:author>",
    "<description>{0}</description><i:summary>{0}</i:summary>",
    '<media:group><media:content url="v"/><media:description>{}</media:description></media:group>',
    "<media:description>A caption of a picture</media:description><summary>{}</summary>",
    '<content type="image/png">QUJD</content><summary type="text">{}</summary>',
    '<content src="https://example.org/"/><summary>{}</summary>',
    '<content type="xhtml"><div xmlns="http://www.w3.org/1999/xhtml"><p>{}</p></div></content>',
]


def feed(*entries):
    items = "".join(f"<item>{entry}</item>" for entry in entries)
    return f"<rss {NAMESPACES}><channel><title>Site</title>{items}</channel></rss>"


def article(body="", front="", after="", attributes=""):
    title = "<title-group><article-title>Mill</article-title></title-group>"
    return (
        f"<article{attributes}><front><article-meta>{title}{front}</article-meta></front>"
        f"<body>{body}</body>{after}</article>"
    )


@given(st.lists(st.tuples(st.sampled_from(BODIES), LOOKALIKES), min_size=1, max_size=4))
def test_each_entry_gives_its_title_and_its_body_wherever_that_is(entries):
    file = feed(*(f"{PICTURE}<title>Mill</title>{at.format(escape(line))}" for at, line in entries))
    assert read(file, "a.rss") == "\n\n".join(f"Mill\n\n{line}" for _, line in entries)


def test_a_summary_is_read_only_if_it_says_something_else():
    entry = f"<description>{{}}</description><content:encoded>{BODY}</content:encoded>"
    assert read(feed(entry.format("The sluice gate […]")), "a.rss") == BODY
    assert read(feed(entry.format("Anglers fear floods")), "a.rss").endswith("Anglers fear floods")


@pytest.mark.parametrize("kind", ["", ' type="text"'])
def test_text_is_not_html(kind):
    entry = f"<title{kind}>The &lt;script> tag &amp;amp; R&D</title><summary>Caf&eacute;</summary>"
    assert read(feed(entry), "a.atom") == "The <script> tag & R&D\n\nCafé"


def test_a_broken_entry_is_named_and_costs_no_other():
    good = f"<content:encoded>{BODY}\x0b</content:encoded>"
    file = feed(good, "<description><p>Weirs<br>Locks</description>", good)
    cut = file.replace("</channel></rss>", "<item><description><![CDATA[Barges")
    text, warnings = read_with_warnings(cut, "a.rss")
    assert folded(text) == f"{BODY} Weirs Locks {BODY} Barges"
    assert [(code, detail[:7]) for code, detail in warnings] == [
        ("broken_part", "Entry 2"),
        ("broken_part", "Entry 4"),
    ]


def test_entities_are_not_expanded():
    doctype = '<!DOCTYPE rss [<!ENTITY a-b "boom"><!ENTITY c "&a-b;&a-b;">]>'
    assert read(doctype + feed("<title>&a-b; &c;</title>"), "a.rss") == "&a-b; &c;"


def test_a_lack_of_memory_is_not_blamed_on_the_file(monkeypatch):
    def fail(*_):
        raise etree.XMLSyntaxError("no memory", etree.ErrorTypes.ERR_NO_MEMORY, 1, 1)

    monkeypatch.setattr(etree, "fromstring", fail)
    for file in (feed(""), article()):
        with pytest.raises(MemoryError):
            read(file, "a.xml")


@given(
    st.sampled_from(
        [
            article(front="<abstract><sec><p>{}</p></sec></abstract>"),
            article("<sec><title>{}</title></sec>"),
            article("<fig><label>1</label><graphic/><caption><p>{}</p></caption></fig>"),
            article("<def-list><def-item><term>{}</term></def-item></def-list>"),
            article("<table-wrap><table><tr><td>{}</td></tr></table></table-wrap>"),
            article('<p><xref ref-type="sec">{}</xref><sup><xref/>,<xref/></sup></p>'),
            article(after="<back><app-group><app><p>{}</p></app></app-group></back>"),
            article(after="<floats-group><boxed-text><p>{}</p></boxed-text></floats-group>"),
            article("<p>{}</p>", attributes=' xmlns="https://jats.nlm.nih.gov/ns/archiving/1.3/"'),
        ]
    ),
    st.sampled_from(["{}", "<pmc-articleset>{}{}</pmc-articleset>", "<a><b>{}</b></a>"]),
    LOOKALIKES,
)
def test_text_anywhere_in_an_article_comes_out(place, wrapper, line):
    file = wrapper.replace("{}", place.format(escape(line)))
    assert read(file, "a.xml") == "\n\n".join([f"Mill\n\n{line}"] * wrapper.count("{}"))


def test_all_of_an_article_has_its_notes_and_references():
    name = "<name><surname>Tan</surname><given-names>Bo</given-names></name>"
    file = article(
        '<p>Weirs<m:math xmlns:m="m"><m:mi>x</m:mi></m:math><fn><p>Locks</p></fn></p>',
        after=f"<back><ref><element-citation>{name}</element-citation></ref></back>",
    )
    assert folded(read(file, "a.xml")) == "Mill Weirs"
    assert folded(read(file, "a.xml", "all")) == "Mill Weirs Locks Tan Bo"
