"""Build the bundled document frequencies, with the code behind `topicrank train`.

python -m recipes.profile DATA
"""

import shutil
import sys
from dataclasses import replace
from itertools import chain
from pathlib import Path

from recipes import corpora
from recipes.languages import LANGUAGES
from topicrank.profiles.profile import BUNDLED_PROFILE
from topicrank.training.corpus import TrainingCorpus
from topicrank.training.writing import write_profile


def main(data: Path) -> None:
    documents = chain(
        *(corpora.counted(data, code, its.counted) for code, its in LANGUAGES.items())
    )
    texts = chain((replace(each, labels=None) for each in documents), corpora.unlabelled(data))
    with TrainingCorpus() as analysed:
        for document in corpora.analyse(texts):
            analysed.add(document)
        shutil.rmtree(BUNDLED_PROFILE, ignore_errors=True)
        write_profile(BUNDLED_PROFILE, analysed, None, with_neighbours=False)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
