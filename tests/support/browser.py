"""Real Chromium, with pages that fail their test on any script error or breach of the content security policy."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import pytest
from playwright.sync_api import Browser, ConsoleMessage, Error, Page, Playwright, expect, sync_playwright

PHONE = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}
DESKTOP = {"viewport": {"width": 1440, "height": 900}}

NO_CHROMIUM = (
    "No Chromium would start. Put chromium or google-chrome on the PATH, or run: "
    ".venv/bin/playwright install --with-deps --no-shell chromium"
)

_NAMES = ("chromium", "chromium-browser", "google-chrome")
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-first-run"]
_UNWANTED = (
    # Each window would draw an address bar of its own, which costs more than our page does.
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,WebUIReloadButton",
    "PreloadTopChromeWebUI,SpareRendererForSitePerProcess",
    # The flag replaces Playwright's own list, of which these keep the browser steady and off the network.
    "AimEnabled,AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,LensOverlay",
    "MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch",
)
_PATIENCE_MS = 30_000


def launch(playwright: Playwright) -> Browser | None:
    """The first that starts, of those on the PATH and Playwright's own."""
    flags = [*_QUIET, f"--disable-features={','.join(_UNWANTED)}"]
    for path in filter(None, map(shutil.which, (*_NAMES, playwright.chromium.executable_path))):
        with suppress(Error):
            return playwright.chromium.launch(executable_path=path, args=flags)
    return None


@contextmanager
def chromium() -> Iterator[Browser]:
    """Hold it for a module at most: Playwright's event loop breaks any async test that runs meanwhile."""
    expect.set_options(timeout=_PATIENCE_MS)
    with sync_playwright() as playwright:
        if not (browser := launch(playwright)):
            pytest.skip(NO_CHROMIUM)
        yield browser
        browser.close()


class Visitors:
    """Opens pages, each in a profile of its own, and gathers their faults."""

    def __init__(self, browser: Browser) -> None:
        self.browser, self.contexts, self.faults = browser, [], []

    def open(self, link: str, **options) -> Page:
        """`options` are those of a Playwright context, such as `**PHONE` or `color_scheme="dark"`."""
        context = self.browser.new_context(**DESKTOP | {"reduced_motion": "reduce"} | options)
        context.set_default_timeout(_PATIENCE_MS)
        context.on("weberror", lambda fault: self.faults.append(fault.error.stack or fault.error.message))
        context.on("console", self._hear)
        self.contexts.append(context)
        page = context.new_page()
        page.goto(link)
        return page

    def _hear(self, message: ConsoleMessage) -> None:
        # Chromium logs each refusal and dropped connection of the API, which a page is meant to handle.
        handled = message.text.startswith("Failed to load resource") and "/api/" in message.location["url"]
        handled = handled or message.location["url"].endswith("/favicon.ico")  # its own guess, on a page of JSON
        if message.type == "error" and (not handled or "status of 500" in message.text):
            self.faults.append(f"{message.text} ({message.location['url']})")


@contextmanager
def visiting(browser: Browser) -> Iterator[Visitors]:
    """For a fixture: `with visiting(browser) as visitors: yield visitors`."""
    visitors = Visitors(browser)
    try:
        yield visitors
    finally:
        for context in visitors.contexts:
            context.close()
    assert not visitors.faults, "\n".join(visitors.faults)
