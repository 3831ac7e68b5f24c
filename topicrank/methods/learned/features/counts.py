# cython: boundscheck=True
"""Features from the training documents: how rare a phrase or word was, and how often chosen."""

import numpy as np

from topicrank import columns
from topicrank.arrays import Floats, Hashes, Ints, count_higher
from topicrank.columns import FlagColumn, FloatColumn
from topicrank.methods.learned.candidates import Candidates
from topicrank.methods.learned.features.base import Features, FeatureWriter
from topicrank.methods.learned.network import StyleCounts
from topicrank.profiles.ranker import PhraseCounts
from topicrank.profiles.styles import LABELLING_STYLES
from topicrank.text.analysis import Analysis
from topicrank.text.phrases import Phrases
from topicrank.text.tokens import Tokens


def counted_keys(analysis: Analysis, candidates: Candidates) -> Hashes:
    """The keys that training counts: each candidate's, and then those of each one's words."""
    tokens: Tokens = analysis.tokens
    phrases: Phrases = candidates.phrases
    keys = columns.hashes(phrases.size + np.add.reduce(phrases.main_lengths))
    place = phrases.size
    for candidate in range(phrases.size):
        keys[candidate], first = phrases.keys[candidate], phrases.main_firsts[candidate]
        for at in range(first, first + phrases.main_lengths[candidate]):
            keys[place] = tokens.stems[at]
            place += 1
    return np.asarray(keys)


def profile_count_features(
    analysis: Analysis, candidates: Candidates, counts: PhraseCounts, features: Features
) -> Features:
    """From a profile's documents. `features` are those of the document."""
    keys = counted_keys(analysis, candidates)
    seen, chosen = counts.seen.count(keys), counts.chosen.count(keys)
    idf, favour = _idf(seen, max(counts.seen.documents, 1)), _favour(seen, chosen)
    return _with_tfidf(_summarise(candidates, columns.of(idf), columns.of(favour)), features)


def style_count_features(
    analysis: Analysis, candidates: Candidates, counts: StyleCounts, features: Features
) -> Features:
    """The same from the bundled network's documents, and a few more for each style's."""
    seen, chosen = counts.count(counted_keys(analysis, candidates))
    # These tables have a row for each style, and then one for all.
    idf, favour = _idf(seen, counts.documents_column), _favour(seen, chosen)
    favour[:-1] = np.log(10 * favour[:-1])  # So an unknown key has 0.
    idf, favour = idf.astype(float), favour.astype(float)
    found = _with_tfidf(
        _summarise(candidates, columns.of(idf[-1]), columns.of(favour[-1])), features
    )
    for row, style in enumerate(LABELLING_STYLES):
        found |= _summarise(candidates, columns.of(idf[row]), columns.of(favour[row]), f"{style}_")
    return found


def _with_tfidf(found: Features, features: Features) -> Features:
    tfidf = features["frequency"] * found["phrase_idf"]
    word_tfidf = features["word_frequency_mean"] * found["idf_sum"]
    for name, values in (("tfidf", tfidf), ("word_tfidf", word_tfidf)):
        highest = np.maximum.reduce(values) or 1
        found[name], found[f"{name}_rank"] = values / highest, count_higher(values)
    return found


def _summarise(
    candidates: Candidates, idf: FloatColumn, favour: FloatColumn, prefix: str = ""
) -> Features:
    """The two columns follow `counted_keys`. Sums, means and maxima leave out links.

    A style, which has a `prefix`, gets only some of the features.
    """
    phrases: Phrases = candidates.phrases
    is_link: FlagColumn = columns.of(candidates.is_link)
    writer = FeatureWriter(phrases.size, 11, prefix)
    stop = phrases.size
    for candidate in range(phrases.size):
        start, stop = stop, stop + phrases.main_lengths[candidate]  # Where its words' keys are.
        words = idf_sum = idf_max = favour_sum = favour_max = 0.0
        for at in range(start, stop):
            if not is_link[phrases.main_firsts[candidate] + at - start]:
                words, idf_sum, favour_sum = words + 1, idf_sum + idf[at], favour_sum + favour[at]
                idf_max, favour_max = max(idf_max, idf[at]), max(favour_max, favour[at])
        writer.start(candidate)
        writer.put("phrase_idf", idf[candidate])
        writer.put("phrase_favour", favour[candidate])
        writer.put("idf_mean", idf_sum / max(words, 1))
        writer.put("favour_mean", favour_sum / max(words, 1))
        writer.put("favour_first", favour[start])
        writer.put("favour_last", favour[stop - 1])
        if not prefix:
            writer.put("idf_sum", idf_sum)
            writer.put("idf_max", idf_max)
            writer.put("idf_first", idf[start])
            writer.put("idf_last", idf[stop - 1])
            writer.put("favour_max", favour_max)
    return writer.features()


def _idf(seen: Ints | Floats, documents: Floats | int) -> Floats:
    """Inverse document frequency, as if among 10,000, so that corpora of any size compare."""
    return -np.log(seen / documents + 1e-4)


def _favour(seen: Ints | Floats, chosen: Ints | Floats) -> Floats:
    """The share of its documents that chose a key, as if three more had, one time in ten."""
    return (chosen + 0.3) / (seen + 3)
