"""The words by which a class or an id names a part of the site."""

import re
from itertools import islice

from topicrank.documents.formats.reading import words_of
from topicrank.documents.formats.web_page.outline import Block, Outline, Part

# These hold links and labels, so any sentence that they do hold is kept.
CONTROLS = frozenset(
    """share sharing sharedaddy social ad ads advert advertisement advertising breadcrumb
    breadcrumbs nav navbar navigation menu pagination pager toc tags meta metadata postmetadata
    date timestamp rating ratings search login toolbar likes noprint teaser teasers
    button btn""".split()
)
# These hold a few sentences.
NOTICES = frozenset(
    """caption figcaption credit credits copyright byline author bio newsletter subscribe
    subscription signup form promo cta disclosure disclaimer popup modal respond masthead""".split()
)
# These may hold a caption, or as well a paragraph beside a picture.
PICTURES = frozenset(
    "figure img image photo picture media video player legend slideshow carousel swiper".split()
)
# These may hold any amount, but only before the text or after it.
COMMENTS = frozenset("comment comments commentlist disqus".split())
SMALL_PRINT = frozenset("footer reflist consent gdpr cookie cookies".split())
COLUMNS = COMMENTS | SMALL_PRINT | {"sidebar", "related", "relatedposts", "recommended", "navbox"}
_NAMES = CONTROLS | NOTICES | PICTURES | COLUMNS

_LISTS = ("table", "tbody", "ul", "ol", "li")
_MOST_CELLS = 50
_OPENING = 600  # characters of a block that are looked at
_NAME_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+")
# A class that tells what a part is about, or what it has: "tag-social-care", "has-sidebar".
_DESCRIPTION = re.compile(r"(?<!\S)(?:tag|category|topic)-\S+|(?<![a-z])(?:has|with|no)[-_A-Z]\S+")
# Who wrote a post in a forum, and the lines that they put under every post.
_POSTER = re.compile(r"(?i)(?<![a-z])(?:post[-_]?profile|user[-_]?(?:name|info|details))(?!\S)")
_SIGNATURE = re.compile(r"(?i)(?<!\S)(?:(?:post|message|forum|user)[-_]?)?signature(?!\S)")


def names_of(part: Part, outline: Outline) -> frozenset[str]:
    if part.tag in ("body", "main"):
        return frozenset()
    classes = _DESCRIPTION.sub(" ", part.node.attrs.get("class") or "")
    words = _NAME_WORD.findall(f"{part.tag} {classes} {part.node.id or ''}")
    names = _NAMES.intersection(map(str.lower, words))
    if classes and _signs_a_post(part, classes, outline):
        names |= {"author"}
    if not names or _is_data(part):
        return frozenset()
    if part.tag in _LISTS and not part.node.css_first("img"):  # Its "player" is no video's.
        names -= PICTURES
    if part.tag == "footer" and any(each.tag == "article" for each in part.lineage()):
        names = names - {"footer"} | {"meta"}  # It has tags and dates, but also corrections.
    # A name may be made from a heading, as "data-sharing" is, and then tells of the subject.
    for heading in outline.blocks[max(part.start - 1, 0) : part.start + 1]:
        if heading.is_heading and (
            not _is_stock(heading.text, outline) or _is_in_a_manual(part, outline)
        ):
            said = set(words_of(heading.text[:_OPENING]))
            if "-" not in classes or not _is_made_from(heading, classes):
                said -= set(words_of(classes))  # A box may be headed by its own name.
            names -= said
    if names & {"cookie", "cookies"} and not _asks_for_consent(part, outline):
        names -= {"cookie", "cookies"}
    return names


def _signs_a_post(part: Part, classes: str, outline: Outline) -> bool:
    """A profile has no sentences. A writer's signature, unlike a function's, follows the text."""
    if _POSTER.search(classes):
        return not any(block.is_prose for block in outline.blocks[part.start : part.end])
    post = part.parent
    if not (post and post.start < part.start and part.end == post.end):
        return False
    return bool(_SIGNATURE.search(classes)) and not outline.blocks[part.start - 1].is_heading


def _is_data(part: Part) -> bool:
    """In a row of several one-block cells, a name such as "author" says what the values are."""
    row = part.parent if part.tag in ("td", "th") else part
    if not row or row.tag != "tr":
        return False
    return 1 < row.end - row.start <= len(list(islice(row.node.iter(), _MOST_CELLS)))


def _is_stock(heading: str, outline: Outline) -> bool:
    return bool(outline.wording.label.match(heading) or outline.wording.pointer.match(heading))


def _is_made_from(heading: Block, name: str | None) -> bool:
    return heading.is_heading and words_of(name or "") == words_of(heading.text[:_OPENING])


def _is_in_a_manual(part: Part, outline: Outline) -> bool:
    """A manual's section on "Comments" is beside others whose ids are made from their headings."""
    before = outline.blocks[max(part.start - 1, 0) : part.start]
    return any(
        other.tag == part.tag and _is_made_from(outline.blocks[other.start], other.node.id)
        for neighbour in before + outline.blocks[part.end : part.end + 1]
        for other in neighbour.part.lineage()
    )


def _asks_for_consent(part: Part, outline: Outline) -> bool:
    """Tell a notice about cookies from a recipe for them."""
    opening = outline.blocks[part.start : min(part.end, part.start + 5)]
    return any(outline.wording.consent.search(block.text[:_OPENING]) for block in opening)
