"""The themes report, as a browser shows it."""

import pytest
from playwright.sync_api import expect

import topicrank
from tests.browser.conftest import PHONE
from tests.theme_analysis.plain_themes import reviews
from topicrank.theme_analysis.report import render_report

MARKUP = '"><img src=x onerror=alert(1)>'


def test_it_shows_bars_a_table_and_examples(page):
    result = topicrank.themes(reviews(300), language="en")
    page.set_content(render_report(result, "reviews.csv", "rating"))
    first, second = sorted(result.themes, key=lambda theme: -theme.documents)[:2]
    widths = [page.locator(".bar").nth(at).bounding_box()["width"] for at in (0, 1)]
    assert widths[1] / widths[0] == pytest.approx(second.documents / first.documents, abs=0.01)
    expect(page.locator("tbody tr").nth(1).locator("td")).to_have_text(
        [f"{first.by_group[group.name] / group.documents:.0%}" for group in result.groups]
    )
    rated_1 = page.locator("section", has_text="Rating 1")
    rated_1.locator("summary").first.click()
    expect(rated_1.locator("blockquote").first).to_be_visible()
    expect(rated_1.locator("mark").first).to_contain_text("reliable")


@pytest.mark.parametrize("groups", [2, 30])
def test_users_text_stays_text_and_fits_a_phone(page, groups):
    documents = [
        {"id": MARKUP, "group": f"{MARKUP}{at}", "text": f"I like the keyboard {MARKUP}"}
        for at in range(groups)
    ]
    result = topicrank.themes([*documents, {"id": MARKUP, "text": 3}], language="en")
    page.set_viewport_size(PHONE)
    page.set_content(render_report(result, MARKUP, MARKUP))
    expect(page.locator("img")).to_have_count(0)
    for place in ("h1", "h3", "cite", "#failed ~ p"):
        expect(page.locator(place).first).to_contain_text(MARKUP)
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    assert page.locator(".bar").first.bounding_box()["width"] > 200
