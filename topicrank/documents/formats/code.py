"""What is read of the text that a document sets as code."""

import re

CODE = "…"
"""Stands for code inside a sentence."""

_SIGNS = re.compile(r"[{}=;_$\\]|\w\(")
_PLAIN_WORD = re.compile(r"""(?<!\S)[("'“‘«]*+[^\W_]++(?:[-'’][^\W_]++)*+[)"'”’».,;:!?]*+(?!\S)""")
_SENTENCE_SIGN = re.compile(r"(?m)[^\W\d][.,!?](?!\S)|^[ \t>]*+[A-Z][a-z]++ ")
# One name, with the call or the value that may follow it: "--force", "json.loads(text)", "size=9".
_NAME = re.compile(r"([-.@$#~/]{0,2}\w[\w.:/+#-]*+)(?:\(.*\);?| ?=[^=]*)?")
_TAG = re.compile(r"</?([A-Za-z][\w:-]*+)(?: [^<>]*+|/)?>")  # "<dialog>", '<input type="date">'
# "git rebase --onto main", "Ctrl+Alt Del", "Content-Type: text/html"
_FEW_WORDS = re.compile(r"\w[\w.+-]*+:?(?: [-.~/]{0,2}\w[\w.:/+=@-]*+){1,3}")
_MEDIA_TYPE = re.compile(r"(?<= )([a-z]++)/(?=[a-z]++$)")
_GENERIC_TYPE = re.compile(r"&?\w[\w.:]*+[<\[][\w.:,&?|'<>\[\] ]*+(?<=[>\]])")  # "list[str]"
_WORD = re.compile(r"\w+(?:\.\w+)*")
_COMPOUND = re.compile(r"[^\W_]_[^\W_]|[a-z][A-Z][a-z]")  # "max_connections", "HttpClient"
_LONGEST_NAME = 60  # characters


def inline_code(code: str) -> str:
    """Short code is words of its sentence. Of longer code, only the identifiers are.

    The parts of a type stay together, since each alone would be a shred.

    >>> inline_code("json.loads(text)"), inline_code("git rebase"), inline_code("a[i] + 1")
    ('json.loads', 'git rebase', '…')
    >>> inline_code("Option<String>"), inline_code("Vec<T>"), inline_code("<dialog>")
    ('Option String', 'Vec', 'dialog')
    >>> inline_code("ALTER SYSTEM SET max_connections TO 200;")
    '… max_connections …'
    """
    code = " ".join(code.split())
    bare = code.strip("\"'`")
    name = _NAME.fullmatch(bare) or _TAG.fullmatch(bare)
    if name and len(name[1]) <= _LONGEST_NAME:
        return name[1]
    if not bare or is_prose(bare):
        return code
    if _FEW_WORDS.fullmatch(bare):
        return _MEDIA_TYPE.sub(r"\1 ", code)
    if len(bare) <= _LONGEST_NAME and _GENERIC_TYPE.fullmatch(bare):
        outer, *inner = _WORD.findall(bare)
        return " ".join([outer, *(word for word in inner if len(word) > 1)])
    identifiers = [
        word
        for word in _WORD.findall(code)
        if len(word) <= _LONGEST_NAME and _COMPOUND.search(word)
    ]
    return "".join(f"{CODE} {word} " for word in identifiers) + CODE


def is_prose(text: str) -> bool:
    """Whether text in a typewriter's face is sentences, as a quoted letter or a poem is."""
    words = len(text.replace(">", " ").split())
    return (
        words >= 5
        and not has_code_signs(text)
        and len(_PLAIN_WORD.findall(text)) >= 0.85 * words
        and len(_SENTENCE_SIGN.findall(text)) > words / 60
    )


def has_code_signs(text: str) -> bool:
    return len(_SIGNS.findall(text)) > len(text) / 50
