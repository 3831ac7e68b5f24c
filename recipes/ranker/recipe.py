"""Which corpora teach which style, and how much each counts, whatever its size."""

from typing import NamedTuple

from topicrank.profiles.styles import LabellingStyle


class Part(NamedTuple):
    style: LabellingStyle
    weight: float
    """In teaching its own style."""
    auto_weight: float
    """In teaching `auto`, which is never told the style, and so learns to hedge between them."""
    is_ordered: bool = False
    """Whether its most central keyphrases are listed first."""
    cut_from: str = ""
    """The corpus whose documents' openings these are. Being repeats, they are never counted."""


CORPORA = {
    "inspec": Part("phrases", 3, 1.8),
    "semeval2010": Part("keywords", 1, 0.5),
    "krapivin": Part("keywords", 0.7, 0.3),
    "pubmed": Part("keywords", 0.7, 0.4),
    "papyrus-en": Part("keywords", 1, 0.5),
    "deft2012": Part("keywords", 0.6, 0.3),
    "papyrus-fr": Part("keywords", 1, 0.6),
    "termith-fr": Part("keywords", 0.3, 0.2),
    "usnews": Part("tags", 1, 0.5),
    "guardian": Part("tags", 1, 0.5),
    "stackexchange": Part("tags", 0.7, 0.4),
    "orange-fr": Part("tags", 1, 1.1),
    # Model-labelled. The short texts are reviews, questions, support queries, single sentences,
    # abstracts and parts of meetings.
    "news-en": Part("phrases", 1.5, 1, is_ordered=True),
    "short-en": Part("phrases", 0.7, 0.7, is_ordered=True),
    "news-fr": Part("phrases", 1, 1, is_ordered=True),
    "short-fr": Part("phrases", 0.4, 0.5, is_ordered=True),
    # Or else only Inspec would show what matters in a title and a few sentences.
    "news-openings-en": Part("phrases", 1, 1.5, is_ordered=True, cut_from="news-en"),
    "news-openings-fr": Part("phrases", 0.8, 1.2, is_ordered=True, cut_from="news-fr"),
}
