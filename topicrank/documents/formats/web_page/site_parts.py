"""The parts of a page whose class or id names them as the site's.

A name is a weak sign, so each kind of name may cost only so much prose.
"""

import re
from collections import Counter

from topicrank.documents.formats.reading import words_of
from topicrank.documents.formats.web_page import wording
from topicrank.documents.formats.web_page.outline import Amount, Block, Outline, Part, length_of

# These hold links and labels, so any sentence that they do hold is kept.
_CONTROLS = frozenset(
    """share sharing sharedaddy social ad ads advert advertisement advertising breadcrumb
    breadcrumbs nav navbar navigation menu pagination pager toc tags meta metadata postmetadata
    date timestamp rating ratings search login toolbar likes noprint teaser teasers
    button btn""".split()
)
# These hold a few sentences.
_NOTICES = frozenset(
    """caption figcaption credit credits copyright byline author bio newsletter subscribe
    subscription signup form promo cta disclosure disclaimer popup modal respond masthead""".split()
)
# These may hold a caption, or as well a paragraph beside a picture.
_PICTURES = frozenset(
    "figure img image photo picture media video player legend slideshow carousel swiper".split()
)
# These may hold any amount, but only before the text or after it.
_COMMENTS = frozenset("comment comments commentlist disqus".split())
_COLUMNS = _COMMENTS | frozenset(
    """footer sidebar related relatedposts recommended navbox reflist consent gdpr cookie
    cookies""".split()
)
_NAMES = _CONTROLS | _NOTICES | _PICTURES | _COLUMNS
_LONGEST_NOTICE, _LONGEST_CAPTION = 600, 300  # characters of prose

_NO_CAPTION = "table, blockquote, [class*=body] p, [class*=text] > p:not([class])"

_NAME_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+")
# A class that tells what a part is about, or what it has: "tag-social-care", "has-sidebar".
_DESCRIPTION = re.compile(r"(?<!\S)(?:tag|category|topic)-\S+|(?<![a-z])(?:has|with|no)[-_A-Z]\S+")


def site_blocks(
    outline: Outline, headline: Block | None, guessed: list[Block], is_thread: bool
) -> set[Block]:
    """The blocks in the site's parts. `guessed` is prose that is likely to be the page's own."""
    prose = Amount(outline, (block for block in outline.blocks if block.is_prose))
    likely = Amount(outline, guessed)
    named = {
        part: names
        for part in outline.parts
        if not (headline and part.holds(headline)) and (names := _names(part, outline))
    }
    if is_thread or _opens_with_a_comment(outline, headline, named, prose):
        named = {part: names - _COMMENTS for part, names in named.items()}

    # Parts that are alike are judged together, since the text may be cut into many of them.
    prose_in_alike, likely_in_alike = Counter[object](), Counter[object]()
    for part, names in named.items():
        prose_in_alike[part.path, names] += prose.within(part)
        likely_in_alike[part.path, names] += likely.within(part)

    in_named = outline.blocks_in([part for part, names in named.items() if names])
    unnamed = length_of(b for b in outline.blocks if b.is_prose and b not in in_named)
    containers = {block.part.parent for block in guessed}

    def holds_the_text(part: Part, names: frozenset[str]) -> bool:
        held = prose_in_alike[part.path, names]
        if names & _COMMENTS or held <= unnamed / 2:
            return False
        if not guessed:
            return held > prose.total / 2
        if likely_in_alike[part.path, names] > likely.total / 2:
            return True
        return not names & _COLUMNS and (not unnamed or held > max(likely.total, _LONGEST_NOTICE))

    def is_amid_the_text(part: Part, names: frozenset[str]) -> bool:
        if guessed and guessed[0].at < part.start and part.end <= guessed[-1].at:
            return True
        return part.parent in containers and not names & _COMMENTS  # It may lack its end tag.

    def is_the_sites(part: Part, names: frozenset[str]) -> bool:
        if prose.within(part) > _LONGEST_NOTICE:
            return bool(names & _COLUMNS) and not is_amid_the_text(part, names)
        if names & (_NOTICES | _COLUMNS):
            return True
        is_caption = prose.within(part) <= _LONGEST_CAPTION and not likely.within(part)
        return is_caption and bool(names & _PICTURES) and not part.node.css_first(_NO_CAPTION)

    believed = [part for part, names in named.items() if not holds_the_text(part, names)]
    whole = [part for part in believed if is_the_sites(part, named[part])]
    controls = [
        part
        for part in believed
        if named[part] & _CONTROLS and prose.within(part) <= _LONGEST_NOTICE
    ]
    return outline.blocks_in(whole) | set(filter(_is_label, outline.blocks_in(controls)))


def is_in_a_column(block: Block, headline: Block, outline: Outline) -> bool:
    """Whether a block is in what is named as comments, a sidebar or the like."""
    around = (part for part in block.part.lineage() if not part.holds(headline))
    return any(_names(part, outline) & _COLUMNS for part in around)


def _is_label(block: Block) -> bool:
    """The dishes of a "menu" and the cells of a "share-price" table are text."""
    return not block.is_prose and not (block.is_item and not block.part.node.css_first("a"))


def _names(part: Part, outline: Outline) -> frozenset[str]:
    if part.tag in ("body", "main"):
        return frozenset()
    classes = _DESCRIPTION.sub(" ", part.node.attrs.get("class") or "")
    words = _NAME_WORD.findall(f"{part.tag} {classes} {part.node.id or ''}")
    names = _NAMES.intersection(map(str.lower, words))
    if not names:
        return names
    # A name may be made from a heading, as "data-sharing" is, and then tells of the subject.
    for heading in outline.blocks[max(part.start - 1, 0) : part.start + 1]:
        if heading.is_heading and (not _is_stock(heading.text) or _is_in_a_manual(part, outline)):
            said = set(words_of(heading.text[:_LONGEST_CAPTION]))
            if "-" not in classes or not _is_made_from(heading, classes):
                said -= set(words_of(classes))  # A box may be headed by its own name.
            names -= said
    if names & {"cookie", "cookies"} and not _asks_for_consent(part, outline):
        names -= {"cookie", "cookies"}
    return names


def _is_stock(heading: str) -> bool:
    return bool(wording.LABEL.match(heading) or wording.POINTER.match(heading))


def _is_made_from(heading: Block, name: str | None) -> bool:
    return heading.is_heading and words_of(name or "") == words_of(heading.text[:_LONGEST_CAPTION])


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
    return any(wording.CONSENT.search(block.text[:_LONGEST_NOTICE]) for block in opening)


def _opens_with_a_comment(
    outline: Outline, headline: Block | None, named: dict[Part, frozenset[str]], prose: Amount
) -> bool:
    """Where the comments have no text to comment on, they are the text."""
    start = headline.at + 1 if headline else 0
    comments = [
        part.start
        for part, names in named.items()
        if names & _COMMENTS and part.start >= start and prose.within(part)
    ]
    return not any(block.is_prose for block in outline.blocks[start : min(comments, default=None)])
