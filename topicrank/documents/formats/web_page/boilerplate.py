"""What belongs to a site and not to one page, told by its name, its links or its words."""

import re

from selectolax.lexbor import LexborNode

from topicrank.documents.formats import html
from topicrank.documents.formats.reading import words_of

# From the outside in, each with the share of the text that it must hold to be believed.
_MAIN_PARTS = {
    ":is(main, [role=main]):not(main *)": 0.2,
    "article:has(h1):not(article *)": 0.6,
    "[itemprop=articleBody]": 0.2,
}
_SITE_PART = re.compile(
    r"""(?ix) (?:^|[\s_-])
    (?: consent|gdpr|comments|disqus|footer|sidebar|breadcrumbs?|navbar|navigation|navbox
      | newsletter|related|recommended|share|sharing|social|advert\w*|ads?|popup|modal|byline|toc
      | reflist|references )
    (?:$|[\s_-])"""
)
_COOKIE_NOTICE = re.compile(r"(?i)\b(?:uses?|accept\w*|consent\w*|utilis\w+|privacy|policy)\b")
_APPEAL = re.compile(
    r"""(?ix) \W*
    (?: (?:advertisement|publicité|sponsored|comments?|commentaires?|more|related|share)\W*$
      | (?:story|article)\ continues | (?:photo|image|source|crédit|credit)s?\ ?:
      | (?:subscribe|sign\ up)\ (?:to|for|now|here|today)
      | (?:follow|like)\ .{1,40}\ on\ (?-i:[A-Z])
      | (?:by|par)\ (?-i:[A-Z][\w.’'-]+\ [A-Z])[^.]{0,60}$
      | (?:click|tap)\ here | share\ (?:this|on) | you\ (?:may|might)\ also\ like
      | (?:read|see)\ (?:more|also|next)\b | (?:à\ )?lire\ aussi | voir\ aussi | related\ ?:
      | (?:abonnez|inscrivez)-vous | suivez-nous | partager\ sur | ©|copyright\ (?:©|\d)
      | .{0,200} (?:your\ inbox|(?:our|notre)\ (?:\w+\ ){0,2}newsletter
        |all\ rights\ reserved) )"""
)
_LONGEST_APPEAL = 300  # characters
_LABEL = re.compile(r"^[^:]{1,25}:")
_ENOUGH_TEXT = 600  # characters


def own_region(body: LexborNode) -> LexborNode:
    """What the page marks as its main part, or else all of it, without the site's parts."""
    region = body
    for selector, least_share in _MAIN_PARTS.items():
        marked = region.css(selector)
        unlinked = html.length(region) - html.link_length(region)
        if len(marked) == 1 and html.length(marked[0]) > least_share * unlinked:
            region = marked[0]
    half = html.length(region) / 2
    marks_article = bool(region.css_first("article"))

    def is_the_sites(node: LexborNode) -> bool:
        names = f"{node.attrs.get('class')} {node.id}"
        is_cookie_notice = "cookie" in names.lower() and _COOKIE_NOTICE.search(node.text())
        if not (is_cookie_notice or _SITE_PART.search(names)):
            return False
        # A wrapper is often named after what stands beside the text, as in "with-sidebar".
        if html.length(node) > half and (not marks_article or node.css_first("article")):
            return False
        return not node.css_first("h1, main")

    html.remove(list(filter(is_the_sites, region.css("div, section, ul, ol, p, form"))))
    banners = region.css("body > header, [role=banner]")
    html.remove([each for each in banners if html.link_length(each) > html.length(each) / 3])
    return region


def without_teasers(blocks: list[str], body: LexborNode) -> list[str]:
    """Drop appeals to the reader and blocks of links, unless the page is little else."""
    links = {
        words_of(link.text())
        for link in body.css("a[href]:not([href^='#'], h2 a, h3 a, td a, dt a)")
    }
    links.discard(())

    def is_links(text: str) -> bool:
        return all(words_of(part) in links for part in text.split(" · "))

    def is_teaser(block: str) -> bool:
        return len(block) < _LONGEST_APPEAL and bool(
            _APPEAL.match(block) or is_links(block) or is_links(_LABEL.sub("", block))
        )

    kept = [block for block in blocks if not is_teaser(block)]
    return kept if sum(map(len, kept)) > min(_ENOUGH_TEXT, sum(map(len, blocks)) / 2) else blocks
