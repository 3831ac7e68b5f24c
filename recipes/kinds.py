"""Build the model that gives each keyphrase its type, which all languages share.

For each language, a teacher reads a few mentions of many names and says what they are. The model
then learns those names, and how they are used, from every document that holds them.

python -m recipes.kinds label LANGUAGE DATA WORK
python -m recipes.kinds fit DATA WORK
"""

import json
import random
import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array
from scipy.special import softmax

from recipes import texts, treebanks
from recipes.languages import LANGUAGES
from recipes.treebanks import Sentence
from topicrank.arrays import Floats, Ints
from topicrank.text import kinds, naming, pos, traits
from topicrank.text.analysis import analyse
from topicrank.text.candidates import CandidateRules
from topicrank.text.clues import ROW_BITS, Clues
from topicrank.text.pipelines import BUNDLED, load_pipeline
from topicrank.text.tokens import Span, Tokens

CONTEXT = 4  # words on each side of a mention
MOST_EXAMPLES = 6  # of one name
GOLD_REPEATS = 3
EPOCHS = 8
BATCH = 512
HIDDEN = 0.35
"""How often a name's own words are hidden, so that the model also learns to judge new names."""


class Phrase(NamedTuple):
    tokens: Tokens
    main: Span
    mentions: list[Span]

    @property
    def text(self) -> str:
        return self.tokens.text(*self.main)


class Example(NamedTuple):
    kind: int
    own_words: int
    """How many of the first clues are the name's own words."""
    rows: list[int]
    factors: list[float]


def phrases_in(text: str, language: str) -> Iterator[Phrase]:
    """The candidates that may be names."""
    analysis = analyse(text, load_pipeline(language, BUNDLED[language]), CandidateRules())
    found, mentions = analysis.phrases(analysis.runs(), keep_vague=True), defaultdict(list)
    for number, first, length in zip(found.numbers, found.firsts, found.lengths, strict=True):
        mentions[number].append((first, first + length))
    for number, (first, length) in enumerate(
        zip(found.main_firsts, found.main_lengths, strict=True)
    ):
        if naming.may_be_name(analysis.tokens, first, first + length):
            yield Phrase(analysis.tokens, (first, first + length), mentions[number])


def unlabelled_phrases(data: Path, language: str) -> Iterator[Phrase]:
    recipe = LANGUAGES[language]
    documents = [
        text for name in recipe.names_unlabelled for text in treebanks.documents(data, name)
    ]
    for source in recipe.named or recipe.texts:
        documents += [each["text"] for each in texts.records(data, source)]
    for document in documents:
        yield from phrases_in(document, language)


def kind_from_words(phrase: Phrase, by_word: list[int]) -> int | None:
    """A phrase that only holds a name is a term: "Trump administration". Titles do not count.

    None if the teacher saw only the place in "Universität Bonn".
    """
    tokens, words = phrase.tokens, list(zip(range(*phrase.main), by_word, strict=True))
    content = [(at, kind) for at, kind in words if tokens.is_nominal(at)] or words
    content = [(at, kind) for at, kind in content if kind or not tokens.has(at, traits.TITLE)]
    named = Counter(kind for _, kind in reversed(content) if kind)
    if not named or any(not kind and not tokens.is_name(at) for at, kind in content):
        return kinds.TERM
    kind = named.most_common(1)[0][0]
    return None if kind == kinds.PLACE and named.total() < len(content) else kind


def _with_context(phrase: Phrase) -> tuple[Sentence, slice]:
    (first, stop), tokens = phrase.main, phrase.tokens
    start, end = first, stop
    while start > first - CONTEXT and not tokens.has(start - 1, traits.LINE_BREAK | traits.DOT):
        start -= 1
    while end < stop + CONTEXT and not tokens.has(end, traits.LINE_BREAK):
        end += 1
    return Sentence(list(map(tokens.written, range(start, end))), []), slice(
        first - start, stop - start
    )


def label(language: str, data: Path, work: Path) -> None:
    """Ask about the commonest names first. Few common nouns are needed, and one mention of most."""
    from recipes.teacher import EnglishNames, Teacher  # Nothing else here needs PyTorch.

    counts, samples = Counter[str](), defaultdict[str, list[Phrase]](list)
    for phrase in unlabelled_phrases(data, language):
        counts[phrase.text] += 1
        if counts[phrase.text] in (1, 8, 20):
            samples[phrase.text].append(phrase)

    def priority(text: str) -> float:
        tokens, main, _ = samples[text][0]
        has_name = any(map(tokens.is_name, range(*main)))
        is_bare = all(
            tokens.has(at, traits.CAPITALISED) or tokens.tags[at] > pos.ADJ for at in range(*main)
        )
        return (counts[text] + 2 * random.random()) * (1 if has_name and is_bare else 0.4)

    chosen = sorted(counts, key=priority, reverse=True)[: LANGUAGES[language].names]
    asked = [phrase for text in chosen for phrase in samples[text]]
    sentences, places = zip(*map(_with_context, asked), strict=True)
    teacher = EnglishNames() if language == "en" else Teacher.load("names", work)
    verdicts = defaultdict(list)
    for phrase, answer, place in zip(asked, teacher.tag(list(sentences)), places, strict=True):
        if (kind := kind_from_words(phrase, answer.kinds[place])) is not None:
            verdicts[phrase.text].append(kind)
    (work / f"kinds-{language}.json").write_text(json.dumps(verdicts))


def example(phrase: Phrase, kind: int) -> Example:
    (first, stop), clues = phrase.main, Clues(phrase.tokens)
    clues.of_words(first, stop)
    rows = list(clues.rows[: (own_words := clues.size)])
    clues.of_form(first, stop)
    rows += clues.rows[: clues.size]
    factors = [1.0] * len(rows)
    for mention in (mentions := phrase.mentions[: naming.MOST_MENTIONS]):
        clues.around(*mention, stop - first)
        rows += clues.rows[: clues.size]
        factors += [naming.mention_weight(len(mentions))] * clues.size
    return Example(kind, own_words, rows, factors)


def taught_examples(language: str, data: Path, work: Path) -> Iterator[Example]:
    verdicts, uses = json.loads((work / f"kinds-{language}.json").read_text()), Counter[str]()
    for phrase in unlabelled_phrases(data, language):
        uses[phrase.text] += 1
        if phrase.text in verdicts and uses[phrase.text] <= MOST_EXAMPLES:
            said = verdicts[phrase.text]
            if _is_surely_a_name(phrase):  # The teacher has missed it, if it says "term".
                said = [kind for kind in said if kind != kinds.TERM]
            if said:
                yield example(phrase, Counter(said).most_common(1)[0][0])


def _is_surely_a_name(phrase: Phrase) -> bool:
    tokens, words = phrase.tokens, range(*phrase.main)
    doubtful = traits.ALL_CAPS | traits.EVERYDAY | traits.TITLE
    are_proper = all(tokens.tags[at] == pos.PROPN for at in words)
    return are_proper and not all(tokens.has(at, doubtful) for at in words)


def gold_examples(language: str, data: Path) -> Iterator[Example]:
    """Only people, organisations and places are labelled, so only they are taught."""
    for file in LANGUAGES[language].names_train:
        for text, names in treebanks.named_documents(data, file):
            for phrase in phrases_in(text, language):
                tokens, (first, stop) = phrase.tokens, phrase.main
                span = tokens.source.original_span(tokens.starts[first], tokens.ends[stop - 1])
                if span in names:
                    yield example(phrase, names[span])


def fitted(examples: list[Example]) -> Floats:
    """A logistic regression, by Adagrad."""
    shape = 1 << ROW_BITS, len(kinds.KINDS)
    weights, squares = np.zeros(shape, np.float32), np.full(shape, 1.0, np.float32)
    for _ in range(EPOCHS):
        random.shuffle(examples)
        for start in range(0, len(examples), BATCH):
            batch = examples[start : start + BATCH]
            rows, inputs = _table(batch)
            errors = softmax(inputs @ weights[rows], axis=1)
            errors[np.arange(len(batch)), [each.kind for each in batch]] -= 1
            gradient = inputs.T @ errors
            squares[rows] += gradient**2
            weights[rows] -= 0.15 * gradient / np.sqrt(squares[rows])
    return weights


def _table(batch: Iterable[Example]) -> tuple[Ints, csr_array]:
    """The rows of the model that a batch reads, and each example's factor for each."""
    rows, factors, stops = list[int](), list[float](), [0]
    for each in batch:
        first = each.own_words if random.random() < HIDDEN else 0
        rows += each.rows[first:]
        factors += each.factors[first:]
        stops.append(len(rows))
    used, places = np.unique(rows, return_inverse=True)
    return used, csr_array((np.array(factors, np.float32), places, stops))


def save(weights: Floats) -> None:
    """Only the differences between a clue's weights matter, so the lowest can be 0."""
    weights = weights - weights.min(axis=1, keepdims=True)
    np.save(naming.BUNDLED_KINDS, (weights * 255 / weights.max()).round().astype(np.uint8))


def fit(data: Path, work: Path) -> None:
    examples: list[Example] = []
    for language in LANGUAGES:
        examples += taught_examples(language, data, work)
        examples += list(gold_examples(language, data)) * GOLD_REPEATS
    save(fitted(examples))


if __name__ == "__main__":
    random.seed(0)
    if sys.argv[1] == "label":
        label(sys.argv[2], *map(Path, sys.argv[3:]))
    else:
        fit(*map(Path, sys.argv[2:]))
