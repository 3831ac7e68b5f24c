"""The subject and the body of an e-mail, of each in a mailbox, or of a page saved as MHTML."""

import re
from collections.abc import Iterator
from email import message_from_bytes, policy
from email.message import Message

from topicrank.documents.formats import html, web_page
from topicrank.documents.formats.charsets import to_text
from topicrank.documents.formats.reading import Reading
from topicrank.errors import InvalidInput

_MAILBOX_SEPARATOR = re.compile(rb"(?m)^From \S+ +\w{3} \w{3} .*\n")
_SUBJECT_PREFIXES = re.compile(r"(?i)^(?:\s*(?:re|fwd?|tr|rép|aw) ?:|\s*\[[^\]]*\])+")
_SIGNATURE = re.compile(r"(?m)^-- ?\n(?:(?!>).*(?:\n|\Z)){1,10}?(?=>|\s*\Z)")
_QUOTED_HEADERS = re.compile(
    r"""(?imx) ^[> ]* (?:
      (?:from|sent|date|to|cc|subject|de|envoyé|à|objet)\s?:\ .*
    | (?:on|le)\ .{5,200}(?:\n.{0,100})?(?:wrote|a\ écrit)\s?:
    | -+\ ?(?:original\ message|forwarded\ message|message\ (?:d'origine|transféré))\ ?-+
    | (?:sent\ from\ my|envoyé\ de(?:puis)?\ mon)\ .{1,30} )\ *$"""
)
_SHORTEST_PLAIN = 200  # characters. A shorter alternative may only say to open the HTML one.


def read(file: bytes, reading: Reading) -> str:
    if file.startswith((b"\xff\xfe", b"\xfe\xff", b"\xef\xbb\xbf")):
        file = to_text(file).encode()
    try:
        messages = [message_from_bytes(each.lstrip()) for each in _MAILBOX_SEPARATOR.split(file)]
        return "\n\n".join(text for each in messages for text in _texts(each, reading) if text)
    except RecursionError:
        raise InvalidInput("The e-mail nests its parts too deeply. Send its text.") from None


def _texts(message: Message, reading: Reading) -> Iterator[str]:
    if "Snapshot-Content-Location" in message:
        page = next(
            (part for part in message.walk() if part.get_content_subtype() == "html"), message
        )
        yield web_page.read(_decoded(page), reading)
        return
    yield _SUBJECT_PREFIXES.sub("", _subject(message)).strip()
    for body in _bodies(message, reading):
        is_main = reading.content == "main"
        yield (_QUOTED_HEADERS.sub("", _SIGNATURE.sub("", body)) if is_main else body).strip()


def _subject(message: Message) -> str:
    raw = next((value for name, value in message.raw_items() if name.lower() == "subject"), "")
    written = to_text(raw[:2000].encode("utf-8", "surrogateescape"))
    return str(policy.default.header_fetch_parse("subject", written))


def _bodies(part: Message, reading: Reading) -> Iterator[str]:
    kind = part.get_content_type()
    children = (
        [each for each in part.get_payload() if isinstance(each, Message)]
        if part.is_multipart()
        else []
    )
    if kind == "multipart/encrypted" or kind.endswith("pkcs7-mime"):
        raise InvalidInput("The e-mail is encrypted or sealed. Send a readable copy.")
    if kind == "message/rfc822":
        for forwarded in children:
            yield from _texts(forwarded, reading)
    elif kind == "multipart/alternative":
        versions = ["\n\n".join(_bodies(child, reading)) for child in children]
        yield next(
            (each for each in versions if len(each) > _SHORTEST_PLAIN), "".join(versions[-1:])
        )
    elif part.get_content_disposition() != "attachment":
        for child in children:
            yield from _bodies(child, reading)
        if kind == "text/plain":
            yield _decoded(part)
        elif kind == "text/html":
            yield html.html_text(_decoded(part))


def _decoded(part: Message) -> str:
    payload = part.get_payload(decode=True)
    text = to_text(payload if isinstance(payload, bytes) else b"", part.get_content_charset())
    return text.replace("\r\n", "\n")
