"""Build a profile from documents, and say how it fares."""

import asyncio
from pathlib import Path

from app.cli.running import analyse_all
from app.cli.terminal import messages, output, progress_bar
from app.settings import Settings
from topicrank.documents.paths import PathReader
from topicrank.errors import InvalidInput
from topicrank.profiles.ranker import Ranker
from topicrank.training.corpus import TrainingCorpus
from topicrank.training.learning import FEWEST_EXAMPLES, adaptation, hold_out, mean_f1, train_ranker
from topicrank.training.writing import write_profile


def train_profile(corpus: Path, reader: PathReader, settings: Settings, folder: Path) -> None:
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with TrainingCorpus(folder.parent) as analysed:
            content = reader.records.parameters.content
            asyncio.run(analyse_all(reader.read(corpus), settings, analysed, content=content))
            if (documents := analysed.languages().total()) < 2:
                raise InvalidInput(
                    f"{corpus}: a profile needs at least 2 documents, and it has {documents}."
                )
            ranker = _train_ranker(analysed)
            with messages.status("Indexing"):
                manifest = write_profile(folder, analysed, ranker)
    except OSError as error:
        raise InvalidInput(
            f"{folder}: cannot be written: {error.strerror or error}. Check TOPICRANK_PROFILES_DIR."
        ) from None
    counts = ", ".join(
        f"{count:,} documents in {language}" for language, count in manifest.documents.items()
    )
    output.print(f"Wrote version {manifest.version} of {folder}: {counts}.", soft_wrap=True)


def _train_ranker(analysed: TrainingCorpus) -> Ranker | None:
    if len(analysed.examples) < FEWEST_EXAMPLES:
        output.print(
            f"No ranker was trained: {len(analysed.examples)} documents have keyphrases, and it"
            f" takes {FEWEST_EXAMPLES}. With this profile, `learned` uses the bundled ranker."
        )
        return None
    training, held_out = hold_out(analysed)
    recipe = adaptation(len(analysed.examples))
    with progress_bar() as progress:
        task = progress.add_task("Training", total=recipe.trees)
        ranker = train_ranker(analysed, training, held_out, recipe, lambda: progress.advance(task))
    (places,) = held_out.values()
    output.print(f"F@10 on {len(places)} held-out documents:")
    for name, each in (("this profile", ranker), ("bundled model", recipe.base or ranker)):
        output.print(f"  {name:14} {100 * mean_f1(each, map(analysed.example, places)):5.1f}")
    return ranker
