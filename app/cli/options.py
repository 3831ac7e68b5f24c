"""The flags that several commands share. A flag that is None was not given."""

import inspect
import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, is_dataclass
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, BadParameter, Option

if TYPE_CHECKING:
    from topicrank.schema import Model

Paths = Annotated[
    list[Path],
    Argument(metavar="PATH...", readable=False, help="Files, folders, or - for standard input."),
]
Report = Annotated[
    Path | None, Option(dir_okay=False, help="Also write a self-contained HTML report.")
]
AsJson = Annotated[bool, Option("--json", help="Print the service's JSON, a line for each result.")]


@dataclass(frozen=True)
class ReadingFlags:
    """These, and the flags of the subclasses, have the names of a request's parameters."""

    language: Annotated[
        str | None,
        Option("--language", "-l", help="auto (the default), or a tag such as en, de or pt-BR."),
    ] = None
    format: Annotated[
        str | None, Option(help="text, html, markdown or rst. By default, from each file's name.")
    ] = None
    content: Annotated[
        str | None,
        Option(
            help="main (the default) for a page's article or a paper's body, or all for all text."
        ),
    ] = None

    def parameters(self, kind: "type[Model]", **own_flags: object) -> "Model":
        from topicrank.schema import validate

        flags = vars(self) | own_flags
        return validate(kind, {name: value for name, value in flags.items() if value is not None})


@dataclass(frozen=True)
class PhraseFlags(ReadingFlags):
    stop_words: Annotated[
        list[str] | None, Option("--stop-word", help="A word or phrase to leave out. Repeatable.")
    ] = None
    min_words: Annotated[int | None, Option(help="Drop shorter phrases.")] = None
    max_words: Annotated[int | None, Option(help="Drop longer phrases.")] = None
    candidates: Annotated[
        str | None,
        Option(help="terms (the default), or paper for the papers' runs of nouns and adjectives."),
    ] = None
    linked_compounds: Annotated[
        bool, Option("--linked-compounds", help='Keep "quality of service" whole.')
    ] = False
    profile: Annotated[str | None, Option(help="A profile built by `topicrank train`.")] = None


@dataclass(frozen=True)
class MethodFlags(PhraseFlags):
    collection: Annotated[
        str | None,
        Option(help="For tfidf and expandrank: bundled, or request for the input itself."),
    ] = None


@dataclass(frozen=True)
class OutputFlags:
    as_json: AsJson = False
    as_csv: Annotated[
        bool, Option("--csv", help="Print CSV, a row for each keyphrase or theme.")
    ] = False

    def __post_init__(self) -> None:
        if self.as_json and self.as_csv:
            raise BadParameter("give --json or --csv, not both")


def parse_count(text: str) -> int | str:
    """A number, or else a word such as `auto`. The parameters check either."""
    try:
        return int(text)
    except ValueError:
        return text


def parse_options(pairs: list[str]) -> dict[str, Any]:
    """Read a method's NAME=VALUE pairs. A value that is not JSON is a string."""
    from topicrank.errors import InvalidInput

    options: dict[str, Any] = {}
    for pair in pairs:
        name, has_value, value = pair.partition("=")
        if not has_value:
            raise InvalidInput(f"Write the option {pair!r} as NAME=VALUE.")
        options[name.strip()] = value.strip()
        with suppress(ValueError):
            options[name.strip()] = json.loads(value.lower())
    return options


def with_flag_groups(command: Callable[..., None]) -> Callable[..., None]:
    """Typer has no groups of flags. So show it a parameter that is a dataclass as its fields."""
    flags, groups = list[inspect.Parameter](), dict[str, Any]()
    for name, parameter in inspect.signature(command).parameters.items():
        if is_dataclass(parameter.annotation):
            groups[name] = parameter.annotation
            flags += inspect.signature(groups[name]).parameters.values()
        else:
            flags.append(parameter)

    @wraps(command)
    def run(**values: Any) -> None:
        for name, group in groups.items():
            values[name] = group(*map(values.pop, inspect.signature(group).parameters))
        command(**values)

    flags = [flag.replace(kind=flag.KEYWORD_ONLY) for flag in flags]
    run.__signature__ = inspect.Signature(flags)  # type: ignore[attr-defined]
    run.__annotations__ = {flag.name: flag.annotation for flag in flags}
    return run
