"""What is read of the text that a document sets as code."""

import re

CODE = "…"
"""Stands for code inside a sentence."""

_SIGNS = re.compile(r"[{}=;_$\\]|\w\(")
_PLAIN_WORD = re.compile(r"""(?<!\S)[("'“‘«]*+[^\W_]++(?:[-'’][^\W_]++)*+[)"'”’».,;:!?]*+(?!\S)""")
_SENTENCE_SIGN = re.compile(r"(?m)[^\W\d][.,!?](?!\S)|^[ \t>]*+[A-Z][a-z]++ ")
# One name, with the call or the value that may follow it: "--force", "json.loads(text)", "size=9".
_NAME = re.compile(r"([-.@$#~/]{0,2}\w[\w.:/+#-]*+)(?:\(.*\);?| ?=[^=]*)?")
_FEW_WORDS = re.compile(r"\w[\w.+-]*+(?: \w[\w.+-]*+){1,2}")  # "git rebase", "Ctrl+Alt Del"
_WORD = re.compile(r"\w+(?:\.\w+)*")
_COMPOUND = re.compile(r"[^\W_]_[^\W_]|[a-z][A-Z][a-z]")  # "max_connections", "HttpClient"
_LONGEST_NAME = 60  # characters


def inline_code(code: str) -> str:
    """A name is a word of its sentence. Of an expression or a command, only the identifiers are.

    >>> inline_code("json.loads(text)"), inline_code("git rebase"), inline_code("a[i] + 1")
    ('json.loads', 'git rebase', '…')
    >>> inline_code("ALTER SYSTEM SET max_connections TO 200;")
    '… max_connections …'
    """
    code = " ".join(code.split())
    bare = code.strip("\"'`")
    name = _NAME.fullmatch(bare)
    if name and len(name[1]) <= _LONGEST_NAME:
        return name[1]
    if not bare or _FEW_WORDS.fullmatch(bare) or is_prose(bare):
        return code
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
