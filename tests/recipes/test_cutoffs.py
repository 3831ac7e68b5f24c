"""The table that judges `n: "auto"`."""

import topicrank
from benchmarks import common
from recipes.ranker.cutoffs import publish_cutoffs
from recipes.ranker.judging import System
from tests.recipes.recipe_data import write_data
from topicrank.methods.learned.method import network_scores
from topicrank.methods.learned.network import bundled_network
from topicrank.profiles.styles import STYLES


def bundled(style, document):
    analysis, candidates = document.example.analysis, document.example.candidates
    return network_scores(bundled_network(), style, analysis, candidates, document.features)


def test_it_has_the_figures_of_an_evaluation(tmp_path, monkeypatch):
    write_data(tmp_path)
    (tmp_path / "docs").mkdir()
    (page := tmp_path / "docs" / "page.md").write_text("<!-- cutoffs -->\n<!-- end -->\n")
    monkeypatch.setattr(common, "ROOT", tmp_path)
    systems = {
        style: System(bundled, style, bundled_network().calibration(style)) for style in STYLES
    }
    publish_cutoffs("page.md", tmp_path, systems, ["inspec", "guardian", "news-en"])

    documents = common.load(
        tmp_path, "inspec", "dev"
    )  # The only one that has a dev split and is no newsroom.
    auto, ten = topicrank.evaluate(documents, method="learned", n=["auto", 10]).results
    figures = auto.phrases_per_document, 100 * auto.macro.f1, 100 * ten.macro.f1
    assert f"| `auto` | {' | '.join(f'{each:.1f}' for each in figures)} |" in page.read_text()
