"""The concepts that a document may be about, and the evidence for each.

Stored networks pick features by name, so a feature may be added but must keep its meaning. Each
lies roughly between 0 and 2, which spares the network any scaling.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from topicrank.arrays import Floats, Ints, best_of_each, sums
from topicrank.text.analysis import Analysis
from topicrank.text.tags import LAST_NOMINAL, LAST_NOUN, Tag
from topicrank.vocabulary.labels import ACRONYM, INITIALS, LabelIndex
from topicrank.vocabulary.matching import Matches, find_matches, look_up_labels, qualifier_support
from topicrank.vocabulary.precedents import Associations, Precedent, Precedents, Terms
from topicrank.vocabulary.sparse import Scores
from topicrank.vocabulary.thesaurus import Thesaurus

Features = dict[str, NDArray[Any]]
"""Each is indexed by candidate."""

_MOST_HINTED, _MOST_ASSOCIATED, _MOST_RELATIVES = 50, 25, 15
_LONGEST_TITLE = 25  # words


@dataclass(frozen=True, slots=True)
class Reading:
    """What a vocabulary's labels alone find in a document."""

    analysis: Analysis
    index: LabelIndex
    matches: Matches
    hinted: Ints
    """Labels of which the text has the chief words, anywhere."""
    title_words: int
    """How many words its first line has, or else its opening."""

    @classmethod
    def of(cls, analysis: Analysis, index: LabelIndex) -> "Reading":
        matches = find_matches(analysis, index)
        words, counts = matches.counts
        hinted = index.holders.product(Scores(words, 1 + 0.3 * np.log(counts))).best(_MOST_HINTED)
        text = analysis.tokens.source.text
        first_line = matches.words.starts.searchsorted(text.find("\n", 1) % (len(text) + 1))
        title_words = int(first_line) if first_line <= _LONGEST_TITLE else _LONGEST_TITLE // 3
        return cls(analysis, index, matches, hinted.items, title_words)

    def terms(self) -> Terms:
        return Terms.of(self.matches, self.title_words)

    def precedent(self, assigned: Ints) -> Precedent:
        named = np.unique(self.matches.concepts)
        hinted = np.setdiff1d(self.index.concepts[self.hinted], named)
        return Precedent(self.terms(), assigned, named, hinted)


def describe(
    reading: Reading, thesaurus: Thesaurus, precedents: Precedents | None
) -> tuple[Ints, Features]:
    """The candidate concepts, sorted, and their features."""
    index, matches = reading.index, reading.matches
    labels = np.concatenate((matches.labels, reading.hinted))
    concepts = np.unique(index.concepts[labels])
    learned: Features = {}
    if precedents:
        named = matches.named()
        relatives = {
            "narrower_named": thesaurus.broader.product(named),
            "broader_named": thesaurus.narrower.product(named),
            "related_named": thesaurus.related.product(named),
        }
        associations = precedents.associations(reading.terms())
        suggested = np.concatenate(
            [each.best(_MOST_ASSOCIATED).items for each in associations]
            + [each.best(_MOST_RELATIVES).items for each in relatives.values()]
        )
        concepts = np.union1d(concepts, suggested)
        main_labels = index.main_labels[suggested]
        labels = np.append(labels, main_labels[main_labels >= 0])
        learned = {name: np.log1p(each.of(concepts)) for name, each in relatives.items()}
        learned |= _precedent_features(precedents, associations, concepts, matches)
    features = {
        "bias": np.ones(len(concepts)),
        "length": np.full(len(concepts), np.log1p(min(len(matches.words), 3000)) / 5),
        **_match_features(reading, concepts),
        **_word_features(reading, concepts, np.unique(labels)),
    }
    return concepts, features | learned


def _match_features(reading: Reading, concepts: Ints) -> Features:
    """Where and how the text names each concept."""
    matches, index, size = reading.matches, reading.index, len(concepts)
    owners, firsts, lasts = concepts.searchsorted(matches.concepts), matches.firsts, matches.lasts
    counts = np.bincount(owners, minlength=size)
    sure = sums(owners, matches.is_sure, size)

    def mean(values: NDArray[Any]) -> Floats:
        return sums(owners, values, size) / np.maximum(counts, 1)

    def highest(values: NDArray[Any]) -> Floats:
        result = np.zeros(size)
        np.maximum.at(result, owners, values.astype(float))
        return result

    # Whether each word carries on the noun phrase of the word before it.
    words, tags = matches.words, reading.analysis.tokens.tags[matches.tokens]
    is_nominal = tags <= LAST_NOMINAL
    continues = np.zeros(len(words) + 1, dtype=bool)
    continues[1:-1] = is_nominal[1:] & is_nominal[:-1] & (words.starts[1:] - words.ends[:-1] == 1)
    is_modified, modifies = continues[firsts], continues[lasts + 1]
    if reading.analysis.language != "en":  # Elsewhere the head comes first.
        is_modified, modifies = modifies, is_modified
    places = firsts * len(words) - lasts  # Rising, and equal for the matches of one span.
    rivals = places.searchsorted(places, side="right") - places.searchsorted(places)
    position = firsts / max(len(words), 1)
    is_named = counts > 0
    return {
        "is_named": is_named,
        "mentions": np.log1p(counts),
        "sure_mentions": np.log1p(sure),
        "share_of_most": sure / sure.max(initial=1),
        "concepts_named": np.full(size, np.log1p(np.count_nonzero(sure)) / 3),
        "in_title": highest(firsts < reading.title_words),
        "earliness": highest(1 / np.log(firsts / 4 + np.e)),
        "spread": highest(position) + highest(1 - position) - is_named,
        "in_order": mean(matches.in_order),
        "same_form": mean(matches.same_form),
        "nested": mean(matches.is_nested),
        "ambiguous": mean(1 - 1 / rivals),
        "noun": mean((tags[lasts] <= LAST_NOUN) | (tags[firsts] <= LAST_NOUN)),
        "proper_noun": mean(tags[lasts] == int(Tag.PROPN)),
        "modified": mean(is_modified),
        "modifies": mean(modifies),
        "whole_phrase": highest(~is_modified & ~modifies),
        "acronym": mean(index.have(matches.labels, ACRONYM) | words.is_acronym[firsts]),
        "guessed": mean(index.have(matches.labels, INITIALS)),
        "outdone": np.isin(concepts, index.concepts[matches.outdone]) & ~is_named,
        "near_mentions": np.log1p(_near_mentions(reading).of(concepts)),
    }


def _near_mentions(reading: Reading) -> Scores:
    """How often a label's words stand in one clause, with a word or two between them."""
    stems, clauses = reading.matches.words.stems, reading.matches.words.clauses
    keys = []
    for *others, last in ((2,), (3,), (1, 3), (2, 3)):  # Offsets from the first word.
        firsts = (clauses[last:] == clauses[:-last]).nonzero()[0]
        keys.append(sum((stems[firsts + offset] for offset in (*others, last)), stems[firsts]))
    _, labels = look_up_labels(reading.index, np.sort(np.concatenate(keys)))
    return Scores.total(reading.index.concepts[labels], np.ones(len(labels)))


def _word_features(reading: Reading, concepts: Ints, labels: Ints) -> Features:
    """How much the text has of the words of each concept's best label."""
    index, matches = reading.index, reading.matches
    labels = labels[~index.have(labels, INITIALS)]
    owners, entries = index.words.entries(labels)
    words, shares = index.words.items[entries], index.words.weights[entries]
    starts = owners.searchsorted(np.arange(len(labels)))
    counts = matches.counts.of(words)
    is_present, frequency = counts > 0, np.log1p(counts)
    title = np.sort(matches.numbers[: reading.title_words])
    in_title = title.searchsorted(words) < title.searchsorted(words, side="right")
    # A word that a sure match accounts for is weak evidence for any other concept.
    edges = sums(matches.firsts, matches.is_sure, len(matches.words) + 1)
    edges -= sums(matches.lasts + 1, matches.is_sure, len(edges))
    free = matches.numbers[edges.cumsum()[:-1] == 0]
    free_counts = Scores.total(free, np.ones(len(free))).of(words)
    idf, specificity = index.idf[words], index.specificity[words]
    support = qualifier_support(index, labels, matches.counts)

    add, least, most = np.add.reduceat, np.minimum.reduceat, np.maximum.reduceat
    sizes = np.bincount(owners)
    salience = add(frequency * idf * shares, starts)
    by_label = {
        "coverage": add(is_present * shares, starts),
        "all_words": least(is_present, starts),
        "title_coverage": add(in_title * shares, starts),
        "word_frequency": add(frequency * shares, starts),
        "least_frequency": least(frequency, starts),
        "free_frequency": add(np.log1p(free_counts) * shares, starts),
        "salience": salience,
        "share_of_salience": salience / salience.max(initial=1e-6),
        "one_word": sizes == 1,
        "label_words": np.log(sizes),
        "idf_present": add(idf * is_present, starts),
        "rarest_present": most(idf * is_present, starts),
        "rarest_absent": most(idf * ~is_present, starts),
        "specific_present": most(specificity * is_present, starts),
        "specific_absent": most(specificity * ~is_present, starts),
        "qualifier_present": support > 0,
        "qualifier_absent": support < 0,
    }
    candidates = concepts.searchsorted(index.concepts[labels])
    merit = 2 * np.isin(labels, matches.labels) + by_label["coverage"] + 0.1 * salience
    best = best_of_each(candidates, merit)
    table = np.zeros((len(by_label), len(concepts)))
    table[:, candidates[best]] = np.array(list(by_label.values()))[:, best]
    return dict(zip(by_label, table, strict=True))


def _precedent_features(
    precedents: Precedents, associations: Associations, concepts: Ints, matches: Matches
) -> Features:
    """What indexers did with each concept, and with documents like this one."""
    assigned = precedents.assigned[concepts]
    features: Features = {"assigned": np.log1p(assigned) / 2, "never_assigned": assigned == 0}
    is_named = np.isin(concepts, matches.concepts)
    for name, tally, usual, applies in (
        ("named", precedents.named, 0.25, is_named),
        ("hinted", precedents.hinted, 0.02, ~is_named),
    ):
        seen, kept = tally[:, concepts]
        # How much more often than usual it was kept, drawn towards the usual when seldom seen.
        lift = np.log((kept + 0.5) / (usual * seen + 0.5)) / 2
        features |= {
            f"times_{name}": np.log1p(seen) / 3,
            f"kept_if_{name}": lift,
            f"kept_as_{name}": lift * applies,
        }
    features["assigned_unnamed"] = (assigned - precedents.named[1, concepts]) / (assigned + 1)
    for name, scores in associations._asdict().items():
        values = scores.of(concepts)
        features[name] = 2 * np.sqrt(values)
        features[f"share_of_{name}"] = values / values.max(initial=1e-6)
    return features
