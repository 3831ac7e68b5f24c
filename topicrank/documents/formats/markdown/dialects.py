"""Rewrite as plain Markdown what site generators add: MkDocs, Docusaurus, Hugo, Jekyll and MyST.

Each pattern for a whole line starts on the line break before it, which is quick to search for.
"""

import re
from collections.abc import Iterator

from topicrank.documents.formats import code
from topicrank.languages.wording import PageWords, words_in_any_language

_FENCE = re.compile(r"\n([ \t>]*+(?:(?:[-*+]|\d+[.)]) ++)?)(`{3,}+(?!.*`)|~{3,}+)(.*)")
_PROSE_FENCE = re.compile(
    r"\{(?:note|tip|hint|important|attention|caution|warning|danger|error|admonition|seealso"
    r"|dropdown|margin|sidebar|epigraph|glossary|topic|card|tab-set|tab-item)\}"
)
_LIST_MARK = re.compile(r"[^ \t>]")
_LINE = re.compile(r"(\n[ \t>]*+)?\n[ \t>]*+(\S.*)")

# MkDocs: `!!! note "Title"`, `??? tip` or `=== "Tab"`, and the lines that are indented under it.
_INDENTED_BOX = re.compile(
    r"""(?x) \n([ \t]*+)
    (?: (?:!!!|\?\?\?\+?) [ ]? (?: [a-z][\w-]*+ | \w++(?=[ ]*["\n]) ) (?:[ ]inline(?:[ ]end)?)?
      | (?:!!!|\?\?\?|===)[!+]?(?=[ ]") )
    (.*) ((?:\n(?:\1[ \t].*|[ \t]*+(?=\n)))*+)"""
)
_DEEPEST_BOX = 8
# Docusaurus, Pandoc and others: ":::tip[Title]", "::: {.note}", "/// note | Title".
_FENCED_BOX = re.compile(r"\n[ \t>]*+(?::{3,}+|/{3,}+) *+(?:\{?[a-z][\w.-]*+\}?)?(?: ?\|)?(.*)")
_ALERT = re.compile(r"\[!(?<=[> ]\[!)[A-Za-z]{3,20}\][+-]?(?![(\[])(.*)")  # "> [!NOTE]"
# GitHub's older "> **Note**", which is a label only if it ends its line or has a colon.
_BOLD_ALERT = re.compile(
    r"""(?x) > (?<![^\n ]>) [ ]? (?::\w+:[ ]|[^\w\s*]{1,2}[ ]|ℹ\ufe0f?[ ])? (\*\*|__)
    ([^\W\d_]{3,15}+ (?:[ ][a-z]{2})?)
    (?: [ ]?[:!.]\1 | \1[ ]?: | \1(?=[ \\]*\n|[ ]*<br) )"""
)
# Excel's escape for a line break. Alone on a line, it would be read as emphasis.
_EXCEL_ESCAPE = re.compile(r"_x000[ABDabd]_(?:(?<=[Dd]_)(?:\n|_x000[Aa]_))?")
_MDX_IMPORT = re.compile(
    r"""(?x) \n(?: import[ ] (?:(?:[\w*, ]{1,80}|(?:\w+,[ ])?\{[^{}]{1,500}\}[ ])from[ ])?
      ["']\S+["'];? (?=\n)
    | export[ ](?:const[ ]\w+[ ]=|(?:default[ ])?function[ ]\w*\() .* (?:\n[ \t})\]].*)*+ )"""
)
_MDX_COMPONENT = re.compile(
    r"""(?x) \n[ \t]*+ </?[A-Z][a-z][\w.]*+
    ( (?: \s++[\w-]++ (?:=(?:"[^"]{0,500}"|'[^']{0,500}'|\{[^<>]{0,1000}?\}(?=\s*+/?>|\s+[\w-]+=)))?
      )*+ ) \s*+/?>[ \t]*+(?=\n)"""
)
_CONTENTS_MARK = re.compile(
    r"\n(?:\[TOC\]|\[\[_?(?:TOC|toc)_?\]\]|--8<--.*|[*-] TOC(?=\n\{:))(?=\n)"
)

_SAME_PARAGRAPH = r"(?:[^{}\n]|\n(?!\n)){0,1000}"
_TEMPLATE_CODE = re.compile(
    r"""(?sx) \{(?<!`\{) (?:%-?|\{[<%]) \s* (highlight|comment|mermaid) \b
    (?:(?!\{%|\{\{[<%]).)*+ \{(?:%-?\s*end|\{[<%]\s*/) \1 [^{}]{0,9}\}\}?"""
)
# "{{< figure >}}", "{% include %}", "{{ site.url }}" and MDX's "{/* comment */}".
_TEMPLATE_TAG = re.compile(
    rf"\{{(?<!`\{{)(?:\{{[<%]{_SAME_PARAGRAPH}[>%]\}}|%{_SAME_PARAGRAPH}%"
    rf"|/\*{_SAME_PARAGRAPH}\*/"
    r"|\{ ?[\w.]+(?: ?\|[^{}\n]{0,100})? ?\})\}"
)
# "{#id}", "{: .note}", '{id="a"}', and the name of MyST's role in "{ref}`a`".
_ATTRIBUTES = re.compile(
    r"\{(?<!`\{)(?:(?::| ?[#.][A-Za-z]| ?[a-z-]+=[\"'\d])[^{}\n]{0,200}\}|[a-z:]{2,20}\}(?=`\w))"
)
_TITLE_ATTRIBUTE = re.compile(r'\b(?:title|caption|summary)="([^" ]* [^"]*)"')


def to_plain_markdown(markdown: str) -> str:
    text = f"\n{markdown}\n"
    if "!!!" in text or "???" in text or '=== "' in text or '===+ "' in text:
        for _ in range(_DEEPEST_BOX):
            text, boxes = _INDENTED_BOX.subn(_unindented_box, text)
            if not boxes:
                break
    if "```" in text or "~~~" in text:
        text = "".join(_without_fenced_code(text))
    if "{" in text:
        text = _ATTRIBUTES.sub("", _TEMPLATE_TAG.sub(_title_in_tag, _TEMPLATE_CODE.sub("", text)))
    if ":::" in text or "///" in text:
        text = _FENCED_BOX.sub(lambda box: _paragraph(box[1].strip("[] ")), text)
    if "<" in text:
        text = _MDX_COMPONENT.sub(lambda tag: _paragraph(_title_in_tag(tag)), text)
    text = _CONTENTS_MARK.sub("", _MDX_IMPORT.sub("", text))
    text = _EXCEL_ESCAPE.sub("\n", text)
    return _ALERT.sub(r"\1\n>", _BOLD_ALERT.sub(_without_alert, text))


def _without_alert(bold: re.Match[str]) -> str:
    """Markup is rewritten before its text can give a language."""
    return ">" if re.fullmatch(words_in_any_language(PageWords).alert, bold[2].lower()) else bold[0]


def _paragraph(text: str) -> str:
    return f"\n\n{text}\n"


def _title_in_tag(tag: re.Match[str]) -> str:
    """A title of one word is a label such as "Note"."""
    return "".join(f"\n{_paragraph(title)}\n" for title in _TITLE_ATTRIBUTE.findall(tag[0]))


def _unindented_box(box: re.Match[str]) -> str:
    indent, title, body = box.groups()
    body = re.sub(rf"\n{indent}(?:\t| {{1,4}})", "\n" + indent, body)
    title = title.strip('" ')
    is_label = "===" in box[0][: len(indent) + 4] and " " not in title  # A tab such as "Windows".
    return _paragraph("" if is_label else indent + title) + body + "\n"


def _without_fenced_code(text: str) -> Iterator[str]:
    """Markdown would let a fence that is never closed hide all the rest."""
    opening: re.Match[str] | None = None
    boxes: list[str] = []  # The open fences that hold prose.
    closed: list[str] = []
    done = 0
    for fence in _FENCE.finditer(text):
        margin, marks, info = fence[1], fence[2], fence[3].strip()
        if opening:
            if not marks.startswith(opening[2]) or len(margin) > len(opening[1]) + 3:
                continue  # It is part of the code.
            if not info and margin.replace(" ", "").strip() == ">" * opening[1].count(">"):
                closed.append(text[done : fence.start()])
                opening, done = None, fence.end()
                continue
            # Another block opens, so the last was left open.
            opening, done = None, _end_of_code(text, done, fence.start())
        yield f"{text[done : fence.start()]}\n{margin}<hr>\n{_LIST_MARK.sub(' ', margin)}"
        done = fence.end()
        if box := _PROSE_FENCE.match(info):
            boxes.append(marks)
            yield _paragraph(info[box.end() :].strip())
        elif not info and boxes[-1:] == [marks]:
            boxes.pop()
        else:
            opening = fence
    yield text[_end_of_code(text, done, len(text)) if opening else done :]
    if opening:  # An earlier fence may be the one that is missing, so that prose passed for code.
        paragraphs = (each for block in closed for each in block.split("\n\n"))
        yield from map(_paragraph, filter(code.is_prose, paragraphs))


def _end_of_code(text: str, start: int, stop: int) -> int:
    """Code that is left open ends before the first sentence, or paragraph that may be prose."""
    for line in _LINE.finditer(text, start, stop):
        if code.is_prose(line[2]) or (line[1] and not code.has_code_signs(line[2])):
            return line.start()
    return stop
