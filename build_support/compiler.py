"""Compile the modules that start with `# cython:`. Each also runs as plain Python.

`python -m build_support.compiler` puts each compiled module beside its source, as `make` does.
"""

import ast
import os
import runpy
import shutil
import sys
from pathlib import Path

from build_support.headers import Header, constants_header

ROOT = Path(__file__).parents[1]
CONSTANTS = ("topicrank.text.pos", "topicrank.text.traits")
"""Modules of whole numbers, which compiled loops use as C constants."""
RUNTIME = "topicrank._cython_runtime"
"""Cython's own helpers, which all the compiled modules share."""

_DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,  # The headers give the types.
    "infer_types": True,
    "auto_pickle": False,
    "nonecheck": False,
}
# No flag names a processor, and no product is fused with a sum, so every build gives one result.
_FLAGS = [] if sys.platform == "win32" else ["-O2", "-g0", "-ffp-contract=off"]


def compile_modules(folder: Path = ROOT / "build") -> dict[Path, Path]:
    """Gives each compiled file, and its place in the package. Only what has changed is redone."""
    from Cython.Build import cythonize
    from setuptools import Distribution, Extension

    sources = _write_sources(folder / "sources")
    extensions = [
        Extension(RUNTIME, [str(folder / "_cython_runtime.c")], extra_compile_args=_FLAGS)
    ]
    extensions += [
        Extension(name, [str(file)], extra_compile_args=_FLAGS) for name, file in sources.items()
    ]
    compiled = cythonize(  # type: ignore[no-untyped-call]
        extensions,
        include_path=[str(folder / "sources")],
        compiler_directives=_DIRECTIVES,
        shared_utility_qualified_name=RUNTIME,
        quiet=True,
    )
    command = Distribution({"ext_modules": compiled}).get_command_obj("build_ext")
    command.build_lib, command.build_temp = str(folder / "modules"), str(folder / "objects")
    command.parallel = os.cpu_count()
    command.ensure_finalized()
    command.run()
    files = map(Path, command.get_outputs())
    return {file: file.relative_to(folder / "modules") for file in files}


def put_beside_sources(compiled: dict[Path, Path]) -> None:
    """Python then imports them in place of their sources."""
    remove_from_sources()
    for file, place in compiled.items():
        shutil.copy(file, ROOT / place)


def remove_from_sources() -> None:
    for file in (ROOT / "topicrank").rglob("*"):
        if file.suffix in (".so", ".pyd"):
            file.unlink()


def _write_sources(folder: Path) -> dict[str, Path]:
    """Copy the modules to compile, each with its header."""
    texts = {
        ".".join(file.relative_to(ROOT).with_suffix("").parts): text
        for file in sorted((ROOT / "topicrank").rglob("*.py"))
        if (text := file.read_text("utf-8")).startswith("# cython:")
    }
    constants = {name: _whole_numbers(name) for name in CONSTANTS}
    modules = {name: ast.parse(text) for name, text in texts.items()}
    for name, values in constants.items():
        _write(folder, name, ".pxd", constants_header(values))
    for name in modules:
        _write(folder, name, ".pxd", str(Header(name, modules, constants)))
    return {name: _write(folder, name, ".py", text) for name, text in texts.items()}


def _whole_numbers(module: str) -> dict[str, int]:
    names = runpy.run_path(str(ROOT.joinpath(*module.split(".")).with_suffix(".py")))
    return {name: value for name, value in names.items() if type(value) is int}


def _write(folder: Path, module: str, suffix: str, text: str) -> Path:
    *packages, name = module.split(".")
    for package in packages:
        (folder := folder / package).mkdir(parents=True, exist_ok=True)
        (folder / "__init__.py").touch()
    file = folder / (name + suffix)
    if not file.exists() or file.read_text("utf-8") != text:
        file.write_text(text, "utf-8")
    return file


if __name__ == "__main__":
    put_beside_sources(compile_modules())
