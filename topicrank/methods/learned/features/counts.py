# cython: boundscheck=True
"""Features from the training documents: how rare a phrase or word was, and how often chosen."""

import numpy as np

from topicrank import columns
from topicrank.arrays import Floats, Hashes, Ints, count_higher
from topicrank.columns import FlagColumn, FloatColumn, IntColumn
from topicrank.methods.learned.candidates import Candidates
from topicrank.methods.learned.features.base import Features, FeatureWriter
from topicrank.profiles.network import LABELLING_STYLES, StyleCounts
from topicrank.profiles.ranker import PhraseCounts
from topicrank.text.analysis import Analysis


def counted_keys(analysis: Analysis, candidates: Candidates) -> tuple[Ints, Hashes]:
    """Each key's candidate, and the keys that training counts: candidates', then their words'."""
    phrases = candidates.phrases
    owners, tokens = phrases.members
    return (
        np.append(np.arange(len(phrases)), owners),
        np.append(phrases.keys, np.asarray(analysis.tokens.stems)[tokens]),
    )


def profile_count_features(
    analysis: Analysis, candidates: Candidates, counts: PhraseCounts, features: Features
) -> Features:
    """From a profile's documents. `features` are those of the document."""
    _, keys = counted_keys(analysis, candidates)
    seen, chosen = counts.seen.count(keys), counts.chosen.count(keys)
    idf, favour = _idf(seen, max(counts.seen.documents, 1)), _favour(seen, chosen)
    return _summarise(candidates, idf, favour, features)


def style_count_features(
    analysis: Analysis, candidates: Candidates, counts: StyleCounts, features: Features
) -> Features:
    """The same from the bundled network's documents, and a few more for each style's."""
    _, keys = counted_keys(analysis, candidates)
    seen, chosen = counts.count(keys)
    all_seen, all_chosen = seen.sum(axis=0), chosen.sum(axis=0)
    idf = _idf(all_seen, max(int(counts.documents.sum()), 1))
    found = _summarise(candidates, idf, _favour(all_seen, all_chosen), features)

    # From here on, tables have a row for each style.
    idf = _idf(seen, np.maximum(counts.documents, 1).astype(np.float32)[:, None])
    favour = np.log(10 * _favour(seen, chosen))  # So an unknown key has 0.
    for style, its_idf, its_favour in zip(LABELLING_STYLES, idf, favour, strict=True):
        by_name = _count_features(candidates, its_idf, its_favour, is_brief=True)
        found.update({f"{style}_{name}": values for name, values in by_name.items()})
    return found


def _summarise(candidates: Candidates, idf: Floats, favour: Floats, features: Features) -> Features:
    found = _count_features(candidates, idf, favour, is_brief=False)
    tfidf = features["frequency"] * found["phrase_idf"]
    word_tfidf = features["word_frequency_mean"] * found["idf_sum"]
    for name, values in (("tfidf", tfidf), ("word_tfidf", word_tfidf)):
        found[name], found[f"{name}_rank"] = values / (values.max() or 1), count_higher(values)
    return found


def _count_features(
    candidates: Candidates, idf_array: Floats, favour_array: Floats, is_brief: bool
) -> Features:
    """The two arrays follow `counted_keys`. Sums, means and maxima leave out links."""
    idf: FloatColumn = columns.of(idf_array.astype(float))
    favour: FloatColumn = columns.of(favour_array.astype(float))
    firsts: IntColumn = columns.of(candidates.phrases.main_spans[0])
    lengths: IntColumn = columns.of(candidates.phrases.main_spans[1])
    is_link: FlagColumn = columns.of(candidates.is_link)
    writer = FeatureWriter(len(firsts), 11)
    stop: int = len(firsts)
    for candidate in range(len(firsts)):
        start, stop = stop, stop + lengths[candidate]  # Where its words' keys are.
        words = idf_sum = idf_max = favour_sum = favour_max = 0.0
        for at in range(start, stop):
            if not is_link[firsts[candidate] + at - start]:
                words, idf_sum, favour_sum = words + 1, idf_sum + idf[at], favour_sum + favour[at]
                idf_max, favour_max = max(idf_max, idf[at]), max(favour_max, favour[at])
        writer.start(candidate)
        writer.put("phrase_idf", idf[candidate])
        writer.put("phrase_favour", favour[candidate])
        writer.put("idf_mean", idf_sum / max(words, 1))
        writer.put("favour_mean", favour_sum / max(words, 1))
        writer.put("favour_first", favour[start])
        writer.put("favour_last", favour[stop - 1])
        if not is_brief:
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
