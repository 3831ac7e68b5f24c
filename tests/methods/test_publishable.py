"""What an editor expects of the rankers. The texts were written for these tests."""

import re

import numpy as np
import pytest

from benchmarks.processes import ROOT
from tests.methods.test_accuracy import documents
from topicrank.methods.base import Ranking
from topicrank.methods.learned.candidates import wide_candidates
from topicrank.methods.learned.overlaps import with_terms_first
from topicrank.methods.nesting import best_distinct
from topicrank.text.analysis import analyse
from topicrank.text.candidates import CandidateRules
from topicrank.text.pipelines import BUNDLED, load_pipeline

RANKERS = pytest.mark.parametrize("method", ["learned", "neural"])
EARTHQUAKE = """Un séisme frappe l'île de Sulawesi

Un puissant séisme a secoué mardi l'île de Sulawesi, en Indonésie. La secousse a détruit des centaines \
de maisons dans la ville de Mamuju, où les secouristes fouillent les décombres. Une alerte au tsunami a \
été levée après deux heures. Les routes sont coupées par des glissements de terrain, et des répliques \
gênent les secouristes. Selon le ministère de la santé, le bilan du séisme pourrait s'alourdir. \
L'Indonésie se trouve sur la ceinture de feu du Pacifique."""  # noqa: E501
GLYPHOSATE = """Le glyphosate de nouveau devant la justice

Un tribunal de Lyon examine lundi la plainte d'un agriculteur contre Monsanto, le fabricant du Roundup. \
Il attribue son cancer au glyphosate, qu'il a épandu pendant vingt ans. Monsanto, racheté par Bayer, \
assure que son herbicide est sans danger. Le glyphosate reste autorisé dans l'Union européenne. Le \
groupe avait déjà produit un défoliant pendant la guerre du Vietnam. Le jugement est attendu en mai."""  # noqa: E501


def candidates(text):
    analysis = analyse(text, load_pipeline("en", BUNDLED["en"]), CandidateRules())
    phrases = wide_candidates(analysis).phrases
    return analysis, phrases, analysis.first_written(phrases, np.arange(len(phrases)))


def distinct(text, *order):
    """Those that remain of a ranking."""
    analysis, phrases, written = candidates(text)
    ranking = Ranking(phrases, np.array([*map(written.index, order)]), np.ones(len(order)))
    return [written[each] for each in best_distinct(analysis, ranking, None).order]


@RANKERS
def test_the_playground_s_example_leads_with_its_subjects(phrases, method):
    examples = (ROOT / "app/api/playground/keyphrases/examples.js").read_text("utf-8")
    best = phrases(re.search("en: `(.*?)`", examples, re.S)[1], method=method, n=5)
    assert {"Coral reefs", "heat stress", "coral bleaching"} <= set(best)
    assert {"Coral", "park managers"}.isdisjoint(best)


@RANKERS
@pytest.mark.parametrize("style", ["auto", "tags"])
@pytest.mark.parametrize(
    ("text", "subject", "passing"),
    [(EARTHQUAKE, "séisme", "santé"), (GLYPHOSATE, "glyphosate", "Vietnam")],
    ids=["earthquake", "glyphosate"],
)
def test_a_passing_topic_is_no_tag(phrases, method, style, text, subject, passing):
    tags = phrases(text, method=method, n="auto", options={"style": style})
    assert subject in tags
    assert not any(passing in each for each in tags)


@RANKERS
@pytest.mark.parametrize("language", ["en", "fr"])
def test_tags_are_shorter_than_phrases(phrases, method, language, request):
    if (method, language) == ("neural", "fr"):
        request.applymarker(pytest.mark.xfail(reason="On these texts they are just as long."))

    def words(style):
        fields = {"method": method, "n": 5, "options": {"style": style}}
        lists = [phrases(each["text"], **fields) for each in documents(language)]
        return sum(len(phrase.split()) for found in lists for phrase in found)

    assert words("tags") < words("phrases")


@pytest.mark.parametrize(("lead", "best"), [(0.5, "Flamingo colonies"), (2, "Flamingo")])
def test_a_bare_word_yields_to_its_term_unless_it_is_far_ahead(lead, best):
    text = "Flamingo colonies grow. We count flamingo colonies. A flamingo feeds on shrimp."
    analysis, phrases, written = candidates(text)
    raw = np.full(len(written), -5.0)
    raw[[written.index("Flamingo colonies"), written.index("Flamingo")]] = 0, lead
    assert written[with_terms_first(analysis.tokens, phrases, raw).argmax()] == best


def test_the_same_words_in_another_order_take_one_slot():
    text = "The film has an ensemble cast. The cast ensemble won a prize."
    assert distinct(text, "ensemble cast", "cast ensemble", "prize") == ["ensemble cast", "prize"]


@pytest.mark.parametrize(
    ("sources", "expected"),
    [
        ("(Okafor 2019) (Lindqvist 2021)", ["recurrent neural networks", "neural networks"]),
        ("for Okafor and Lindqvist", ["recurrent neural networks"]),
    ],
    ids=["paper", "news"],
)
def test_names_in_brackets_do_not_make_news(sources, expected):
    text = f"We train recurrent neural networks {sources}. Other neural networks fail."
    assert distinct(text, "recurrent neural networks", "neural networks") == expected
