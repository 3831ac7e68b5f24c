"""`topicrank train`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from app.cli import options as shared


def train(
    corpus: Annotated[
        Path,
        Argument(help="A file of records, or a folder of documents, with or without keyphrases."),
    ],
    profile: Annotated[str, Option(help="The profile's name, under TOPICRANK_PROFILES_DIR.")],
    language: shared.Language = None,
    format: shared.Format = None,
    layout: shared.Layout = None,
    text_column: shared.TextColumn = "text",
) -> None:
    """Build a profile: document frequencies, neighbours and, given keyphrases, a ranker."""
    from app.cli.corpora import train_profile
    from app.cli.session import validated
    from app.settings import load_settings
    from topicrank.documents.paths import DocumentReader
    from topicrank.extraction.requests import MethodParameters
    from topicrank.profiles.profile import profile_folder

    parameters = validated(MethodParameters, language=language, format=format)
    reader = DocumentReader(parameters, load_settings(), text_column, layout, with_labels=True)
    train_profile(corpus, reader, profile_folder(reader.settings.profiles_dir, profile))
