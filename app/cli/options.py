"""Options that several commands share."""

import inspect
from collections.abc import Callable
from dataclasses import is_dataclass
from functools import wraps
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

Paths = Annotated[
    list[Path],
    Argument(metavar="PATH...", readable=False, help="Files, folders, or - for standard input."),
]
Language = Annotated[
    str | None, Option("--language", "-l", help="auto (the default), or a tag such as en or fr-CA.")
]
Format = Annotated[
    str | None, Option(help="text, html or markdown. By default, from each file's name.")
]
Content = Annotated[
    str | None,
    Option(help="main (the default) for a page's article or a paper's body, or all for all text."),
]
StopWords = Annotated[
    list[str] | None, Option("--stop-word", help="A word or phrase to leave out. Repeatable.")
]
MinWords = Annotated[int | None, Option(help="Drop shorter phrases.")]
MaxWords = Annotated[int | None, Option(help="Drop longer phrases.")]
Candidates = Annotated[
    str | None,
    Option(help="terms (the default), or paper for the papers' runs of nouns and adjectives."),
]
LinkedCompounds = Annotated[
    bool, Option("--linked-compounds", help='Keep "quality of service" whole.')
]
Collection = Annotated[
    str | None, Option(help="For tfidf and expandrank: bundled, or request for the input itself.")
]
Report = Annotated[
    Path | None, Option(dir_okay=False, help="Also write a self-contained HTML report.")
]
Profile = Annotated[str | None, Option(help="A profile built by `topicrank train`.")]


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
