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


def test_it_leads_with_what_changed_and_draws_it(page):
    documents = [
        {"text": f"The {thing} is here.", "group": f"2024-{month:02}"}
        for month in (1, 2, 3, 7)
        for thing in ["battery"] * 5 * month + ["screen"] * (40 - 5 * month) + ["cable"] * 10
    ]
    result = topicrank.themes(documents, language="en", group_by="month")
    page.set_viewport_size(PHONE)
    page.set_content(render_report(result, "a.csv", "month", is_dated=True))
    expect(page.locator("h2").first).to_have_text("What changed")
    changed = page.locator(".charts").first.locator("figure")
    expect(changed).to_have_count(2)
    battery = changed.filter(has_text="battery")
    expect(battery).to_contain_text("rising from 10% to 70%")
    points = battery.locator("polyline").get_attribute("points").split()
    assert (points[0], points[2], points[3]) == ("0.0,25.7", "33.0,17.1", "100.0,0.0")
    expect(page.locator(".charts").last).to_contain_text("cable")
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
