"""Golden values for every named feature of `learned`.

A stored profile holds trees over these names, so a recorded value must never change. Tokens, tags
and counts are given here, so that neither a new tagger nor a new bundled profile moves one.

After adding a feature, `python -m tests.methods.test_features` records it, and no other.
"""

import csv
from functools import cache
from math import log

import numpy as np
import pytest
from xxhash import xxh3_64_intdigest

from tests.methods.tagged import Tagged
from tests.samples import DATA
from topicrank.methods.learned.candidates import wide_candidates
from topicrank.methods.learned.features import as_table, document_features
from topicrank.methods.learned.features.counts import profile_count_features, style_count_features
from topicrank.methods.learned.features.graphs import graph_features
from topicrank.methods.learned.network import StyleCounts
from topicrank.profiles.frequencies import Frequencies
from topicrank.profiles.ranker import PhraseCounts
from topicrank.text.analysis import analyse
from topicrank.text.candidates import CandidateRules
from topicrank.text.pos import Tag

GOLDEN = DATA / "features"

# A token is word/TAG, or a bare punctuation mark. ¶ is a line break.
ENGLISH = """
    Neural/ADJ networks/NOUN for/ADP speech/NOUN ¶
    We/PRON train/VERB neural/ADJ networks/NOUN ( NN/PROPN ) on/ADP noisy/ADJ speech/NOUN ,
    and/CCONJ distributed/PARTICIPLE networks/NOUN improve/VERB the/DET quality/NOUN of/ADP
    speech/NOUN . Windows/PROPN 10/NUM users/NOUN and/CCONJ “ real-time/ADJ GPT4/PROPN ”
    are/AUX models/NOUN that/PRON need/VERB speech/NOUN available/ADJ in/ADP networks/NOUN
    trained/PARTICIPLE in/ADP Paris/PROPN , Saint-Denis/PROPN University/PROPN
"""
FRENCH = """
    La/DET pomme/NOUN de/ADP terre/NOUN au/ADP Pérou/PROPN ¶
    Les/DET droits/NOUN de/ADP l'/DET homme/NOUN et/CCONJ le/DET marché/NOUN du/ADP travail/NOUN
    agricole/ADJ ( MTA/PROPN ) protègent/VERB la/DET « pomme/NOUN de/ADP terre/NOUN »
    cultivée/PARTICIPLE . Un/DET vieux/ADJ moulin/NOUN à/ADP vent/NOUN restauré/PARTICIPLE
    domine/VERB 3/NUM hectares/NOUN , sur/ADP la/DET terre/NOUN .
"""


def spread_out(places):
    """A text without a title that has each tagged word at its place, and adverbs elsewhere."""
    return " ".join(places.get(place, "again/ADV") for place in range(max(places) + 1))


DOCUMENTS = {
    "english": ("en", ENGLISH),
    "french": ("fr", FRENCH),
    "dutch": (
        "nl",
        "Anna/PROPN Smit/PROPN koopt/VERB een/DET warmtepomp/NOUN van/ADP Anna/PROPN .",
    ),
    # Words on both sides of the ends of the opening (150 tokens) and of the early part (600).
    "long": (
        "en",
        spread_out(
            {
                **dict.fromkeys((3, 149, 599, 620), "coral/NOUN"),
                **dict.fromkeys((150, 600), "reef/NOUN"),
                399: "algae/NOUN",
                400: "blooms/NOUN",
                610: "coral/NOUN",
                611: "reef/NOUN",
            }
        ),
    ),
}

# Of 100 training documents, in how many each was seen among the candidates, and was chosen.
PHRASE_COUNTS = {
    "neural networks": (8, 6),
    "networks": (30, 2),
    "speech": (15, 0),
    "pomme de terre": (4, 3),
    "terre": (12, 1),
    "coral": (3, 2),
}
WORD_COUNTS = {
    "neural": (10, 7),
    "networks": (40, 12),
    "speech": (20, 5),
    "quality": (50, 0),
    "of": (90, 60),
    "pomme": (5, 3),
    "de": (95, 70),
    "terre": (30, 4),
    "travail": (25, 0),
    "coral": (6, 3),
}


def tagged(language, document):
    tokens = [token.replace("¶", "\n").partition("/") for token in document.split()]
    tags = [Tag[tag or "PUNCT"] for _, _, tag in tokens]
    return Tagged(language, [word for word, _, _ in tokens], tags)


def stored_key(phrase):
    """Written out here, since profiles hold these numbers."""
    stems = enumerate(map(xxh3_64_intdigest, map(str.encode, phrase.split())), 1)
    return sum(stem * 0x9E3779B97F4A7C15**place for place, stem in stems) % 2**64


def training_counts():
    """Keyed as a stored profile keys them: a phrase by its stems, and a word by its stem's hash."""
    word_keys = [xxh3_64_intdigest(word.encode()) for word in WORD_COUNTS]
    keys = np.array([*map(stored_key, PHRASE_COUNTS), *word_keys], np.uint64)
    seen, chosen = np.array([*PHRASE_COUNTS.values(), *WORD_COUNTS.values()])[keys.argsort()].T
    keys.sort()
    return PhraseCounts(Frequencies(100, keys, seen), Frequencies(100, keys, chosen))


def style_counts():
    """The same counts, shared out among the three styles as unevenly as the documents are."""
    seen, chosen = training_counts()
    totals = np.stack((seen.counts, chosen.counts), axis=1)
    tags, keywords = totals // 2, totals // 3
    counts = np.stack((tags, keywords, totals - tags - keywords), axis=2)
    return StyleCounts(np.array([50, 30, 20]), seen.keys, counts)


@cache
def computed(document):
    """Each feature's value for each candidate."""
    pipeline = tagged(*DOCUMENTS[document])
    analysis = analyse(" ".join(pipeline.words), pipeline, CandidateRules(candidates="paper"))
    candidates = wide_candidates(analysis)
    forms = analysis.first_written(candidates.phrases, np.arange(len(candidates.phrases)))
    features = document_features(analysis, candidates)
    counted = profile_count_features(analysis, candidates, training_counts(), features)
    by_style = style_count_features(analysis, candidates, style_counts(), features)
    for name, values in counted.items():  # The styles' counts add up to the same.
        assert by_style[name] == pytest.approx(values, rel=1e-5), name
    features |= by_style | counted | graph_features(analysis, candidates, features)
    return {
        name: dict(zip(forms, column, strict=True))
        for name, column in zip(
            features, as_table(features, list(features)).T.tolist(), strict=True
        )
    }


@cache
def recorded(document):
    with (GOLDEN / f"{document}.csv").open(encoding="utf-8") as file:
        rows = {row.pop("feature"): row for row in csv.DictReader(file)}
    return {name: {form: float(row[form]) for form in row} for name, row in rows.items()}


@pytest.mark.parametrize("document", DOCUMENTS)
def test_every_feature_has_its_golden_values(document):
    found, golden = computed(document), recorded(document)
    assert set(found) == set(golden), "a feature has no golden values, or has gone"
    for name, values in golden.items():
        assert found[name] == pytest.approx(values, rel=1e-5), name


def test_the_documents_exercise_every_feature():
    for name in recorded("english"):
        values = {value for document in DOCUMENTS for value in recorded(document)[name].values()}
        assert len(values) > 1, name


def idf(seen):
    return -log(seen / 100 + 1e-4)


@pytest.mark.parametrize(
    ("document", "candidate", "expected"),
    [
        (
            "english",
            "Neural networks",  # At tokens 0 and 7, of 47.
            {
                "frequency": 2,
                "spread": 7 / 47,
                "characters": 15,
                "in_title": 1,
                "after_break": 1 / 2,  # The start of the text counts as one.
                "after_verb": 1 / 2,
                "before_opening": 1 / 2,
                "defines_acronym": 1,
                "word_frequency_mean": (2 + 4) / 2,
                "cohesion": 2 / 2,
                "dominance": 2 / 4,
                "phrase_idf": idf(8),
                "phrase_favour": (6 + 0.3) / (8 + 3),
                "idf_sum": idf(10) + idf(40),
                "title_length": 4,
                "tags_phrase_idf": -log(4 / 50 + 1e-4),
                "keywords_favour_last": log(10 * (4 + 0.3) / (13 + 3)),
            },
        ),
        ("english", "networks", {"frequency": 4, "whole": 2, "longer_share": 2 / 4}),
        ("english", "quality of speech", {"links": 1, "title_overlap": 1 / 2, "topic_rank": 0}),
        (
            "french",
            "pomme de terre",
            {
                "is_english": 0,
                "after_quote": 1 / 2,
                "idf_mean": (idf(5) + idf(30)) / 2,  # Without the link.
                "favour_max": (3 + 0.3) / (5 + 3),
            },
        ),
        ("french", "droits de l' homme", {"length": 4, "links": 2, "before_conjunction": 1}),
        ("long", "coral", {"frequency": 5, "in_opening": 2, "in_early": 3, "in_title": 0}),
        ("long", "reef", {"frequency": 3, "in_opening": 0, "in_early": 1, "first": 150}),
    ],
)
def test_golden_values_equal_those_worked_out_from_the_text(document, candidate, expected):
    golden = {name: recorded(document)[name][candidate] for name in expected}
    assert golden == pytest.approx(expected, rel=1e-5)


def record_new_features():
    for document in DOCUMENTS:
        golden = recorded(document)
        with (GOLDEN / f"{document}.csv").open("a", encoding="utf-8") as file:
            csv.writer(file, lineterminator="\n").writerows(
                [name, *(f"{values[form]:.7g}" for form in golden["first"])]
                for name, values in computed(document).items()
                if name not in golden
            )


if __name__ == "__main__":
    record_new_features()
