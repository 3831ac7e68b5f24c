"""How often pipelines take a noun for a verb, or a verb for a noun, on held-out headlines.

The reference is the teacher's tags, which `recipes.silver` has saved in WORK. Tune on the
`validation` headlines, and report the `dev` ones.

python -m recipes.confusions WORK [LANGUAGE=OTHER_PIPELINE]...
"""

import sys
from dataclasses import dataclass
from itertools import product
from pathlib import Path

from spacy.language import Language
from spacy.tokens import Doc

from recipes import treebanks
from recipes.accuracy import pipelines
from recipes.treebanks import Sentence
from topicrank.text.pos import Tag

NOUNS = (Tag.NOUN, Tag.PROPN)
VERBS = (Tag.VERB, Tag.PARTICIPLE)


@dataclass
class Confusions:
    verbs_as_nouns: int = 0
    nouns_as_verbs: int = 0
    headlines: int = 0
    """The headlines that hold at least one."""


def count_confusions(nlp: Language, headlines: list[Sentence]) -> Confusions:
    found = Confusions()
    for headline in headlines:
        ours = [Tag.from_universal(token.pos_) for token in nlp(Doc(nlp.vocab, headline.words))]
        pairs = list(zip(headline.tags, ours, strict=True))
        verbs = sum(expected in VERBS and tag in NOUNS for expected, tag in pairs)
        nouns = sum(expected in NOUNS and tag in VERBS for expected, tag in pairs)
        found.verbs_as_nouns += verbs
        found.nouns_as_verbs += nouns
        found.headlines += bool(verbs or nouns)
    return found


def main(work: Path, others: list[str]) -> None:
    print("| Headlines | Pipeline | Verbs as nouns | Nouns as verbs | Both | Headlines with any |")
    for (language, nlp), part in product(pipelines(others), ("validation", "dev")):
        headlines = treebanks.load(work / f"headlines-{part}-{language}.jsonl")
        if not headlines:  # Prose has no dev split.
            continue
        found = count_confusions(nlp, headlines)
        cells = (
            part,
            f"{nlp.meta['name']} {nlp.meta['version']}",
            found.verbs_as_nouns,
            found.nouns_as_verbs,
            found.verbs_as_nouns + found.nouns_as_verbs,
            f"{found.headlines / len(headlines):.1%} of {len(headlines)}",
        )
        print("|", " | ".join(map(str, cells)), "|")


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])
