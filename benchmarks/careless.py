"""Careless clients and a poor network, for drills and tests. All of it stays on loopback."""

import json
import socket
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from threading import Thread
from typing import Self

from benchmarks.processes import RedisServer

WITH_CLOCK_AHEAD = """
import time
now, time.time = time.time, lambda: now() + 8
from app.cli.main import main
main()
"""
"""The `topicrank` command for `python -c`, on a machine whose clock is 8 s fast."""


def wrongly_shaped(size: int) -> dict[str, dict[str, object]]:
    """Bodies for /evaluate that are under the size limit, with so many items in the wrong place."""
    text, map_ = "Solar panels", {f"id{number}": "A text" for number in range(size // 6)}
    return {
        "integers as keyphrases": {"documents": [{"text": text, "keyphrases": list(range(size))}]},
        "integers as forms": {"documents": [{"text": text, "keyphrases": [list(range(size))]}]},
        "pairs as keyphrases": {
            "documents": [{"text": text, "keyphrases": [["solar", 0.5]] * (size // 6)}]
        },
        "a list as a string": {"documents": [{"text": text, "keyphrases": str([1] * size)}]},
        "a map as the body": dict(map_),
        "a map as the documents": {"documents": map_},
        "a map as a document": {"documents": [map_]},
        "a map as predictions": {
            "documents": [{"text": text, "keyphrases": [], "predictions": map_}]
        },
        "a map as options": {"documents": [], "method": {"name": "tfidf", "options": map_}},
        "texts as methods": {"documents": [], "method": ["A text"] * (size // 2)},
        "empty lists": {"documents": [[]] * (4 * size)},
    }


def start_request(
    port: int, path: str, sent: bytes, size: int, media_type: str = "application/json"
) -> socket.socket:
    """Send the start of a body of some size, or all of it. The response is left unread."""
    client = socket.socket()
    client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    client.settimeout(120)
    client.connect(("127.0.0.1", port))
    head = (
        f"POST {path} HTTP/1.1\r\nHost: x\r\nContent-Type: {media_type}\r\nContent-Length: {size}"
    )
    with suppress(ConnectionError):  # It was refused on the way.
        client.sendall(head.encode() + b"\r\n\r\n" + sent)
    return client


def status(client: socket.socket) -> int:
    """Read no more of a response than its status."""
    return int(client.recv(12, socket.MSG_WAITALL).split()[1])


@contextmanager
def stalled_uploads(port: int, count: int) -> Iterator[list[socket.socket]]:
    """Jobs as JSON Lines that stop after their first chunk."""
    sent = b'{"text": "Solar panels"}\n' * 1000
    with ExitStack() as stack:
        yield [
            stack.enter_context(start_request(port, "/jobs", sent, 10**6, "application/x-ndjson"))
            for _ in range(count)
        ]


@contextmanager
def stalled_bodies(port: int, count: int, size: int) -> Iterator[list[socket.socket]]:
    """Jobs as JSON that stop just short of their end."""
    with ExitStack() as stack:
        yield [
            stack.enter_context(start_request(port, "/jobs", b" " * (size - 1), size))
            for _ in range(count)
        ]


def unread_response(port: int, megabytes: int) -> socket.socket:
    """A small batch whose response, which nobody reads, is large. It has one distinct document."""
    documents = ["Solar panels. " * 3500] * (10 * megabytes)
    body = json.dumps({"documents": documents, "language": "en"}).encode()
    return start_request(port, "/extract/batch", body, len(body))


class RedisAddress:
    """An address that leads to one Redis or another, as a DNS name does, with a delay each way."""

    def __init__(self, target: RedisServer, delay: float = 0) -> None:
        self.target, self._delay = target, delay
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"redis://127.0.0.1:{self._listener.getsockname()[1]}/0"

    def __enter__(self) -> Self:
        Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *error: object) -> None:
        self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()

    def _accept(self) -> None:
        with suppress(OSError):
            while True:
                client, _ = self._listener.accept()
                server = socket.create_connection(("127.0.0.1", self.target.port))
                for ends in ((client, server), (server, client)):
                    Thread(target=self._relay, args=ends, daemon=True).start()

    def _relay(self, source: socket.socket, sink: socket.socket) -> None:
        sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        with source, suppress(OSError):
            while data := source.recv(2**16):
                time.sleep(self._delay)
                sink.sendall(data)
            sink.shutdown(socket.SHUT_WR)
