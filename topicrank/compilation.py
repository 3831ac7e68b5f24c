"""Whether the modules that start with `# cython:` run compiled: either all of them do, or none.

Python prefers a compiled module to its source, so this is settled before any of them is imported.
"""

import json
import os
import sys
import warnings
from collections.abc import Sequence
from importlib.machinery import FileFinder, ModuleSpec, SourceFileLoader
from importlib.util import find_spec
from pathlib import Path
from zlib import crc32

_PACKAGE = Path(__file__).parent


class _SourceFinder:
    """Finds our modules as if none were compiled."""

    def find_spec(
        self, name: str, path: Sequence[str] | None, _: object = None
    ) -> ModuleSpec | None:
        if path and name.startswith("topicrank."):
            return FileFinder(path[0], (SourceFileLoader, [".py"])).find_spec(name)
        return None


def _sources_are_unchanged() -> bool:
    try:
        checksums = json.loads((_PACKAGE / "_compiled_from.json").read_bytes())
        return all(crc32((_PACKAGE / file).read_bytes()) == its for file, its in checksums.items())
    except FileNotFoundError:
        return False


def _choose_compiled() -> bool:
    if find_spec("topicrank._cython_runtime") is None:
        return False
    if not os.environ.get("TOPICRANK_UNCOMPILED"):
        if _sources_are_unchanged():
            return True
        message = "topicrank has changed since it was compiled, so it runs uncompiled and slower."
        warnings.warn(f"{message} Run `make compile`, or install it again.", stacklevel=1)
    sys.meta_path.insert(0, _SourceFinder())
    return False


COMPILED = _choose_compiled()
