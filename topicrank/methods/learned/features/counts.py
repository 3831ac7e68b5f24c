"""Features from the training documents: how rare a phrase or word was, and how often chosen."""

import numpy as np

from topicrank.arrays import Floats, Hashes, Ints, count_higher
from topicrank.methods.learned.candidates import Candidates
from topicrank.methods.learned.features.base import Features, member_tokens
from topicrank.profiles.ranker import PhraseCounts
from topicrank.text.analysis import Analysis


def counted_keys(analysis: Analysis, candidates: Candidates) -> tuple[Ints, Hashes]:
    """Each key's candidate, and the keys that training counts: candidates' and their words'."""
    phrases = candidates.phrases
    owners, tokens = phrases.members
    return (
        np.append(np.arange(len(phrases)), owners),
        np.append(phrases.keys, analysis.tokens.stems[tokens]),
    )


def count_features(
    analysis: Analysis, candidates: Candidates, phrase_counts: PhraseCounts, features: Features
) -> Features:
    """`features` are those of the document. Sums, means and maxima leave out links such as "of"."""
    tokens, by_candidate = member_tokens(candidates.phrases)
    phrase_idf, phrase_favour = _idf_and_favour(candidates.phrases.keys, phrase_counts)

    # Indexed as `tokens` is.
    idf, favour = _idf_and_favour(analysis.tokens.stems[tokens], phrase_counts)
    is_word = ~candidates.is_link[tokens]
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


def _idf_and_favour(keys: Hashes, phrase_counts: PhraseCounts) -> tuple[Floats, Floats]:
    """By key: its inverse document frequency, and the share of its documents that chose it."""
    seen, chosen = phrase_counts.seen.count(keys), phrase_counts.chosen.count(keys)
    # Measured as if there were 10,000 documents, so that corpora of any size compare.
    idf = -np.log(seen / max(phrase_counts.seen.documents, 1) + 1e-4)
    # Smoothed as if three more documents had chosen it one time in ten.
    return idf, (chosen + 0.3) / (seen + 3)
