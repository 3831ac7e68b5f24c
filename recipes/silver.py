"""Tag plain text for the student: silver data, as against the treebanks' gold.

The teacher is slow, so it tags the headlines, a random sample of sentences, and the sentences that
the bundled tagger is least sure of. Those that the bundled tagger is surest of keep its tags.

A new language has no tagger yet. So run this and `recipes.student` twice: the second round adds the
sentences that the first tagger doubts.

python -m recipes.silver LANGUAGE DATA WORK
"""

import sys
from pathlib import Path
from typing import get_args

import numpy as np

from recipes import texts, treebanks
from recipes.languages import LANGUAGES
from recipes.shortcut import states_and_scores
from recipes.treebanks import Sentence
from topicrank.arrays import Floats
from topicrank.text.pipelines import BUNDLED
from topicrank.text.pos import Tag
from topicrank.text.tagger import RADIUS, Tagger
from topicrank.text.tagger_weights import TAGGER, TaggerWeights

# Only doubt between these groups matters: nouns, adjectives, verbs, and the rest.
_GROUP_STARTS = [Tag.NOUN, Tag.ADJ, Tag.PARTICIPLE, Tag.AUX]


def score(tagger: Tagger, language: str, sentences: list[Sentence]) -> list[Floats]:
    """The tagger's scores for each sentence, by word and tag."""
    gap = ["\n"] * RADIUS  # So no sentence sees the next.
    words = [word for each in sentences for word in (*each.words, *gap)]
    _, scores = states_and_scores(tagger, language, words)
    stops = np.cumsum([len(each.words) + RADIUS for each in sentences])
    return [each[:-RADIUS] for each in np.split(scores, stops[:-1])]


def most_doubtful_first(tagger: Tagger, language: str, sentences: list[Sentence]) -> list[Sentence]:
    """The sentences with the tagger's tags. Doubt is a small lead of a word's best group."""
    scores = score(tagger, language, sentences)
    by_group = np.sort(np.maximum.reduceat(np.concatenate(scores), _GROUP_STARTS, axis=1))
    leads = by_group[:, -1] - by_group[:, -2]
    doubts = np.exp(-8 * leads / np.median(leads))
    lengths = np.array([len(each) for each in scores])
    # The added length keeps one-word fragments from coming first.
    mean_doubts = np.add.reduceat(doubts, lengths.cumsum() - lengths) / (lengths + 8)
    return [
        Sentence(sentences[at].words, scores[at].argmax(axis=1).tolist())
        for at in np.argsort(-mean_doubts)
    ]


def main(language: str, data: Path, work: Path) -> None:
    from recipes.teacher import Teacher  # Nothing else here needs PyTorch.

    recipe, sentences = LANGUAGES[language], texts.sentences(data, language)
    teacher = Teacher.load(recipe.teacher, work)
    if not (sample := work / f"sample-{language}.jsonl").exists():
        for part in get_args(texts.Part):
            headlines = teacher.tag(texts.headlines(data, language, part))
            treebanks.save(headlines, work / f"headlines-{part}-{language}.jsonl")
        treebanks.save(teacher.tag(sentences[: recipe.sample]), sample)
    ranked = []
    if language in BUNDLED:
        tagger = Tagger(TaggerWeights.load(Path(BUNDLED[language]) / TAGGER))
        ranked = most_doubtful_first(tagger, language, sentences[recipe.sample :])
    doubtful, rest = ranked[: recipe.doubtful], ranked[recipe.doubtful :]
    treebanks.save(teacher.tag(doubtful), work / f"doubtful-{language}.jsonl")
    treebanks.save(rest[-recipe.sure :], work / f"sure-{language}.jsonl")


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3]))
