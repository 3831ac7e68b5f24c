"""What stands beside the text, or is not shown: menus, dialogs and hidden parts."""

import re
from collections.abc import Iterable, Iterator

from selectolax.lexbor import LexborNode

from topicrank.documents.formats.html.elements import length, link_length, remove

_HIDDEN = """:is([hidden], [aria-hidden=true], [style*="display:none"], [style*="display: none"])"""
_BESIDE_THE_TEXT = f"""
:is(nav, footer, aside, menu, button, dialog, [role=navigation], [role=contentinfo], [role=search],
    [role=dialog], [role=alertdialog]):not([data-unclosed]),
{_HIDDEN}:not([hidden=until-found], [role=tabpanel])
"""
# What is in the flow of the text after all: a note, an article's footer, a heading that opens its
# section, and the paragraphs that "Read more" or "Next" would show.
_IN_THE_TEXT = f"""
aside:is(p + *, h2 + *, h3 + *):is(main *, [role=main] *):not([hidden]),
aside:is(article *):not([hidden]):has(> p),
footer:is(article *):not([hidden], [role]):is(:has(p), :not(:has(a))),
button:is(h2 > *, h3 > *, h4 > *, h5 > *, dt > *),
div{_HIDDEN}:not([role]):is(article *, main *):has(> p ~ p)
"""
_ABOUT_SCRIPTS = re.compile(r"(?i)javascript|browser|\b(?:js|scripts?)\b")
_LONGEST_NOTICE = 400  # characters


def remove_what_is_beside_the_text(body: LexborNode) -> None:
    """Remove menus and hidden parts, but not one that is wrapped around the page's own text.

    Pages are saved under a pop-up that hides them, or before a script shows them. A menu that
    is never closed holds all that follows it, so it loses only its links.
    """
    remove(list(filter(_asks_for_scripts, body.css("noscript:not(noscript *)"))))
    beside = {node.mem_id: node for node in body.css(_BESIDE_THE_TEXT)}
    if not beside and not body.css_first("[data-unclosed]"):
        return
    for node in (*body.css(_IN_THE_TEXT), *_closed_panels(body, beside.values())):
        beside.pop(node.mem_id, None)
    longest = max(body.css("p, pre"), key=length, default=None)
    largest = max(beside.values(), key=length, default=None) if not longest else None
    for landmark in (body.css_first("main"), body.css_first("h1"), longest, largest):
        wrappers = [node for node in _lineage(landmark) if node.mem_id in beside]
        if wrappers and _holds_the_page(wrappers[-1], body):
            for wrapper in wrappers:
                del beside[wrapper.mem_id]
                _show(wrapper)
    remove(list(beside.values()))
    for menu in body.css("nav:not(nav *), [data-unclosed]:not([data-unclosed] *)"):
        remove([child for child in menu.iter() if length(child) == link_length(child)])


def _asks_for_scripts(noscript: LexborNode) -> bool:
    """Scripts are not run, so what a page shows in their place is read, but for this notice."""
    text = noscript.text(separator=" ", strip=True)
    return len(text) < _LONGEST_NOTICE and bool(not text or _ABOUT_SCRIPTS.search(text))


def _closed_panels(body: LexborNode, hidden: Iterable[LexborNode]) -> list[LexborNode]:
    """The sections that a click on their heading opens, as the answers to questions."""
    openers = body.css("[aria-controls]:is(h2, h3, h4, h2 *, h3 *, h4 *, h5 *, dt *)")
    panels = {opener.attrs.get("aria-controls") for opener in openers} - {None}
    return [node for node in hidden if node.id in panels]


def _holds_the_page(wrapper: LexborNode, body: LexborNode) -> bool:
    inside = length(wrapper) - link_length(wrapper)
    outside = length(body) - link_length(body) - inside
    if wrapper.css_first("main, article h1"):
        return inside > outside / 4
    if wrapper.css_first("h1, article"):
        return inside > outside
    return inside > 100 + 4 * outside or outside == 0 < inside


def _show(node: LexborNode) -> None:
    for name in {"hidden", "aria-hidden", "style", "role", "class", "id"} & set(node.attributes):
        del node.attrs[name]


def _lineage(node: LexborNode | None) -> Iterator[LexborNode]:
    """An element, its parent, and so on up to the body."""
    while node and node.tag != "body":
        yield node
        node = node.parent
