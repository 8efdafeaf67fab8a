"""What people do on the table's page, by the names that they see."""

from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Locator, Page, expect

THREAT = "I threaten him: do as I say or I will break both your arms"


def press(within: Page | Locator, name) -> None:
    within.get_by_role("button", name=name, exact=True).click()


def box(page: Page) -> Locator:
    return page.get_by_role("textbox", name="Your words")


def log(page: Page) -> Locator:
    return page.locator("#log")


def sheet(page: Page, name: str) -> Locator:
    return page.locator("#board").get_by_role("article", name=name, exact=True)


def send(page: Page, words: str) -> None:
    box(page).fill(words)
    box(page).press("Enter")


def propose(page: Page, words: str = THREAT) -> Locator:
    """A player's card for these words."""
    send(page, words)
    card = page.locator("#dock .proposal").filter(has_text=words)
    expect(card).to_be_visible()
    return card


def review(gm: Page, actor: str) -> Locator:
    """The GM's card for a character, once it waits for them."""
    card = gm.locator(f'#desk .review[open][aria-label="Proposal for {actor}"]')
    expect(card).to_be_visible()
    return card


def accept(card: Locator) -> None:
    card.locator(".actions [type=submit]").click()


def dialog(page: Page) -> Locator:
    return page.get_by_role("dialog").last


def fill_in(page: Page, opener: str, verb: str, fields: dict) -> None:
    """Opens a dialog, sets its fields by their labels, and submits it."""
    press(page, opener)
    form = dialog(page)
    for label, value in fields.items():
        control = form.get_by_label(label, exact=True)
        if isinstance(value, bool):
            control.set_checked(value)
        elif not isinstance(value, str):
            control.set_input_files(value)
        elif control.evaluate("control => control.matches('select')"):
            control.select_option(label=value)
        else:
            control.fill(value)
    press(form, verb)
    expect(page.locator("dialog:has(.dialog-foot)")).to_have_count(0)


def downloaded(page: Page, name: str) -> bytes:
    with page.expect_download() as download:
        press(page, name)
    return download.value.path().read_bytes()


@contextmanager
def reply_held(page: Page, address: str, times: int = 1) -> Iterator[None]:
    """A slow network: these requests reach the server only once the block has ended."""
    held = []
    page.route(address, lambda route: held.append(route))
    yield
    for _ in range(3000):
        if len(held) == times:
            break
        page.wait_for_timeout(10)
    assert len(held) == times
    for route in held:
        route.fulfill(response=route.fetch())
    page.unroute(address)


def chosen_file(name: str, content: str | bytes) -> dict:
    return {"name": name, "mimeType": "text/plain", "buffer": content.encode() if isinstance(content, str) else content}
