"""The playground and Swagger UI in headless Chromium, behind nginx, under a prefix, with a key."""

import json
import subprocess

import pytest
from playwright.sync_api import expect

from benchmarks.processes import environment
from tests.conftest import require
from tests.samples import GERMAN, word_file


@pytest.fixture
def playground(page, site):
    assert "default-src 'none'" in page.goto(f"{site}/").headers["content-security-policy"]
    expect(page.get_by_role("alert")).to_contain_text("needs a valid API key")
    page.get_by_label("API key").fill("secret")
    return page


def run(page, text):
    page.get_by_label("Your document").fill(text)
    page.get_by_role("button", name="Extract keyphrases").click()


def test_an_example_then_a_comparison(playground):
    playground.get_by_role("button", name="French example").click()
    expect(playground.locator(".phrase")).to_have_count(10)
    expect(playground.locator("#graph circle")).to_have_count(14)
    playground.locator(".phrase", has_text="pistes cyclables").hover()
    expect(playground.locator("mark.active").first).to_have_text("pistes cyclables")
    expect(playground.locator("#detail")).to_contain_text("réseau cyclable")
    playground.get_by_label("learned").check()
    expect(playground.locator(".ranking h2")).to_have_text(["topicrank", "learned"])


def test_highlights_after_emoji_and_markup_stays_text(playground):
    text = (
        "😀👩‍🔬🇫🇷 The solar panels <script>document.title='x'</script><img src=x> 🎉 feed the"
        " heat pump."
    )
    run(playground, text)
    for phrase in ("solar panels", "heat pump"):
        playground.locator(".phrase", has_text=phrase).hover()
        expect(playground.locator("mark.active")).to_have_text([phrase])
    assert playground.locator("#document").text_content() == text
    assert playground.locator("#results img, #results script").count() == 0


def test_by_keyboard_on_a_phone_in_the_dark(playground):
    playground.set_viewport_size({"width": 360, "height": 700})
    playground.emulate_media(color_scheme="dark")
    playground.get_by_label("Your document").fill("Solar panels feed the heat pump.")
    playground.keyboard.press("Control+Enter")
    expect(playground.locator(".phrase")).to_have_count(2)
    playground.get_by_role("button", name="Extract keyphrases").focus()
    playground.keyboard.press("Tab")
    expect(playground.locator("mark.active")).to_have_text("Solar panels")
    assert playground.evaluate("document.documentElement.scrollWidth") <= 360
    expect(playground.locator("body")).to_have_css("background-color", "rgb(18, 21, 27)")


def test_a_dropped_file_and_an_error(playground):
    make = (
        "bytes => { const t = new DataTransfer(); t.items.add(new File([new"
        " Uint8Array(bytes)], 'a.docx')); return t }"
    )
    playground.dispatch_event(
        "#text", "drop", {"dataTransfer": playground.evaluate_handle(make, list(word_file()))}
    )
    expect(playground.locator("mark", has_text="offshore turbines")).to_be_visible()
    run(playground, GERMAN)
    expect(playground.get_by_role("alert")).to_contain_text("seems to be in German")


def test_the_copied_curl_command_runs(playground):
    require("curl")
    run(playground, "The farmer's `solar panels` cost $HOME.")
    playground.get_by_role("button", name="Copy").click()
    expect(playground.locator("#copy")).to_have_text("Copied")
    copied = playground.evaluate("navigator.clipboard.readText()")
    answer = subprocess.check_output(
        ["sh", "-c", copied], env={**environment(), "API_KEY": "secret"}, stderr=subprocess.DEVNULL
    )
    assert "secret" not in copied
    assert [each["text"] for each in json.loads(answer)["keyphrases"]] == playground.locator(
        ".phrase > :first-child"
    ).all_text_contents()


def test_swagger_try_it_out(page, site):
    page.goto(f"{site}/docs")
    page.get_by_role("button", name="Authorize").first.click()
    page.locator(".auth-container input").first.fill("secret")
    page.locator(".auth-container button.authorize").first.click()
    page.get_by_role("button", name="Close").first.click()
    for name, phrase in (
        ("extract_text", "coral bleaching"),
        ("extract_file", "offshore turbines"),
    ):
        operation = page.locator(f"#operations-Extraction-{name}")
        operation.locator(".opblock-summary-control").first.click()
        operation.get_by_role("button", name="Try it out").click()
        if name == "extract_file":
            operation.locator("input[type=file]").set_input_files(
                {"name": "a.docx", "mimeType": "", "buffer": word_file()}
            )
        operation.get_by_role("button", name="Execute").click()
        expect(operation.locator(".live-responses-table")).to_contain_text(phrase)
