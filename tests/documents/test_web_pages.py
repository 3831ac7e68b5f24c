"""HTML and Markdown. The expectations of the cases in data/ are model-labelled."""

import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.samples import DATA
from topicrank.documents.formats.files import read_text
from topicrank.documents.formats.reading import Reading
from topicrank.errors import TooLarge

CASES = list(map(json.loads, (DATA / "markup-cases.jsonl").read_text().splitlines()))
HEADLINE = "Reed beds clean the northern canal"
STORY = [
    "The river authority measured water quality at every pumping station along the northern canal,"
    " and found heavy metals in the sediment near the old tannery after each storm of the winter.",
    "Engineers now propose a reed bed beside the pumping station, to trap the metals before they"
    " reach the drinking supply. A similar scheme downstream halved the lead within three years.",
    "Local farmers welcome the scheme but worry about the price of electricity, since the pumps"
    " would have to run all summer. The council will vote on a solar array in the autumn session.",
    "Anglers counted more brown trout than in any earlier survey, which the authority puts down to"
    " the removal of the weir. Its next survey will add groundwater sampling and road runoff.",
]
PARAGRAPHS = "".join(f"<p>{paragraph}</p>" for paragraph in STORY)
MENU = "".join(f'<a href="/{name}">{name}</a>' for name in ("Sport", "Weather", "Polski"))


def read(markup, content="main", format="html", limit=10**6):
    return read_text(markup, format, Reading(content, limit))


def page(body, head=""):
    return f"<!doctype html><html><head>{head}</head><body>{body}</body></html>"


def news_page(heading=f"<h1>{HEADLINE}</h1>"):
    comments = '<div class="comment"><p>I never trusted the mayor and his friends.</p></div>' * 60
    return page(
        f'<div class="top"><h1>Valley Post</h1>{MENU}</div>{heading}<div class="story-body">'
        f'<p>Advertisement</p>{PARAGRAPHS}<p>Related: <a href="/1">Ten canals to see</a></p>'
        "<p>Sign up for our morning briefing.</p></div>"
        f'<div id="comments">{comments}</div><div class="footer">About the Valley Post</div>',
        f'<title>{HEADLINE} | Valley Post</title><meta property="og:type" content="article">'
        f'<meta property="og:title" content="{HEADLINE} - Valley Post">',
    )


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_markup_case(phrases, case):
    found = phrases(case["text"], n=30, language=case["language"], format=case["format"])
    found = {phrase.lower() for phrase in found}
    assert set(case["include"]) <= found
    assert [each for each in found for pattern in case["exclude"] if re.search(pattern, each)] == []


@pytest.mark.parametrize("heading", [f"<h1>{HEADLINE}</h1>", f"<h2>{HEADLINE}</h2>", ""])
def test_a_page_gives_its_headline_and_then_its_article(heading):
    assert read(news_page(heading)).split("\n\n") == [HEADLINE, *STORY]


def test_all_keeps_what_is_around_the_article():
    text = read(news_page(), "all")
    assert all(each in text for each in ("Polski", "Advertisement", "the mayor", *STORY))


@pytest.mark.parametrize("head", ["", '<meta property="og:type" content="product">'])
@pytest.mark.parametrize("wrapper", ["main", "div"])
def test_a_product_or_reference_page_keeps_its_lists_and_tables(head, wrapper):
    parts = ["Steel frame", "Flow rate", "900 litres", "Impeller", "The part that turns"]
    body = (
        "<h1>Garden pump</h1>{}<ul><li>{}</li></ul><table><tr><th>{}<td>{}</table>"
        "<dl><dt>{}<dd>{}</dl>"
    ).format(PARAGRAPHS, *parts)
    text = read(page(f"<nav>{MENU}</nav><{wrapper}>{body}</{wrapper}>", head))
    assert text.split("\n\n") == ["Garden pump", *STORY, *parts]


@pytest.mark.parametrize(
    "markup",
    [
        "{}",
        "<aside>{}</aside>",
        page("{}"),
        page('<div class="with-sidebar">{}</div>'),
        page("<div hidden>{}</div><div>Loading</div>"),
        page('<div aria-hidden="true">{}</div><div role="dialog">Join us</div>'),
        page('<div style="display:none"><main>{}</main></div>'),
        page("<nav>" + MENU + "{}"),
        page("{}", '<script src="a.js"/><title/>'),
        page("<form>{}</form>"),
    ],
)
@pytest.mark.parametrize("content", ["main", "all"])
@pytest.mark.parametrize("paragraphs", [1, 4])
def test_no_wrapper_loses_the_text(markup, content, paragraphs):
    story = STORY[:paragraphs]
    text = read(markup.format("".join(f"<p>{each}</p>" for each in story)), content)
    assert "\n\n".join(story) in text
    assert "Polski" not in text and "Join" not in text


def test_an_article_that_does_not_say_so_loses_what_is_around_it():
    tags = '<div><a href="/1">Water</a><a href="/2">Canals</a></div>'
    article = f"<h1>{HEADLINE}</h1><div>By Ada Quennel</div>{PARAGRAPHS}{tags}"
    teasers = (
        '<h3>Most read</h3><ul><li><a href="/3">Mayor opens bridge</a></ul><p>Sunny today.</p>'
    )
    for body in ("<main><article>{}</article>{}</main>", "<div>{}</div><div>{}</div>"):
        assert read(page(body.format(article, teasers))).split("\n\n") == [HEADLINE, *STORY]


def test_a_closed_tab_and_a_cookie_recipe_are_the_pages_own():
    body = f'<p class="cookie">Rolled oats</p><p role="tabpanel" hidden>Sugar</p><p>{STORY[0]}</p>'
    assert read(page(body)).split("\n\n") == ["Rolled oats", "Sugar", STORY[0]]


def test_hidden_text_beside_the_article_stays_hidden():
    assert read(f"<p>{STORY[0]}</p><div hidden><p>{STORY[1]} More.</p></div>") == STORY[0]


def test_a_page_of_links_keeps_them():
    items = "".join(f'<li><a href="/{n}">Pump number {n}</a></li>' for n in range(40))
    assert read(page(f"<h1>Index</h1><ul>{items}</ul>")).count("Pump number") == 40


def test_code_is_left_out_however_long_it_is():
    assert (
        read("<p>Run it.</p><pre>" + "total = add(first_item, 2);\n" * 50 + "</pre>") == "Run it."
    )


@pytest.mark.parametrize("tag", ["code", "kbd", "samp", "tt"])
@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("max_connections", "max_connections"),
        ("<span>git</span>\n<span>rebase</span>", "git rebase"),
        ("--dry-run", "--dry-run"),
        ("'utf-8'", "utf-8"),
        ("pool.acquire(timeout=5)", "pool.acquire"),
        ("pool_size = 20", "pool_size"),
        ("Option&lt;String&gt;", "Option String"),
        ("dict[str, int]", "dict str int"),
        ("Vec&lt;T&gt;", "Vec"),
        ("&lt;dialog&gt;", "dialog"),
        ('&lt;input type="date"&gt;', "input"),
        ("git rebase --onto main", "git rebase --onto main"),
        ("Content-Type: text/html", "Content-Type: text html"),
        ("SET GLOBAL max_connections = 200;", "… max_connections …"),
        ("sudo apt install nginx certbot curl", "…"),
        ("rows[i] &lt; limit * 2", "…"),
        ("The pool is full, try again later.", "The pool is full, try again later."),
    ],
)
def test_inline_code_is_a_word_of_its_sentence(tag, code, words):
    assert read(f"<p>Use <{tag}>{code}</{tag}> here.</p>") == f"Use {words} here."


@pytest.mark.parametrize(
    "block",
    [
        "<pre><code>pool_size</code></pre>",
        "<pre>sudo apt update\nsudo apt install nginx</pre>",
        "<code>pool_size = 2\nrun(pool_size)</code>",
        "<p><code>make clean<br>make install</code></p>",
        "<code><div>pool_size = 2</div><div>run(pool_size)</div></code>",
    ],
)
def test_a_code_block_stays_out(block):
    assert read(f"<p>{STORY[0]}</p>{block}<p>{STORY[1]}</p>").split("\n\n") == STORY[:2]


@pytest.mark.parametrize(
    "markup", ["<p>{}</p><pre>{}</pre><p>{}", "<p><tt>{}<p>{}<p>{}", "<code><p>{}<p>{}<p>{}"]
)
def test_sentences_that_are_set_as_code_are_read(markup):
    assert read(markup.format(*STORY)).split("\n\n") == STORY[:3]


def test_a_reference_list_is_left_out_but_not_a_section_on_references():
    works = (
        "<ol>" + "<li>Marsh, T. (2004). Reed Beds. London: Fen Press, pp. 3-9.</li>" * 3 + "</ol>"
    )
    assert "Marsh" not in read(page(f"<main>{PARAGRAPHS}<h2>References</h2>{works}</main>"))
    assert read(page(f"<main><h1>C++</h1><h2>References</h2>{PARAGRAPHS}</main>")).endswith(
        STORY[3]
    )


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ('<span class="tag">baking</span><span class="tag">pastry</span>', "baking · pastry"),
        ("<span>Baking</span><span>Pastry</span>", "Baking · Pastry"),
        ("<span>off</span><span>shore</span>", "offshore"),
        ('<a href="/a">off</a><a href="/a">shore</a>', "offshore"),
        ("the 21<sup>st</sup> km<sup>2</sup> of CO<sub>2</sub>", "the 21st km² of CO2"),
        ("le XIX<sup>e</sup> siècle<sup>3</sup>", "le XIXe siècle[3]"),
        ("ducks<sup>[citation needed]</sup>", "ducks[†]"),
        ('<i class="material-icons">account_circle</i>Pumps', "Pumps"),
    ],
)
def test_words_are_neither_glued_nor_cut(markup, text):
    assert read(markup) == text


FRENCH = "Le cœur du réseau coûte 5 €."


@pytest.mark.parametrize(
    ("declaration", "encoding"),
    [
        ('<meta charset="iso-8859-15">', "iso-8859-15"),
        ('<meta http-equiv="Content-Type" content="text/html; charset=macintosh">', "mac-roman"),
        ('<?xml version="1.0" encoding="iso-8859-15"?>', "iso-8859-15"),
        ('<meta charset="iso-8859-1">', "cp1252"),
        ('<meta charset="iso-8859-1">', "utf-8"),
        ('<meta charset="utf-8">', "cp1252"),
        ('<meta charset="nonsense">', "cp1252"),
        ('<meta charset="base64">', "cp1252"),
        ('<meta charset="utf-8">', "utf-16"),
    ],
)
def test_charsets(declaration, encoding):
    assert read(f"{declaration}<p>{FRENCH}".encode(encoding)) == FRENCH


@pytest.mark.parametrize("format", ["text", "html", "markdown"])
def test_one_bad_byte_costs_one_character(format):
    assert read(FRENCH.encode() + b" \xff", format=format) == FRENCH + " \ufffd"


@pytest.mark.parametrize(
    ("format", "markup"),
    [("html", '<p>Solar panels<img src="{}">'), ("markdown", "Solar panels ![]({})")],
)
def test_the_limit_is_on_the_text(format, markup):
    image = "data:image/png;base64," + "QUJD" * 5000
    assert read(markup.format(image), format=format, limit=100) == "Solar panels"
    with pytest.raises(TooLarge, match="100 characters"):
        read("Solar panels. " * 10, format=format, limit=100)


@pytest.mark.parametrize(
    "start",
    [
        "---\n# draft\nlast-updated: today\n---\n",
        "---\r\nslug: a\r\n...\r\n",
        "\ufeff+++\nslug = 'a'\n+++\n",
        '{\n  "slug": "a"\n}\n',
        "{{< figure src=a.png >}}\n\n",
    ],
)
def test_front_matter_is_left_out(start):
    assert read(start + "Apple trees", format="markdown") == "Apple trees"


@pytest.mark.parametrize(
    "start",
    ["Use <textarea> here.", "<template>", "<script> tags load first.", "A <title> and a <nav>."],
)
def test_markdown_goes_on_after_a_bare_tag(start):
    assert read(f"{start}\n\nApple *trees*", format="markdown").endswith("\n\nApple trees")


def test_markdown_goes_on_after_a_deep_list_or_says_that_it_is_too_deep():
    def nested(depth):
        return "".join(f"{'  ' * at}- level {at}\n" for at in range(depth)) + "\nThe end"

    assert read(nested(40), format="markdown").endswith("level 39\n\nThe end")
    assert read(nested(60), format="markdown").endswith("level 59\n\nThe end")
    with pytest.raises(TooLarge, match="open at once"):
        read(nested(2100), format="markdown", limit=10**7)
    with pytest.raises(TooLarge, match="2,000 deep"):
        read("> - " * 1000 + "The end", format="markdown")


@pytest.mark.parametrize("quote", ["", "> "])
def test_a_small_markdown_table_that_stands_for_a_huge_one_is_refused(quote):
    def table(size):
        rows = ["|a|", "|-|", "# Stock", "|a" * size, "|-" * size, *["pears"] * size]
        return "".join(f"{quote}{row}\n" for row in rows) + "\n"

    assert read(table(50), format="markdown", limit=10_000).count("pears") == 50
    with pytest.raises(TooLarge, match="10,000 cells"):
        read(table(50) * 5, format="markdown", limit=10_000)


TAGS = "div p a nav main article h1 pre sup span aside table td li code".split()


@given(
    st.lists(
        st.sampled_from(
            [*(f"<{tag}>" for tag in TAGS), *(f"</{tag}>" for tag in TAGS), "<p hidden>", *STORY]
        ),
        max_size=30,
    )
)
def test_any_nesting_gives_text_without_markup(pieces):
    for content in ("main", "all"):
        assert not re.search("[<>\ufdd0\ufdd1]", read(page("".join(pieces)), content))


@pytest.mark.parametrize(
    "post",
    [
        '<article><header><time>10:05</time><span class="author">Ada</span></header>{}</article>',
        '<li>Posted by <b><a class="username" href="/u">Ada</a></b> at 10:05{}</li>',
        '<div><dl class="postprofile"><dt>Ada<dd>Posts: 120</dl><div>{}</div></div>',
        '<div><h4 class="message-userName">Ada</h4>{}</div>',
        '<div>{}<div class="signature">Ada, who sails a Westerly Centaur.</div></div>',
    ],
)
def test_the_names_and_signatures_of_posts_are_left_out(post):
    posts = "".join(post.format(f"<p>{text}</p>") for text in STORY)
    text = read(page(f"<main><h1>{HEADLINE}</h1>{posts}</main>"))
    assert "Ada" not in text and all(each in text for each in STORY)


@pytest.mark.parametrize(
    "part",
    [
        '<p>We asked <span class="author">Ada</span> about it.</p>',
        '<div class="message-userContent">Ada agrees.</div>',
        '<div class="user-info"><p>Ada has kept the weir for thirty years.</p></div>',
        '<ul><li><span class="author">Ada</span>, Reed Beds</ul>',
        '<div><h3>Members</h3><div class="signature">class Ada</div><p>It pumps.</p></div>',
        '<div class="admonition note"><p class="admonition-title">Ada</p><p>It pumps.</p></div>',
    ],
)
def test_a_name_that_signs_no_post_is_read(part):
    assert "Ada" in read(page(f"<main><h1>{HEADLINE}</h1>{PARAGRAPHS}{part}{PARAGRAPHS}</main>"))


@pytest.mark.parametrize(("kind", "title"), [("note", "Note"), ("seealso", "See also")])
def test_a_title_that_only_names_its_box_is_left_out(kind, title):
    box = f'<div class="admonition {kind}"><p class="admonition-title">{title}</p><p>{STORY[0]}'
    assert read(box) == STORY[0]
