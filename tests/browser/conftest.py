"""One headless Chromium, and one service behind the shipped nginx, under a prefix, with a key."""

import pytest
from playwright.sync_api import expect, sync_playwright

from benchmarks.processes import Gateway, Server
from tests.conftest import require

FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
PHONE = {"width": 360, "height": 700}
expect.set_options(timeout=20_000)


@pytest.fixture(scope="package")
def site():
    require("nginx")
    with (
        Server(workers=1, root_path="/kp", api_keys="secret") as server,
        Gateway(server, "/kp") as gateway,
    ):
        yield gateway.url


@pytest.fixture(scope="package")
def browser():
    path = require("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=FLAGS)


@pytest.fixture
def page(browser, site):
    """Fails its test on a script error, a policy violation or a request to elsewhere."""
    faults = []
    with browser.new_context(permissions=["clipboard-read", "clipboard-write"]) as context:
        page = context.new_page()
        page.on("pageerror", faults.append)
        page.on(
            "console",
            lambda message: (
                "Content Security Policy" in message.text and faults.append(message.text)
            ),
        )
        page.on(
            "request",
            lambda request: (
                request.url.startswith((site, "data:", "blob:")) or faults.append(request.url)
            ),
        )
        yield page
    assert faults == []


def cut_off(page, selector):
    """The text of each element that reaches past the left or right edge of the screen."""
    elements = page.locator(selector)
    assert elements.count()
    return elements.evaluate_all(
        """elements => elements.filter((element) => {
            const { left, right } = element.getBoundingClientRect();
            return left < 0 || right > document.documentElement.clientWidth;
        }).map((element) => element.textContent)"""
    )
