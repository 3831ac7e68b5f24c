"""What Hatchling runs before it builds a wheel, or makes an editable install."""

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompileHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        sys.path.insert(0, self.root)  # Hatchling loads this file alone, outside its package.
        from build_support.compiler import compile_modules, put_beside_sources

        if version == "editable":
            put_beside_sources(compile_modules())
            return
        if os.access(self.root, os.W_OK):
            compiled = compile_modules()
        else:
            self._folder = TemporaryDirectory()  # It lasts as long as the hook.
            compiled = compile_modules(Path(self._folder.name))
        if compiled:
            files = {str(file): place.as_posix() for file, place in compiled.items()}
            build_data["force_include"].update(files)
            build_data.update(pure_python=False, infer_tag=True)
