import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]


@pytest.fixture(scope="module")
def browser():
    """Playwright keeps an event loop running, so it must not outlive a module."""
    if not (chromium := shutil.which("chromium")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("there is no chromium on the PATH")
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=chromium, args=QUIET) as launched:
        yield launched


class Reviewer:
    """One browser tab, used as a person would."""

    def __init__(self, context, folder):
        self.context, self.folder, self.page = context, folder, context.new_page()

    def open(self, result, name="report.html"):
        result.save(self.folder / name)
        self.page.goto((self.folder / name).as_uri())
        return self.page

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def search(self, text):
        self.press("/")
        self.page.keyboard.insert_text(text)
        self.press("Enter")

    def words(self, status="row"):
        return self.page.locator(f"#rows .{status} .word .text").all_text_contents()

    def text(self, selector):
        return self.page.text_content(selector)

    def download(self, what):
        with self.page.expect_download() as started:
            self.page.click(f"#save-{what}")
        path = self.folder / started.value.suggested_filename
        started.value.save_as(path)
        return path


@pytest.fixture
def locale():
    return "en-GB"


@pytest.fixture
def reviewer(browser, locale, tmp_path):
    """A test fails if its page logs anything, throws, or asks for anything but itself."""
    faults = []
    with browser.new_context(locale=locale, viewport={"width": 1280, "height": 900}, offline=True) as context:
        context.set_default_timeout(15_000)
        context.on("console", lambda message: faults.append(message.text))
        context.on("weberror", lambda error: faults.append(error.error.stack))
        context.on("request", lambda request: request.url.startswith(tmp_path.as_uri()) or faults.append(request.url))
        yield Reviewer(context, tmp_path)
    assert not faults
