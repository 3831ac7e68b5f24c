"""Features from the training documents: how rare a phrase or word was, and how often chosen."""

import numpy as np

from topicrank.arrays import Floats, Hashes, Ints, count_higher
from topicrank.methods.learned.candidates import Candidates
from topicrank.methods.learned.features.base import Features, member_tokens
from topicrank.profiles.network import LABELLING_STYLES, StyleCounts
from topicrank.profiles.ranker import PhraseCounts
from topicrank.text.analysis import Analysis


def counted_keys(analysis: Analysis, candidates: Candidates) -> tuple[Ints, Hashes]:
    """Each key's candidate, and the keys that training counts: candidates', then their words'."""
    phrases = candidates.phrases
    owners, tokens = phrases.members
    return (
        np.append(np.arange(len(phrases)), owners),
        np.append(phrases.keys, analysis.tokens.stems[tokens]),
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
    size, (tokens, by_candidate) = len(candidates.phrases), member_tokens(candidates.phrases)
    idf = _idf(seen, np.maximum(counts.documents, 1)[:, None])
    favour = np.log(10 * _favour(seen, chosen))  # So an unknown key has 0.
    is_word = ~candidates.is_link[tokens]
    words, word_idf, word_favour = by_candidate.sum(is_word), idf[:, size:], favour[:, size:]
    by_style = {
        "phrase_idf": idf[:, :size],
        "phrase_favour": favour[:, :size],
        "idf_mean": by_candidate.sum(word_idf * is_word) / words,
        "favour_mean": by_candidate.sum(word_favour * is_word) / words,
        "favour_first": word_favour[:, by_candidate.firsts],
        "favour_last": word_favour[:, by_candidate.lasts],
    }
    for name, table in by_style.items():
        found.update(zip((f"{style}_{name}" for style in LABELLING_STYLES), table, strict=True))
    return found


def _summarise(candidates: Candidates, idf: Floats, favour: Floats, features: Features) -> Features:
    """`idf` and `favour` follow `counted_keys`. Sums, means and maxima leave out links."""
    tokens, by_candidate = member_tokens(candidates.phrases)
    size = len(candidates.phrases)
    phrase_idf, phrase_favour = idf[:size], favour[:size]

    # Indexed as `tokens` is.
    idf, favour, is_word = idf[size:], favour[size:], ~candidates.is_link[tokens]
    word_idf, word_favour = idf * is_word, favour * is_word

    # Indexed by candidate.
    words, idf_sum = by_candidate.sum(is_word), by_candidate.sum(word_idf)
    tfidf = features["frequency"] * phrase_idf
    word_tfidf = features["word_frequency_mean"] * idf_sum
    return {
        "phrase_idf": phrase_idf,
        "phrase_favour": phrase_favour,
        "idf_sum": idf_sum,
        "idf_mean": idf_sum / words,
        "idf_max": by_candidate.max(word_idf),
        "idf_first": idf[by_candidate.firsts],
        "idf_last": idf[by_candidate.lasts],
        "favour_mean": by_candidate.sum(word_favour) / words,
        "favour_max": by_candidate.max(word_favour),
        "favour_first": favour[by_candidate.firsts],
        "favour_last": favour[by_candidate.lasts],
        "tfidf": tfidf / (tfidf.max() or 1),
        "tfidf_rank": count_higher(tfidf),
        "word_tfidf": word_tfidf / (word_tfidf.max() or 1),
        "word_tfidf_rank": count_higher(word_tfidf),
    }


def _idf(seen: Ints | Floats, documents: Ints | int) -> Floats:
    """Inverse document frequency, as if among 10,000, so that corpora of any size compare."""
    return -np.log(seen / documents + 1e-4)


def _favour(seen: Ints | Floats, chosen: Ints | Floats) -> Floats:
    """The share of its documents that chose a key, as if three more had, one time in ten."""
    return (chosen + 0.3) / (seen + 3)
