"""The prose of reStructuredText, with Sphinx's roles and directives.

docutils only parses. It runs no transform, reads no settings file and includes no other file.
"""

import re
from collections.abc import Iterator
from typing import Any

from docutils import frontend, nodes, utils
from docutils.parsers.rst import Parser, states

from topicrank.documents.formats import code
from topicrank.documents.formats.reading import Reading
from topicrank.errors import TooLarge, check_length

_MOST_MARKUP = 2  # times the limit of text
_MOST_LINES = 50_000
_LONGEST_SUBSTITUTION = 100  # characters
_STRETCH = re.compile(r"(?s).{1,2000}(?:\Z|(?<=\.\s))|.{1,2000}\s|.{1,2000}")

_DIRECTIVE = re.compile(
    r"""(?mx) ^(?P<margin>[ ]*+(?:(?:[-*+]|[\d\#]+\.)[ ]+)?)
    \.\.[ ]+ (?:[\w-]+:)?(?P<name>[\w-]+)[ ]?::
    (?P<argument>(?:[ ].*)?) $ (?P<options>(?:\n[ ]+:[\w-]+:(?:[ ].*)?$)*+)"""
)
_HOLD_NO_PROSE = frozenset(
    """code code-tab code-block code-cell sourcecode parsed-literal literalinclude doctest
    include raw math
    testcode testoutput testsetup testcleanup ipython jupyter-execute plot graphviz digraph mermaid
    uml productionlist toctree autosummary contents index meta image highlight role default-role
    currentmodule sectionauthor moduleauthor codeauthor tabularcolumns""".split()
)
# The argument of these is a path, a class or a condition. That of any other may be prose.
_UNREAD_ARGUMENT = re.compile(r"figure|only|ifconfig|container|(?:rst-|css)class|grid|auto\w+")
_SIGNATURE = re.compile(r"(?:async )?[\w.:-]+(?:\(.*)?")
_INCLUDE = re.compile(r"(?m)^\.\. include:: +([^<\s].*)")
_CAPTION = re.compile(r":(?:caption|synopsis): (.*)")

_ROLE = re.compile(r"(?s):(?:[\w-]+:)?([\w-]+):`(.*)`")
_TITLED_TARGET = re.compile(r"(?s)(.*\S)\s<[^<>]*>")
_POINTING_ROLES = frozenset("ref doc numref eq download cite p t issue pr user raw".split())
_WORD_ROLES = frozenset("term abbr dfn guilabel menuselection".split())

_LEFT_OUT = (
    nodes.Invisible,
    nodes.literal_block,
    nodes.doctest_block,
    nodes.math_block,
    nodes.raw,
    nodes.label,
    nodes.citation,
)
_TABLE_LINES = re.compile(r"[-=+~^]{3,}|\|| {3,}")


def read(rst: str, reading: Reading) -> str:
    check_length(len(rst) // _MOST_MARKUP, reading.limit)
    lines = rst.expandtabs().splitlines()
    if len(lines) > _MOST_LINES:
        raise TooLarge(f"The reStructuredText has over {_MOST_LINES:,} lines. Split it.")
    rst = "\n".join(lines)
    for path in dict.fromkeys(_INCLUDE.findall(rst)):
        reading.warn("attachment_not_read", f"An included file is not read: {path[:200]}.")
    try:
        document = _parse(_DIRECTIVE.sub(_as_plain_block, rst))
        blocks = (" ".join(block.split()) for block in _blocks(document, document))
        return "\n\n".join(block for block in blocks if block.strip(code.CODE + " "))
    except RecursionError:
        raise TooLarge("The reStructuredText nests its blocks too deeply. Flatten them.") from None


def _as_plain_block(directive: re.Match[str]) -> str:
    """docutils drops the directives that it does not know, so all become comments or quotations."""
    margin, name, argument = directive["margin"], directive["name"], directive["argument"].strip()
    if name.lower() in _HOLD_NO_PROSE:
        return f"{margin}.. left out"
    if name.startswith(("version", "deprecated")):
        argument = argument.partition(" ")[2]
    elif _UNREAD_ARGUMENT.fullmatch(name) or ("tab" in name.split("-") and " " not in argument):
        argument = ""
    elif _SIGNATURE.fullmatch(argument):
        argument = f"``{argument.partition('(')[0]}``"
    indent = " " * (len(margin) + 3)
    texts = filter(None, [argument, *_CAPTION.findall(directive["options"])])
    # The empty comment ends whatever came before.
    return f"{margin}..\n" + "\n".join(f"\n{indent}{text}" for text in texts)


def _parse(rst: str) -> nodes.document:
    settings = frontend.get_default_settings(Parser)
    settings.file_insertion_enabled = settings.raw_enabled = False
    settings.report_level = settings.halt_level = 5  # Print nothing, and never stop.
    settings.line_length_limit = len(rst) * 8
    settings.syntax_highlight = "none"
    document = utils.new_document("", settings)
    Parser(inliner=_linear_inliner()).parse(rst, document)
    return document


def _linear_inliner() -> states.Inliner:
    """Parsing inline markup is quadratic in a paragraph's length, so a long one goes in pieces."""
    inliner: Any = states.Inliner()  # It cannot be subclassed.
    parse = inliner.parse

    def parse_in_pieces(text: str, *context: Any) -> tuple[list[nodes.Node], list[nodes.Node]]:
        return [node for piece in _STRETCH.findall(text) for node in parse(piece, *context)[0]], []

    inliner.parse = parse_in_pieces
    return inliner  # type: ignore[no-any-return]


def _blocks(node: nodes.Node, document: nodes.document) -> Iterator[str]:
    if isinstance(node, nodes.system_message):
        # An error holds the source that could not be parsed, such as a table that is out of line.
        for source in node.findall(nodes.literal_block) if node["level"] >= 3 else ():
            if not source.astext().startswith(".."):
                yield from _TABLE_LINES.split(source.astext())
    elif isinstance(node, nodes.field_name) and node.astext()[:1].islower():
        return  # ":param size:"
    elif isinstance(node, nodes.TextElement) and not isinstance(node, _LEFT_OUT):
        yield _inline(node, document)
    elif not isinstance(node, _LEFT_OUT):
        for child in node.children:
            yield from _blocks(child, document)


def _inline(node: nodes.Node, document: nodes.document) -> str:
    match node:
        case nodes.Text():
            return node.astext()
        case nodes.literal():
            return code.inline_code(node.astext())
        case nodes.math() | nodes.raw():
            return code.CODE
        case nodes.footnote_reference() | nodes.citation_reference():
            return "[†]"
        case nodes.substitution_reference():
            definition = document.substitution_defs.get(node["refname"])
            if definition is None:  # A project's settings define it, often as its own name.
                return node.astext() if not node.astext().islower() else code.CODE
            is_picture = definition.next_node(nodes.image) is not None
            return "" if is_picture else definition.astext()[:_LONGEST_SUBSTITUTION]
        case nodes.problematic() if role := _ROLE.fullmatch(node.astext()):
            return _role_text(role[1], role[2])
    return "".join(_inline(child, document) for child in node.children)


def _role_text(role: str, text: str) -> str:
    """What Sphinx shows for a role, all of which are unknown to docutils."""
    if titled := _TITLED_TARGET.fullmatch(text):
        return titled[1]
    if role in _POINTING_ROLES:
        return code.CODE
    if role in _WORD_ROLES:
        return text.replace("&", "").replace("-->", "›")
    name = text.rpartition(".")[2] if text.startswith("~") else text
    return code.inline_code(name.lstrip("~!."))
