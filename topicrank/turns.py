"""A program's threads take turns in the library, and so does a fork.

- Neither PDFium nor a pipeline, which remembers the words that it meets, is safe for threads.
- A child that was forked in the middle of a turn would inherit their half-changed state, and locks
  that nobody is left to release, such as that of a module being imported. So a fork waits.
- BLAS's threads gain nothing on our small products, and double the CPU time. Their number is a
  setting of the whole process, so one turn at a time lowers it to one, and puts it back.
"""

import logging  # noqa: F401  Its fork hook must be older than ours, to lock it after our wait.
import os
import sys
from collections.abc import Callable
from functools import lru_cache
from threading import Lock, RLock, get_ident
from typing import Any, TypeVar, TypeVarTuple

from threadpoolctl import ThreadpoolController

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


class _Turns:
    def __init__(self) -> None:
        self._turn, self._next_in_line = RLock(), Lock()
        self._holder: int | None = None
        if hasattr(os, "register_at_fork"):
            os.register_at_fork(
                before=self._wait, after_in_parent=self._turn.release, after_in_child=self._go_on
            )

    def call(self, function: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        if self._holder == get_ident():
            return function(*arguments)
        self._wait()
        try:
            self._holder = get_ident()
            return _with_one_blas_thread(function, arguments)
        finally:
            self._holder = None
            self._turn.release()

    def _wait(self) -> None:
        """Without a line, a thread with many documents would take the turn straight back."""
        if self._holder == get_ident():
            self._turn.acquire()
        else:
            with self._next_in_line:
                self._turn.acquire()

    def _go_on(self) -> None:
        self._next_in_line = Lock()  # The child has none of the threads that were waiting.
        self._turn.release()


def _with_one_blas_thread(function: Callable[[*Arguments], T], arguments: tuple[*Arguments]) -> T:
    """As `with threadpool_limits(1)`, in a fifth of the time, which counts on a short text."""
    counts = [(blas, n) for blas in _blas(len(sys.modules)) if (n := blas.get_num_threads()) != 1]
    try:
        for blas, _ in counts:
            blas.set_num_threads(1)
        return function(*arguments)
    finally:
        for blas, count in counts:
            blas.set_num_threads(count)
            # In newer releases, other threads cannot set the number until this one lets go.
            if hasattr(blas, "clear_controlling_thread"):
                blas.clear_controlling_thread()


@lru_cache(maxsize=1)
def _blas(modules_imported: int) -> Any:
    """The search is slow, so it is repeated only after an import, which may bring another BLAS."""
    try:
        return ThreadpoolController().select(user_api="blas").lib_controllers
    except OSError:  # On Linux it reads /proc, which a sandbox may hide.
        return []


in_turn = _Turns().call
"""Call a function in this thread's turn. Within a turn, that costs nothing more."""
