"""The `topicrank` command. Commands import what they need when they run, so --help is fast."""

import os
from typing import Annotated

import typer

from . import evaluate, extract, serve, themes, train, worker
from .options import with_flag_groups
from .output import checked_output

cli = typer.Typer(
    help="Extract keyphrases from documents in English, French, German, Spanish, Italian,"
    " Portuguese and Dutch, and evaluate extractors.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
for command in (
    serve.serve,
    extract.extract,
    themes.themes,
    evaluate.evaluate,
    train.train,
    worker.worker,
):
    cli.command()(with_flag_groups(command))


def _print_version(is_asked_for: bool) -> None:
    if is_asked_for:
        from topicrank import COMPILED, __version__

        typer.echo(f"topicrank {__version__} ({'compiled' if COMPILED else 'not compiled'})")
        raise typer.Exit


@cli.callback()
def _common_flags(
    version: Annotated[
        bool,
        typer.Option(
            "--version", callback=_print_version, help="Print the version, and if it is compiled."
        ),
    ] = False,
) -> None:
    pass


def main() -> None:
    for name in ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS"):
        os.environ.setdefault(name, "1")  # Work is spread over processes instead.
    try:
        with checked_output():
            cli()
    except Exception as error:
        from topicrank.errors import TopicRankError

        from .terminal import printable

        if not isinstance(error, TopicRankError):
            raise
        typer.echo(printable(error), err=True)
        raise SystemExit(2) from None
