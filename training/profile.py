"""Build the bundled frequencies and ranker, with the code behind `topicrank train`.

python -m training.profile DATA
"""

import shutil
import sys
from dataclasses import replace
from pathlib import Path

from topicrank.profiles.profile import BUNDLED_PROFILE
from topicrank.training.corpus import TrainingCorpus
from topicrank.training.learning import Recipe, hold_out, mean_f1, train_ranker
from topicrank.training.writing import write_profile
from training import corpora

RECIPE = Recipe(
    trees=140,
    leaves=48,
    learning_rate=0.15,
    most_candidates=480_000,
    # Inspec is the only corpus in its style. kpcrowd's 49 keyphrases an article are mostly single
    # words, and most of TermITH's are not in the text.
    weights={"inspec": 3, "kpcrowd": 0.1, "termith-fr": 0.5, "pubmed": 0.7, "news-fr": 0.7},
)


def main(data: Path) -> None:
    with TrainingCorpus() as analysed:
        corpora.analyse(corpora.labelled(data) | {"prose": corpora.unlabelled(data)}, analysed)
        training, held_out = hold_out(analysed)
        ranker = train_ranker(analysed, training, held_out, RECIPE, lambda: None)
        for corpus, places in held_out.items():
            print(
                f"{corpus}: {mean_f1(ranker, map(analysed.example, places)):.1%} on {len(places)}"
                " held out"
            )
        # The held-out documents have judged and calibrated the ranker. Now they teach it too.
        everything = {corpus: places + held_out[corpus] for corpus, places in training.items()}
        ranker = replace(
            train_ranker(analysed, everything, held_out, RECIPE, lambda: None),
            calibration=ranker.calibration,
        )
        shutil.rmtree(BUNDLED_PROFILE, ignore_errors=True)
        write_profile(BUNDLED_PROFILE, analysed, ranker, with_neighbours=False)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
