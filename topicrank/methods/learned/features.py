"""What the ranker knows of each candidate.

A stored ranker picks its columns by name. So a feature may be added, but one that a released
profile may use must keep its name and its meaning.
"""

import numpy as np

from topicrank.arrays import Floats, Hashes, Ints, look_up
from topicrank.errors import TooLarge
from topicrank.graph.distance import distance_graph
from topicrank.methods import positionrank, topicrank
from topicrank.methods.learned.candidates import Candidates
from topicrank.profiles.ranker import PhraseCounts
from topicrank.text import words
from topicrank.text.analysis import Analysis
from topicrank.text.tags import Tag

Features = dict[str, Floats | Ints | float]

_TOPICRANK, _POSITIONRANK = topicrank.TopicRankOptions(), positionrank.PositionRankOptions()
_LONGEST_TITLE = 40  # tokens

# Each kind of neighbour, as a set of tags or of traits.
_NEIGHBOUR_TAGS = {
    "noun": (Tag.NOUN, Tag.PROPN),
    "adjective": (Tag.ADJ,),
    "participle": (Tag.PARTICIPLE,),
    "verb": (Tag.VERB, Tag.AUX),
    "preposition": (Tag.ADP,),
    "determiner": (Tag.DET, Tag.PRON),
    "conjunction": (Tag.CCONJ,),
    "number": (Tag.NUM,),
}
_NEIGHBOUR_TRAITS = {
    "link": words.LINK | words.LOOSE_LINK,
    "opening": words.OPENS,
    "quote": words.QUOTE,
    "comma": words.COMMA,
    "break": words.LINE_BREAK,
    "dot": words.DOT,
    "capital": words.CAPITALISED,
}
_OWN_TRAITS = {
    "capitalised": words.CAPITALISED,
    "all_caps": words.ALL_CAPS,
    "digit": words.HAS_DIGIT,
    "hyphenated": words.HYPHENATED,
}
_NEIGHBOURS = [*_NEIGHBOUR_TAGS, *_NEIGHBOUR_TRAITS]
_TAG_BITS = np.array(
    [sum((tag in tags) << bit for bit, tags in enumerate(_NEIGHBOUR_TAGS.values())) for tag in Tag]
)
_NEIGHBOUR_MASKS = np.array(
    [1 << bit for bit in range(len(_NEIGHBOUR_TAGS))]
    + [mask << 8 for mask in _NEIGHBOUR_TRAITS.values()]
)[:, None]
_OWN_MASKS = np.array(list(_OWN_TRAITS.values()))[:, None]
_AROUND = [f"{side}_{name}" for side in ("after", "before") for name in _NEIGHBOURS]


def counted_keys(analysis: Analysis, candidates: Candidates) -> tuple[Ints, Hashes]:
    """The keys under which candidates and their words are counted, and each key's candidate."""
    owners, tokens = candidates.phrases.members
    return np.append(np.arange(len(candidates.phrases)), owners), np.append(
        candidates.phrases.keys, analysis.tokens.stems[tokens]
    )


def document_features(analysis: Analysis, candidates: Candidates) -> Features:
    features = _occurrence_features(analysis, candidates)
    features |= _word_features(analysis, candidates) | _topic_features(analysis, candidates)
    prominence = np.round(features["whole"] * features["positionrank_mean"], 6)
    return features | {"prominence_rank": _rank(prominence)}


def _title_length(analysis: Analysis) -> int:
    """The tokens of the first line, if it is short enough to be a title."""
    line_end = analysis.tokens.source.text.find("\n", 1, 600)
    length = int(analysis.tokens.starts.searchsorted(line_end))
    return length if length <= _LONGEST_TITLE else 0


def _rank(values: Floats | Ints) -> Ints:
    """How many of the document's candidates have a higher value."""
    return len(values) - np.sort(values).searchsorted(values, side="right")


def _occurrence_features(analysis: Analysis, candidates: Candidates) -> Features:
    phrases, tokens = candidates.phrases, analysis.tokens
    size, frequency = len(tokens.tags), phrases.frequencies
    order = phrases.numbers.argsort(kind="stable")
    firsts, lengths = phrases.firsts[order], phrases.lengths[order]
    stops, ends = firsts + lengths, frequency.cumsum()
    begins = ends - frequency

    # Past either end of the text, index -1 and index `size` both read a line break.
    kinds = np.append(
        _TAG_BITS[tokens.tags] | (tokens.traits.astype(np.intp) << 8), words.LINE_BREAK << 8
    )
    nominal = np.append(analysis.nominal, False)
    is_whole = ~(nominal[firsts - 1] | nominal[stops])
    defines = (kinds[stops] & (words.OPENS << 8) > 0) & (
        kinds.take(stops + 1, mode="clip") & (words.ALL_CAPS << 8) > 0
    )
    marks = np.concatenate(
        (
            kinds[firsts - 1] & _NEIGHBOUR_MASKS,
            kinds[stops] & _NEIGHBOUR_MASKS,
            tokens.traits[stops - 1] & _OWN_MASKS,
            (is_whole, defines, firsts < 150, firsts < 600),
        )
    )
    counts = np.add.reduceat(marks > 0, begins, axis=1, dtype=np.int32)
    shares, (whole, defined, opening, early) = counts / frequency, counts[-4:]
    first, last = firsts[begins], firsts[ends - 1]
    length = lengths[begins]
    longer = np.maximum.reduceat(candidates.longer_frequency[order], begins)
    return {
        **dict(zip([*_AROUND, *_OWN_TRAITS, "whole_share"], shares, strict=False)),
        "tokens": size,
        "candidates": len(phrases),
        "name_share": np.count_nonzero(tokens.tags == int(Tag.PROPN)) / size,
        "is_english": analysis.language == "en",
        "frequency": frequency,
        "frequency_rank": _rank(frequency),
        "relative_frequency": frequency / frequency.max(),
        "whole": whole,
        "whole_rank": _rank(whole),
        "longer_share": longer / frequency,
        "defines_acronym": defined,
        "in_opening": opening,
        "in_early": early,
        "first": first,
        "first_rank": _rank(-first),
        "first_share": first / size,
        "last_share": last / size,
        "spread": (last - first) / size,
        "in_title": first < _title_length(analysis),
        "length": length,
        "characters": tokens.ends[first + length - 1] - tokens.starts[first],
        "first_tag": tokens.tags[first],
        "last_tag": tokens.tags[first + length - 1],
    }


def _word_features(analysis: Analysis, candidates: Candidates) -> Features:
    phrases, nominal = candidates.phrases, analysis.words
    lengths, tokens = phrases.lengths[phrases.first_occurrences], phrases.members[1]
    begins = lengths.cumsum() - lengths
    _, scores = positionrank.score_words(analysis, _POSITIONRANK)
    by_word = np.array(
        (
            np.bincount(nominal.numbers),
            scores / scores.max(),
            nominal.first_tokens < _title_length(analysis),
        )
    )
    by_token = np.zeros((3, len(analysis.nominal)))
    by_token[:, nominal.positions] = by_word[:, nominal.numbers]
    values, tags = by_token[:, tokens], analysis.tokens.tags[tokens]
    counted = (
        analysis.nominal[tokens],
        tags == int(Tag.PROPN),
        tags == int(Tag.ADJ),
        candidates.is_link[tokens],
    )
    frequency, score, in_title, counts, names, adjectives, links = np.add.reduceat(
        np.concatenate((values, counted)), begins, axis=1
    )
    most_frequent, best_score, _ = np.maximum.reduceat(values, begins, axis=1)
    least_frequent = np.minimum.reduceat(np.where(values[0] > 0, values[0], np.inf), begins)
    return {
        "word_frequency_mean": frequency / counts,
        "word_frequency_min": least_frequent,
        "cohesion": phrases.frequencies / least_frequent,
        "dominance": phrases.frequencies / most_frequent,
        "positionrank": score,
        "positionrank_rank": _rank(score.round(6)),
        "positionrank_mean": score / counts,
        "positionrank_max": best_score,
        "title_overlap": in_title / counts,
        "names": names / counts,
        "adjectives": adjectives,
        "links": links,
    }


def _topic_features(analysis: Analysis, candidates: Candidates) -> Features:
    """TopicRank's view of the candidates that are also its own."""
    try:
        ranking = topicrank.rank_topics(analysis, _TOPICRANK, distance_graph)
    except TooLarge:
        return {"topic_rank": 0, "leads_topic": 0}
    assert ranking.topics is not None
    by_topic = np.zeros(len(ranking.order))
    by_topic[ranking.topics[ranking.order]] = 1 / np.arange(1, len(by_topic) + 1)
    order = ranking.phrases.keys.argsort()
    leads = np.zeros(len(order))
    leads[ranking.order] = 1
    keys, wanted = ranking.phrases.keys[order], candidates.phrases.keys
    return {
        "topic_rank": look_up(keys, by_topic[ranking.topics[order]], wanted),
        "leads_topic": look_up(keys, leads[order], wanted),
    }


def count_features(
    analysis: Analysis, candidates: Candidates, phrase_counts: PhraseCounts, features: Features
) -> Features:
    """How common each candidate and its words were in training, and how often they were chosen."""
    phrases, (_, keys) = candidates.phrases, counted_keys(analysis, candidates)
    seen, chosen = phrase_counts.seen.count(keys), phrase_counts.chosen.count(keys)
    # Measured as if there were 10,000 documents, so that corpora of any size compare.
    idf = -np.log(seen / max(phrase_counts.seen.documents, 1) + 1e-4)
    favour = (chosen + 0.3) / (seen + 3)
    size, lengths = len(phrases), phrases.lengths[phrases.first_occurrences]
    ends = lengths.cumsum()
    begins, values = ends - lengths, np.array((idf[size:], favour[size:]))
    is_word = ~candidates.is_link[phrases.members[1]]
    total = np.add.reduceat(values * is_word, begins, axis=1)
    mean = total / np.add.reduceat(is_word, begins, dtype=np.intp)
    most = np.maximum.reduceat(values * is_word, begins, axis=1)
    tfidf = features["frequency"] * idf[:size]
    word_tfidf = features["word_frequency_mean"] * total[0]
    return {
        "phrase_idf": idf[:size],
        "phrase_favour": favour[:size],
        "idf_sum": total[0],
        "idf_mean": mean[0],
        "idf_max": most[0],
        "idf_first": values[0, begins],
        "idf_last": values[0, ends - 1],
        "favour_mean": mean[1],
        "favour_max": most[1],
        "favour_first": values[1, begins],
        "favour_last": values[1, ends - 1],
        "tfidf": tfidf / (tfidf.max() or 1),
        "tfidf_rank": _rank(tfidf),
        "word_tfidf": word_tfidf / (word_tfidf.max() or 1),
        "word_tfidf_rank": _rank(word_tfidf),
    }


def feature_table(
    analysis: Analysis,
    candidates: Candidates,
    phrase_counts: PhraseCounts,
    names: list[str] | None = None,
) -> tuple[list[str], Floats]:
    """The named features, or all of them, with a row for each candidate."""
    features = document_features(analysis, candidates)
    features |= count_features(analysis, candidates, phrase_counts, features)
    names = names or list(features)
    table = np.empty((len(names), len(candidates.phrases)), dtype=np.float32)
    for row, name in enumerate(names):
        table[row] = features[name]
    return names, table.T.copy()
