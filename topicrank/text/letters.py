"""Tell what a capital on its own is: an initial, a variable, or the D of "vitamin D"."""

import numpy as np

from topicrank.arrays import count_in
from topicrank.text import words
from topicrank.text.tags import LAST_NOMINAL, LAST_NOUN, Tag
from topicrank.text.tokens import Tokens


def variables_and_initials(tokens: Tokens) -> tuple[list[int], list[int]]:
    """The tokens that are variables, and those that are initials with a dot after them."""
    letters = (tokens.traits & words.LETTER).nonzero()[0]
    letters = letters[tokens.tags[letters] <= LAST_NOMINAL]
    if not len(letters):
        return [], []
    tags = np.append(tokens.tags, (Tag.PUNCT, Tag.PUNCT))  # Index -1 reads this padding too.
    # From here on, arrays are indexed like `letters`.
    tag_before, tag_after, tag_after_dot = tags[letters - 1], tags[letters + 1], tags[letters + 2]
    has_dot = (tokens.traits.take(letters + 1, mode="clip") & words.DOT) != 0
    is_initial = has_dot & (tag_after_dot == Tag.PROPN.value) & (tag_before != Tag.NOUN.value)
    # The D of "vitamin D" always has a noun beside it. A variable also stands alone somewhere.
    is_alone = ~has_dot & (tag_before > LAST_NOUN) & (tag_after > LAST_NOUN)
    stems = tokens.stems[letters]
    is_variable = count_in(stems[is_alone], stems) > 0
    return letters[is_variable & ~is_initial].tolist(), letters[is_initial].tolist()
