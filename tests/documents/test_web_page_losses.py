"""No layout of a web page costs its text, and a page that has none says so."""

import json
import random
from html import escape

import pytest

import topicrank
from tests.documents.test_web_pages import HEADLINE, MENU, PARAGRAPHS, STORY, page, read
from topicrank.documents.formats.files import read_text
from topicrank.documents.formats.reading import Reading
from topicrank.errors import TooLarge

ARTICLE = '<meta property="og:type" content="article">'
H1 = f"<h1>{HEADLINE}</h1>"
FOOTER = '<div class="site-footer"><p>The Valley Post is printed in Millbrook every day.</p></div>'
COMMENTS = '<div id="comments">{}</div>'.format(
    '<div class="comment"><p>I never trusted the mayor and his friends.</p></div>' * 30
)


def sentences(count, start=0):
    return [f"Survey {at} is in. {STORY[at % 4]}" for at in range(start, start + count)]


def paragraphs(texts, tag="p"):
    return "".join(f"<{tag}>{text}</{tag}>" for text in texts)


def missing(texts, markup, content="main"):
    found = read(markup, content)
    return [text for text in texts if text not in found]


CONTAINERS = [
    "{}",
    "<div>{}</div>",
    '<div class="grid"><div class="article-body">{}</div></div>',
    '<div class="entry-content">{}</div>',
    '<section class="paywall has-sidebar">{}</section>',
    '<div class="story tag-social-care category-comments">{}</div>',
    '<article class="post"><time>10:05</time>{}</article>',
    '<section id="data-sharing"><h2>Data sharing</h2>{}</section>',
    '<section id="related-work"><h2>Related work</h2>{}</section>',
    '<div class="widget text-widget">{}</div>',
    '<div class="teaser-text">{}</div>',
    "<blockquote>{}</blockquote>",
    "<table><tr><td>{}</td></tr></table>",
    "<details><summary>Background</summary>{}</details>",
    "<noscript>{}</noscript>",
]
BLOCKS = [
    "<p>{}</p>",
    "<p>{}</p>",
    "<div>{}</div>",
    "{}<br><br>",
    "<span>{}</span>",
    "<ul><li>{}</li></ul>",
    '<p><b>{}</b> <a href="/report">Report</a></p>',
    "<dl><dt>Finding</dt><dd>{}</dd></dl>",
    "<pre>{}</pre>",
]
INTERRUPTIONS = [
    "",
    '<div class="ad-slot"><p>Advertisement</p></div>',
    '<div class="share"><a href="/f">Polski</a></div>',
    '<figure><img src="a.png"><figcaption>The mayor at the weir.</figcaption></figure>',
    '<div class="newsletter"><p>Get the mayor in your inbox every single morning.</p></div>',
    f"<nav>{MENU}</nav>",
    '<iframe src="/video">',
    "<aside>",
]
FRAMES = [
    "<main><article>{}</article></main>",
    "<article>{}</article>",
    "<main>{}</main>",
    '<div role="main">{}</div>',
    '<div id="content">{}</div>',
    '<div class="content-sidebar-wrap">{}</div>',
    "{}",
]


@pytest.mark.parametrize("seed", range(150))
def test_body_text_comes_out_wherever_it_is_put(seed):
    choice, texts, body = (chance := random.Random(seed)).choice, [], H1
    for _ in range(chance.randint(1, 6)):
        new = sentences(chance.randint(1, 5), len(texts))
        texts += new
        body += choice(CONTAINERS).format("".join(choice(BLOCKS).format(each) for each in new))
        body += choice(INTERRUPTIONS)
    around = f"<nav>{MENU}</nav>{choice(FRAMES).format(body)}{choice(['', COMMENTS])}{FOOTER}"
    markup = page(around, f"<title>{HEADLINE}</title>{choice(['', ARTICLE])}")
    assert missing(texts, markup) == missing(texts, markup, "all") == []
    assert not any(junk in read(markup) for junk in ("mayor", "Polski", "Millbrook"))


@pytest.mark.parametrize("head", ["", ARTICLE])
@pytest.mark.parametrize(
    "layout",
    [
        '<div class="top">{h1}<div class="lead">{}</div></div><div class="ad"></div>'
        '<div class="rest">{}</div><div class="ad"></div><section>{}</section>',
        '<main><article>{h1}{}</article><div class="ad"></div><div class="more">{}{}</div></main>',
        '<header>{h1}</header><div class="one">{}</div><div class="entry-content">{}</div>{}',
        '<div>{}</div><div class="entry-content">{}</div><div class="end">{}</div>',
    ],
)
def test_an_article_in_several_containers_is_read_to_its_end(head, layout):
    parts = [sentences(2), sentences(8, 2), sentences(2, 10)]
    markup = page(layout.format(*map(paragraphs, parts), h1=H1) + COMMENTS + FOOTER, head)
    assert read(markup).removeprefix(HEADLINE).strip().split("\n\n") == sentences(12)


@pytest.mark.parametrize("head", ["", ARTICLE])
@pytest.mark.parametrize("frame", ["<main>{}</main>", "<div>{}</div>"])
@pytest.mark.parametrize(
    "post",
    [
        '<article class="post"><time>10:0{at}</time><p>{text}</p></article>',
        '<li id="entry-{at}"><h3><a href="/live/{at}">News from weir {at}</a></h3><p>{text}</li>',
        '<div class="comment"><a href="/u/{at}">user{at}</a><div class="body">{text}</div></div>',
        '<div class="post author-{at}"><div class="message">{text}</div></div>',
        '<table class="p{at}"><tr><td><a href="/u">user</a></td><td>{text}</td></tr></table>',
    ],
)
def test_every_entry_of_a_live_blog_or_a_thread_is_read(head, frame, post):
    for texts in (sentences(2), sentences(9)):
        posts = "".join(post.format(at=at, text=text) for at, text in enumerate(texts))
        assert missing(texts, page(frame.format(H1 + posts) + FOOTER, head)) == []


CLOSING_LINES = ["“We are delighted,” she said.", "The vote was 9 to 2.", "Nobody objected!"]
LINKS = "<ul>{}</ul>".format('<li><a href="/zoo">Polski</a></li>' * 6)


@pytest.mark.parametrize("head", ["", ARTICLE])
@pytest.mark.parametrize("first", [1, 2, 8])
@pytest.mark.parametrize(
    "layout",
    [
        '<main><article>{h1}<div class="text">{}</div></article>{ad}<div>{}</div></main>',
        '<article>{h1}<div class="text">{}</div></article>{links}<div class="text">{}</div>',
        '<article>{h1}<div class="text">{}</div></article>{links}<div class="more">{}</div>',
        '<article>{h1}<div class="text">{}</div>{ad}<div class="text">{}</div></article>',
        '<article>{h1}<div class="text">{}</div>{ad}<section>{}</section></article>',
        '<div>{h1}<div class="entry-content">{}</div></div>{ad}<section><div>{}</div></section>',
    ],
)
def test_a_short_last_container_is_read_with_its_closing_lines(head, first, layout):
    opening, ending = sentences(first), [*sentences(1, first), *CLOSING_LINES]
    rest = paragraphs(ending) + "<ul><li>New bollards</li></ul>"
    body = layout.format(paragraphs(opening), rest, h1=H1, ad=INTERRUPTIONS[1], links=LINKS)
    found = read(page(body + COMMENTS + FOOTER, head)).split("\n\n")
    assert found == [HEADLINE, *opening, *ending, "New bollards"]


@pytest.mark.parametrize("head", ["", ARTICLE])
@pytest.mark.parametrize("frame", ["<main>{}</main>", "<div>{}</div>"])
@pytest.mark.parametrize("place", range(4))
@pytest.mark.parametrize(
    "post",
    [
        "<article><h2>{}</h2>{}</article>",
        '<li><article><h2><a href="/live?entry">{}</a></h2>{}</article></li>',
        '<div class="post"><time>{}</time>{}</div>',
    ],
)
def test_short_entries_are_read_beside_a_long_one(head, frame, place, post):
    entries = [["Kick-off", "We are under way."], ["Goal", "One up"], ["Half-time", "No change."]]
    entries.insert(place, ["Report", *sentences(6)])
    posts = "".join(post.format(title, paragraphs(texts)) for title, *texts in entries)
    found = read(page(frame.format(H1 + posts) + FOOTER, head)).split("\n\n")
    assert found == [HEADLINE, *(text for entry in entries for text in entry)]


@pytest.mark.parametrize("head", ["", ARTICLE])
def test_a_last_container_of_only_short_lines_is_read(head):
    body = f"<article>{H1}<div>{PARAGRAPHS}</div><section>{paragraphs(CLOSING_LINES)}</section>"
    assert missing(CLOSING_LINES, page(body, head)) == []


@pytest.mark.parametrize("place", range(3))
def test_a_link_is_an_item_of_a_plain_list(place):
    items = ["3 leeks", "200 ml cream"]
    items.insert(place, '<a href="/pastry">puff pastry</a>')
    body = f"<article>{H1}{PARAGRAPHS}{LINKS}<ul>{paragraphs(items, 'li')}</ul></article>"
    text = read(page(body, ARTICLE))
    assert "puff pastry" in text and "Polski" not in text


def test_replies_are_the_text_of_a_page_that_says_it_is_a_thread():
    head = '<script type="application/ld+json">{"@type": "DiscussionForumPosting"}</script>'
    body = f"<main><article>{H1}{PARAGRAPHS}</article>{COMMENTS}</main>"
    assert "mayor" in read(page(body, head))
    assert "mayor" not in read(page(body))


@pytest.mark.parametrize(
    "heading", ["Social impact", "Comments", "Cookie policy", "Sidebar", "Author guidelines", "Ads"]
)
@pytest.mark.parametrize("slug", ["{}", "sec-2-{}"])
def test_an_id_that_is_made_from_a_heading_names_no_part_of_the_site(heading, slug):
    name = slug.format(heading.lower().replace(" ", "-"))
    text = "The gauge uses a radio to send its readings to the county."
    section = f'<section id="{name}"><h2>{heading}</h2><p>{text}</p></section>'
    chapter = f'<section id="reed-beds"><h1>Reed beds</h1>{PARAGRAPHS}{section}</section>'
    found = read(page(f'<div role="main">{chapter}</div>'))
    assert found.endswith(f"{heading}\n\n{text}")


@pytest.mark.parametrize(
    "text",
    [
        "Subscribe to the topic before the first message is sent.",
        "Like most rivers on Earth, it floods in spring.",
        "Share this key with the other members of the cluster.",
        "By Monday Ada Quennel had left the town",
        "Image: A template from which containers are made.",
        "Source: the spring that feeds the northern canal.",
        "Read more slowly when the text is hard to follow.",
        "The survey showed that our weekly newsletter has lost readers.",
        "The minister [who_was absent that day] said nothing.",
    ],
)
def test_a_sentence_is_not_dropped_for_its_first_words(text):
    assert text in read(page(f"<article>{H1}{PARAGRAPHS}<p>{text}</p>{PARAGRAPHS}</article>"))


@pytest.mark.parametrize(
    "opening",
    [
        *(f"<{tag}>" for tag in "nav aside footer button video object textarea template".split()),
        *(f'<div class="{name}">' for name in "share ad byline caption related".split()),
    ],
)
def test_a_part_that_is_never_closed_does_not_take_the_rest(opening):
    texts = sentences(12)
    body = f"<article>{H1}{paragraphs(texts[:8])}{opening}{paragraphs(texts[8:])}</article>"
    assert missing(texts, page(body, ARTICLE)) == []


@pytest.mark.parametrize(
    "part",
    [
        '<aside class="note"><p>{}</p><p>{}</p></aside>',
        '<footer class="article-footer"><p>{}</p><p>{}</p></footer>',
        "<footer>{} {}</footer>",
        '<div style="display:none"><p>{}</p><p>{}</p></div>',
        '<h3><button aria-controls="a">{}</button></h3><div id="a" hidden>{}</div>',
    ],
)
def test_notes_and_folded_parts_of_an_article_are_read(part):
    texts = sentences(2)
    assert missing(texts, page(f"<article>{H1}{PARAGRAPHS}{part.format(*texts)}</article>")) == []


@pytest.mark.parametrize(
    "part",
    [
        "<div>{}.</div>",
        "<figure><blockquote>{}, said the keeper of the weir.</blockquote></figure>",
        '<div class="media"><div class="media-body"><p>{}, said the keeper.</p></div></div>',
        '<h2>Related work</h2><div id="related-work"><p>{}, said the keeper.</p></div>',
        '<section class="related-work"><h2>Related work</h2><p>{}, said the keeper.</p></section>',
        '<table id="share-price"><tr><td>{}<td>12</table>',
        '<ul class="menu"><li>{}</ul>',
        '<table><tr class="player-7"><td>7<td>{}<td>12</table>',
        '<table><tr><td class="author">{}<td class="date">2019</table>',
        '<ul><li class="player">{}<li class="player">Ada Quennel</ul>',
        '<p>The keeper gave us these findings:</p><ul><li><a href="/a">{}</a></ul><p>That is all.',
    ],
)
def test_a_name_or_a_link_alone_costs_no_line_of_an_article(part):
    line = "The trout are back"
    assert line in read(
        page(f"<article>{H1}{PARAGRAPHS * 3}{part.format(line)}</article>", ARTICLE)
    )


def test_an_articles_footer_loses_its_tags_and_dates():
    footer = '<footer><p><a href="/t">Angling</a> <a href="/u">Boats</a></p><p>3 May</p></footer>'
    text = read(page(f"<article>{H1}{PARAGRAPHS * 3}{footer}</article>", ARTICLE))
    assert text.endswith(STORY[-1])


def test_tags_that_run_into_each_other_count_towards_the_depth():
    with pytest.raises(TooLarge, match="open at once"):
        read("<div <b>x</b>" * 3000)


@pytest.mark.parametrize("name", ["comments-open", "layout-sidebar", "related-wrap", "js-modal"])
def test_an_article_is_read_whatever_its_wrapper_is_named(name):
    texts = sentences(6)
    body = f'<div>{H1}<p>{STORY[0]}</p></div><div class="{name}">{paragraphs(texts)}</div>'
    assert missing(texts, page(body + COMMENTS + FOOTER, ARTICLE)) == []


def test_an_article_of_links_is_read():
    titles = [f"Volunteers clear the towpath at lock number {at}" for at in range(40)]
    links = "".join(f'<p>{at}: <a href="/{at}">{title}</a></p>' for at, title in enumerate(titles))
    assert missing(titles, page(f"<article>{H1}{PARAGRAPHS}{links}</article>", ARTICLE)) == []


def test_a_long_table_is_read_after_a_short_introduction():
    rows = [f"Pump model {at}" for at in range(80)]
    table = "".join(f"<tr><td>{row}<td>In stock" for row in rows)
    assert (
        missing(rows, page(f"<div>{H1}<p>{STORY[0]}</div><div><table>{table}</table></div>")) == []
    )


def test_a_long_notice_is_not_taken_for_a_short_article():
    notice = paragraphs(["We and the mayor use cookies, as our privacy policy explains."] * 40)
    body = (
        f'<article>{H1}<p>{STORY[0]}</p><p>{STORY[1]}</p></article><div id="consent">{notice}</div>'
    )
    assert read(page(body)).split("\n\n") == [HEADLINE, *STORY[:2]]


def test_teasers_are_dropped_from_an_article_but_not_from_an_index():
    teaser = (
        '<div><h3><a href="/{0}">Weir</a></h3><p>The mayor opened a bridge over weir {0}.</div>'
    )
    teasers = "".join(map(teaser.format, range(4)))
    assert "mayor" not in read(
        page(f"<main>{H1}<div>{PARAGRAPHS}</div><div>{teasers}</div></main>")
    )
    assert read(page(f"<main>{H1}{teasers}</main>")).count("mayor") == 4


def test_a_soft_hyphen_does_not_cut_a_word():
    assert read("<p>ground&shy;water</p>") == "groundwater"


def read_with_warnings(markup, content):
    reading = Reading(content, 10**6)
    return read_text(markup, "html", reading), [warning.code for warning in reading.warnings]


APP = '<div id="app">{}</div><script src="app.js"></script>'
NOTICE = "<noscript>You need to enable JavaScript to run this app.</noscript>"


@pytest.mark.parametrize("content", ["main", "all"])
@pytest.mark.parametrize(
    "body",
    [
        APP.format("") + NOTICE,
        APP.format(""),
        APP.format("Loading..."),
        APP.format("<p>Veuillez activer JavaScript pour continuer.</p>"),
        "<h2>{{ headline }}</h2>{% for post in posts %}<p>{{ post.body | safe }}</p>{% endfor %}",
        "<h2>&lt;%= headline %&gt;</h2><p>${post.body}</p>",
    ],
)
def test_a_page_that_was_never_filled_in_gets_a_warning(body, content):
    text, warnings = read_with_warnings(page(body, "<title>Valley Post</title>"), content)
    assert (text.strip("…\n "), warnings) == ("Valley Post", ["unfilled_template"])


@pytest.mark.parametrize("content", ["main", "all"])
@pytest.mark.parametrize(
    "body",
    [
        APP.format("") + f"<noscript>{PARAGRAPHS}</noscript>",
        APP.format(f"<p>{STORY[0]}</p>") + NOTICE,
        f"<p>{STORY[0]}</p><p>Write <code>{{{{ a }}}}</code> or <code>{{{{ b }}}}</code>.</p>",
        f"{PARAGRAPHS}<p>{{{{ count }}}} readers</p>",
    ],
)
def test_a_page_with_text_gets_no_warning(body, content):
    text, warnings = read_with_warnings(page(body), content)
    assert STORY[0] in text
    assert "JavaScript" not in text and "{" not in text
    assert warnings == []


def test_an_article_that_only_a_script_would_show_is_read_from_its_metadata():
    schema = json.dumps({"@type": "NewsArticle", "articleBody": PARAGRAPHS})
    head = f'<script type="application/ld+json">{schema}</script>'
    text, warnings = read_with_warnings(page(H1 + APP.format("") + NOTICE, head), "main")
    assert (text.split("\n\n"), warnings) == ([HEADLINE, *STORY], [])


def test_an_article_that_is_also_in_its_metadata_is_read_once():
    markup = PARAGRAPHS.replace("<p>", f'<p class="{"text " * 60}">')
    schema = json.dumps({"@type": "NewsArticle", "articleBody": escape(markup)})
    head = f'<script type="application/ld+json">{schema}</script>'
    assert read(page(H1 + PARAGRAPHS, head)).split("\n\n") == [HEADLINE, *STORY]


def test_placeholders_are_no_keyphrases():
    markup = page("<h1>{{ product_name }}</h1><p>Free delivery for {{ customer.city }}.</p>")
    result = topicrank.extract(markup, format="html", language="en")
    assert [phrase.text for phrase in result.keyphrases] == ["Free delivery"]
