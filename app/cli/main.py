"""The `topicrank` command. Commands import what they need when they run, so --help is fast."""

import io
import os
import sys

import typer

from app.cli import evaluate, extract, serve, themes, train, worker

cli = typer.Typer(
    help="Extract keyphrases from English and French documents, and evaluate extractors.",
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
    cli.command()(command)


def main() -> None:
    for name in ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS"):
        os.environ.setdefault(name, "1")  # Work is spread over processes instead.
    if isinstance(sys.stdout, io.TextIOWrapper):  # Whatever the locale, any phrase must print.
        sys.stdout.reconfigure(encoding="utf-8")
    try:
        cli()
    except Exception as error:
        from app.cli.terminal import printable
        from topicrank.errors import TopicRankError

        if not isinstance(error, TopicRankError):
            raise
        typer.echo(printable(error), err=True)
        raise SystemExit(2) from None
