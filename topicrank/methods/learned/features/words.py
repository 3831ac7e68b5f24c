# cython: boundscheck=True
"""Features of a candidate's words: what they are, and how the rest of the document uses them."""

from topicrank import columns
from topicrank.columns import FlagColumn
from topicrank.methods.learned.candidates import Candidates
from topicrank.methods.learned.features.base import Features, FeatureWriter
from topicrank.text import pos, traits
from topicrank.text.phrases import Phrases
from topicrank.text.tokens import Tokens


def word_features(tokens: Tokens, candidates: Candidates, title_length: int) -> Features:
    """Means and shares are over a candidate's nouns and adjectives, not its other tokens."""
    phrases: Phrases = candidates.phrases
    is_link: FlagColumn = columns.of(candidates.is_link)

    uses, is_in_title = columns.ints(tokens.size), columns.flags(tokens.size)  # By word.
    for at in range(tokens.size):
        if tokens.is_nominal(at):
            uses[tokens.words[at]] += 1
            is_in_title[tokens.words[at]] |= at < title_length

    writer = FeatureWriter(phrases.size, 16)
    for candidate in range(phrases.size):
        first = phrases.main_firsts[candidate]
        last = first + phrases.main_lengths[candidate] - 1
        nominals = total = most = in_title = names = adjectives = links = 0.0
        fewest: float = tokens.size
        for at in range(first, last + 1):
            names += tokens.tags[at] == pos.PROPN
            adjectives += tokens.tags[at] == pos.ADJ
            links += is_link[at]
            if tokens.is_nominal(at):
                count: float = uses[tokens.words[at]]
                nominals, total = nominals + 1, total + count
                fewest, most = min(fewest, count), max(most, count)
                in_title += is_in_title[tokens.words[at]]
        writer.start(candidate)
        writer.put("word_frequency_mean", total / nominals)
        writer.put("word_frequency_min", fewest)
        # How much of the use of its rarest word, and of its commonest, the candidate accounts for.
        writer.put("cohesion", phrases.frequencies[candidate] / fewest)
        writer.put("dominance", phrases.frequencies[candidate] / most)
        writer.put("title_overlap", in_title / nominals)
        writer.put("names", names / nominals)
        writer.put("adjectives", adjectives)
        writer.put("links", links)
        writer.put("length", phrases.main_lengths[candidate])
        writer.put("characters", tokens.ends[last] - tokens.starts[first])
        writer.put("first_tag", tokens.tags[first])
        writer.put("last_tag", tokens.tags[last])
        writer.put("starts_generic", tokens.has(first, traits.GENERIC | traits.VAGUE))
        writer.put("starts_given_name", tokens.has(first, traits.GIVEN_NAME))
    return writer.features()
