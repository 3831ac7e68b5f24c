"""Which corpora teach which style, and how much each counts, whatever its size."""

from typing import NamedTuple

from topicrank.profiles.styles import LabellingStyle, Style


class Part(NamedTuple):
    style: LabellingStyle
    weight: float
    """In teaching its own style."""
    auto_weight: float
    """In teaching `auto`, which is never told the style, and so learns to hedge between them."""
    tags_weight: float = 0
    """In teaching `tags`, with its names and short phrases, if its own style is another."""
    is_ordered: bool = False
    """Whether its most central keyphrases are listed first."""
    lists_details: bool = False
    """Whether its references hold nearly every term of a text, and not only its subjects."""
    cut_from: str = ""
    """The corpus whose documents' openings these are. Being repeats, they are never counted."""

    def weights(self) -> dict[Style, float]:
        """For each style that it teaches."""
        weights: dict[Style, float] = {"tags": self.tags_weight, "auto": self.auto_weight}
        weights[self.style] = self.weight
        return {style: weight for style, weight in weights.items() if weight}


CORPORA = {
    "inspec": Part("phrases", 3, 1.8, lists_details=True),
    "semeval2010": Part("keywords", 1.4, 0.7),
    "krapivin": Part("keywords", 0.9, 0.4),
    "pubmed": Part("keywords", 0.7, 0.4),
    "papyrus-en": Part("keywords", 1, 0.5),
    "deft2012": Part("keywords", 0.6, 0.3),
    "papyrus-fr": Part("keywords", 1, 0.6),
    "termith-fr": Part("keywords", 0.3, 0.2),
    "dhd-de": Part("keywords", 0.3, 0.25),
    "tib-de": Part("keywords", 0.4, 0.3),
    "semic-pt": Part("keywords", 0.3, 0.25),
    "usnews": Part("tags", 0.5, 0.2),
    "guardian": Part("tags", 0.55, 0.25),
    "stackexchange": Part("tags", 0.4, 0.2),
    "orange-fr": Part("tags", 0.2, 0.1),
    # Model-labelled. The short texts are reviews, questions, support queries, single sentences,
    # abstracts and parts of meetings. The mixed ones are manuals, policies, podcasts and minutes.
    "news-en": Part("phrases", 1.5, 1.4, 0.8, is_ordered=True),
    "short-en": Part("phrases", 0.7, 0.8, 0.25, is_ordered=True),
    "mixed-en": Part("phrases", 0.4, 0.55, 0.25, is_ordered=True),
    "news-fr": Part("phrases", 1, 1.15, 0.8, is_ordered=True),
    "short-fr": Part("phrases", 0.4, 0.55, 0.15, is_ordered=True),
    **{
        f"news-{language}": Part("phrases", 0.35, 0.5, 0.3, is_ordered=True)
        for language in ("de", "es", "it", "pt", "nl")
    },
    # Or else only Inspec would show what matters in a title and a few sentences.
    "news-openings-en": Part("phrases", 1, 1.5, 0.2, is_ordered=True, cut_from="news-en"),
    "news-openings-fr": Part("phrases", 0.8, 1.2, 0.2, is_ordered=True, cut_from="news-fr"),
    **{
        f"news-openings-{language}": Part(
            "phrases", 0.12, 0.2, 0.05, is_ordered=True, cut_from=f"news-{language}"
        )
        for language in ("de", "es", "it", "pt", "nl")
    },
}
NEWSROOMS = ("usnews", "guardian", "orange-fr")
"""A ranker that has met one may guess its favourite topics, and so is not judged on it."""
