"""Build the bundled document frequencies, with the code behind `topicrank train`.

python -m recipes.profile DATA
"""

import shutil
import sys
from dataclasses import replace
from itertools import chain
from pathlib import Path

from recipes import corpora
from topicrank.profiles.profile import BUNDLED_PROFILE
from topicrank.training.corpus import TrainingCorpus
from topicrank.training.writing import write_profile

COUNTED = (
    "inspec semeval2010 krapivin pubmed papyrus-en kpcrowd deft2012 termith-fr papyrus-fr".split()
)


def main(data: Path) -> None:
    documents = chain(*(corpora.split(data, name, "train") for name in COUNTED))
    texts = chain((replace(each, labels=None) for each in documents), corpora.unlabelled(data))
    with TrainingCorpus() as analysed:
        for document in corpora.analyse(texts):
            analysed.add(document)
        shutil.rmtree(BUNDLED_PROFILE, ignore_errors=True)
        write_profile(BUNDLED_PROFILE, analysed, None, with_neighbours=False)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
