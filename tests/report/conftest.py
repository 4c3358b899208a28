import os
import shutil
from datetime import date, timedelta

import pytest
from playwright.sync_api import sync_playwright
from support import listing, planted

from jieba_newword import discover
from jieba_newword.reading.labels import read_labels

QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]
SCREENS = {
    "desk": (1440, 780, False),
    "phone": (390, 750, True),
    "small phone": (360, 640, True),
    "landscape": (844, 340, True),
}


@pytest.fixture(scope="session")
def found(reviews):
    return discover(reviews)


@pytest.fixture(scope="session")
def four_words():
    return ["围炉煮茶", "螺蛳粉", "楚南栀", "显眼包"]


@pytest.fixture(scope="session")
def few(four_words):
    return listing(four_words, planted(*four_words))


@pytest.fixture(scope="session")
def many():
    """Sixty words, more than a screen holds."""
    words = [f"{first}{second}栀" for first in "楚燕韩魏赵齐" for second in "东南西北春夏秋冬云月"]
    return listing(words, planted(*words))


@pytest.fixture(scope="session")
def posts():
    """Three weeks in which 螺蛳粉 has a small burst and then a large one."""
    days = [date(2024, 1, 1) + timedelta(day) for day in range(21)]
    posts = [{"day": day, "text": f"{line}{day}"} for day in days for line in planted("天气", "电脑", "工作")]
    for day, repeats in ((days[8], 2), (days[19], 20)):
        posts += [{"day": day, "text": f"{line}{day} {n}"} for line in planted("螺蛳粉") for n in range(repeats)]
    return posts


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
        self.context = context
        self.folder = folder
        self.page = context.new_page()
        self.session = None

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

    def compose(self, pinyin):
        """Type with an input method, without choosing the characters yet."""
        self.devtools("Input.imeSetComposition", text=pinyin, selectionStart=len(pinyin), selectionEnd=len(pinyin))

    def press_through_input_method(self, code):
        self.devtools("Input.dispatchKeyEvent", type="rawKeyDown", key="Process", code=code, windowsVirtualKeyCode=229)

    def devtools(self, command, **parameters):
        self.session = self.session or self.context.new_cdp_session(self.page)
        self.session.send(command, parameters)

    def add(self, word):
        self.press("n")
        self.page.keyboard.insert_text(word)
        self.press("Enter")

    def import_labels(self, path):
        with self.page.expect_file_chooser() as chooser:
            self.page.click("#import")
        chooser.value.set_files(path)
        self.page.wait_for_selector(f"#notice:has-text('{path.name}')")

    def centre(self, selector):
        """The rows are drawn again in the frame after a resize, which would take the element away."""
        self.page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
        box = self.page.locator(selector).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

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

    def verdicts(self):
        """Download the labels, and read them as the next run does: whether each word is accepted."""
        return {word: label.accepted for word, label in read_labels(self.download("labels")).items()}


@pytest.fixture
def locale():
    return "en-GB"


@pytest.fixture
def screen(request):
    """A desk's screen, or the one that a test names by an indirect parameter."""
    width, height, touch = SCREENS[getattr(request, "param", "desk")]
    return {"viewport": {"width": width, "height": height}, "has_touch": touch, "is_mobile": touch}


@pytest.fixture
def reviewer(browser, locale, screen, tmp_path):
    """A test fails if its page logs anything, throws, or asks for anything but itself."""
    faults = []
    with browser.new_context(locale=locale, offline=True, **screen) as context:
        context.set_default_timeout(15_000)
        context.on("console", lambda message: faults.append(message.text))
        context.on("weberror", lambda error: faults.append(error.error.stack))
        context.on("request", lambda request: request.url.startswith(tmp_path.as_uri()) or faults.append(request.url))
        yield Reviewer(context, tmp_path)
    assert not faults
