"""Options that several commands share."""

from pathlib import Path
from typing import Annotated, Literal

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
Layout = Annotated[
    Literal["jsonl", "json", "csv"] | None,
    Option("--input", help="How records are laid out, where no file name says."),
]
TextColumn = Annotated[str, Option(help="The column or field that holds the text.")]
IdColumn = Annotated[str, Option(help="The column or field that identifies each document.")]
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
