"""The quick ruling, notes and character cards, in real Chromium at a phone's width."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.table_page import reply_held
from tests.support.web import WebServer
from tests.support.workshop_page import downloaded_scene, enter, give, overflow, press, turn_to, verdict
from tests.workshop.test_cards import V2, picture
from tests.workshop.test_prep import NOTES, SECRETS

BRIBE = "she's bribing the guard with 50 gold, what do I give her?"


@pytest.fixture(scope="module")
def server():
    with WebServer() as running:
        running.table()
        yield running


@pytest.fixture
def lobby(server, visitors):
    return visitors.open(server.host.link, **PHONE)


def ruling_on(lobby, question):
    box, button = lobby.get_by_label("What did your player just try?"), lobby.get_by_role("button", name="Rule on it")
    for control in (box, button):
        expect(control).to_be_in_viewport(ratio=1)
    box.fill(question)
    button.tap()
    return lobby.get_by_role("region", name="Quick ruling")


def chance(ruling, verdict):
    return int(re.search(r"(\d+)%", ruling.locator(f".prospects .{verdict}").inner_text())[1])


def test_a_ruling_takes_one_line_and_one_tap_and_follows_each_change(lobby):
    ruling = ruling_on(lobby, BRIBE)
    expect(ruling.get_by_role("heading")).to_contain_text("Persuade")
    expect(ruling.locator(".prospects .success")).to_be_in_viewport()
    expect(ruling).to_contain_text("Assumed")
    assert overflow(lobby) == 0

    before = chance(ruling, "failure")
    ruling.get_by_role("button", name="Their skill: next").tap()
    expect(ruling.get_by_role("heading")).to_contain_text("Good")
    assert chance(ruling, "failure") < before
    ruling.get_by_label("Level needed", exact=True).select_option("Near Death")
    expect(ruling).to_contain_text("out of reach")

    dice = ruling.get_by_label("Real dice")
    enter(dice, "+ + + +")
    expect(ruling.locator(".result")).to_contain_text("[+][+][+][+]")
    expect(ruling.locator(".result")).to_be_in_viewport()
    enter(dice, "seven")
    expect(lobby.get_by_role("alert")).to_be_visible()
    expect(dice).to_have_value("seven")


def test_a_ruling_in_fabula_ultima_is_rolled(lobby):
    lobby.get_by_label("Game").select_option("fabula")
    ruling = ruling_on(lobby, "He's begging the magistrate to think of the starving children. What does he roll?")
    expect(ruling.locator(".prospects")).to_contain_text("%")
    enter(ruling.get_by_label("Real dice"), "3 7")
    expect(ruling.locator(".result")).to_contain_text("[3][7]")
    assert overflow(lobby) == 0


@pytest.mark.parametrize("game", ["fudge", "fabula"])
def test_pasted_notes_become_a_table_in_play(lobby, game):
    lobby.get_by_role("link", name="Paste your notes").tap()
    expect(lobby.get_by_label("Your notes", exact=True)).to_be_focused()
    lobby.keyboard.insert_text(NOTES)
    lobby.get_by_role("dialog").get_by_label("Game").select_option(game)
    press(lobby, "Draft the scene")
    report = lobby.get_by_role("region", name="From your notes")
    expect(report).to_contain_text("the party won")
    report.get_by_text("Where each part came from").tap()
    expect(report).to_contain_text("pockets every third toll")
    assert overflow(lobby) == 0

    expect(verdict(lobby)).to_contain_text("Ready to play")
    press(lobby, "Start a table")
    lobby.get_by_role("radio", name="No GM").check()
    press(lobby, "Start the table")
    lobby.goto(lobby.get_by_role("textbox", name="Link for Ysolde").input_value())
    expect(lobby.locator("#masthead")).to_contain_text(re.compile(game, re.IGNORECASE))
    expect(lobby.locator("#log")).to_contain_text("The Toll at Greywater")
    enter(lobby.get_by_label("Your words"), "I beg Maddern to take pity on us and lower the chain")
    expect(lobby.locator("#dock")).to_contain_text("Maddern")
    assert not [secret for secret in SECRETS if secret in lobby.content()]


def test_a_character_card_is_imported_on_the_files_tab(server, visitors):
    page = visitors.open(f"{server.url}/workshop#{server.table().gm.key}", **PHONE)
    card = give(page, "zoe.png", picture(chara=V2))
    expect(card.get_by_role("heading").first).to_have_text("Zoë Marsh")
    expect(card.get_by_role("radio", name="NPC")).to_be_checked()
    assert overflow(page) == 0
    press(card, "Add to the scene")
    turn_to(page, "Files")
    with reply_held(page, "**/api/workshop/import?*"):
        card.get_by_role("radio", name="Player character").check()
        press(card, "Add to the scene")
    scene = downloaded_scene(page)
    assert (scene.npcs[-1].name, scene.party[-1].name) == ("Zoë Marsh", "Zoë Marsh 2")
    assert "wrecked" in scene.npcs[-1].secrets[0].text and "wrecked" not in scene.npcs[-1].about
