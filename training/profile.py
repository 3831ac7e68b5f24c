"""Build the bundled frequencies and ranker, with the code behind `topicrank train`.

python -m training.profile DATA
"""

import shutil
import sys
from pathlib import Path

from app.collection.profile import BUNDLED_PROFILE
from app.indexing.examples import Spool
from app.indexing.learning import Recipe, hold_out, mean_f1, train_ranker
from app.indexing.writing import write_profile
from training import corpora

RECIPE = Recipe(
    trees=150,
    leaves=48,
    learning_rate=0.1,
    most_candidates=120_000,
    weights={"inspec": 2, "kpcrowd": 0.2, "news-en": 0.7, "news-fr": 0.5},
)


def main(data: Path) -> None:
    with Spool() as spool:
        corpora.analyse(corpora.labelled(data) | {"prose": corpora.unlabelled(data)}, spool)
        training, held_out = hold_out(spool)
        ranker = train_ranker(spool, training, held_out, RECIPE, lambda: None)
        for corpus, places in held_out.items():
            print(
                f"{corpus}: {mean_f1(ranker, map(spool.lesson, places)):.1%} on {len(places)}"
                " held out"
            )
        shutil.rmtree(BUNDLED_PROFILE, ignore_errors=True)
        write_profile(BUNDLED_PROFILE, spool, ranker, with_neighbours=False)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
