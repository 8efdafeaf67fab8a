"""The library in real Chromium: nothing that was typed is lost, whatever is pressed and on whichever device."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, visiting
from tests.support.web import WebServer
from tests.support.workshop_page import (
    downloaded_scene,
    give,
    open_scene,
    overflow,
    press,
    saved,
    sheet,
    turn_to,
    verdict,
)

RELEASED_DRAFTS = (Path(__file__).parents[2] / "fixtures" / "library" / "browser-drafts.json").read_text("utf-8")


@pytest.fixture
def server():
    with WebServer() as running:
        yield running


@pytest.fixture
def visitors(server, browser):
    with visiting(browser) as visitors:
        yield visitors


@pytest.fixture
def workshop(server, visitors):
    return lambda client=server.host, **options: visitors.open(f"{server.url}/workshop#{client.key}", **options)


def titles(server):
    return sorted(one["title"] for one in server.host.get("/api/library"))


def cast(page, side="Player characters"):
    return page.get_by_role("region", name=side).locator("summary strong")


def add_blank(page, side, name):
    press(page.get_by_role("region", name=side), "Blank sheet")
    page.keyboard.insert_text(name)


def with_drafts(server):
    stored = [{"name": "adjudicator.workshop", "value": RELEASED_DRAFTS}]
    return {"storage_state": {"cookies": [], "origins": [{"origin": server.url, "localStorage": stored}]}}


def test_a_scene_is_on_the_other_device_and_starts_from_the_lobby(server, visitors, workshop):
    desk = workshop()
    desk.get_by_label("Title").fill("The toll")
    add_blank(desk, "Player characters", "Ann")
    saved(desk)
    phone = workshop(**PHONE)
    expect(phone.get_by_label("Title")).to_have_value("The toll")
    add_blank(phone, "NPCs", "Bob")
    # Straight away, before the pause in which a save waits.
    phone.get_by_role("link", name="Lobby").click()
    expect(phone.get_by_role("radio", name=re.compile("The toll.*Ann, Bob"))).to_be_checked()
    expect(cast(desk, "NPCs")).to_have_text(["Bob"])
    press(phone, "Start the table")
    expect(phone.get_by_label("Link for Ann", exact=True)).to_be_visible()


def test_two_devices_edit_at_once_and_one_is_offline(server, workshop):
    desk = workshop()
    desk.get_by_label("Title").fill("The toll")
    saved(desk)
    phone = workshop(**PHONE)
    expect(phone.get_by_label("Title")).to_have_value("The toll")
    phone.context.set_offline(True)
    phone.get_by_label("Title").fill("The ford")
    add_blank(phone, "NPCs", "Bob")
    expect(phone.get_by_text("Not saved yet")).to_be_visible()
    link, browser = phone.url, phone.context
    # A closing page tries to save once more, and by then Playwright may have put it back online.
    phone.evaluate("() => { window.fetch = () => Promise.reject(new TypeError('offline')) }")
    phone.close()
    add_blank(desk, "NPCs", "Cy")
    desk.get_by_label("Title").fill("The bridge")
    saved(desk)

    browser.set_offline(False)
    (phone := browser.new_page()).goto(link)
    expect(phone.get_by_role("alert")).to_contain_text(re.compile("Another device changed.*title"))
    for page in (phone, desk):
        expect(cast(page, "NPCs")).to_have_text(["Cy", "Bob"])
        expect(page.get_by_label("Title")).to_have_value("The ford")
    press(desk, "Earlier versions")
    press(desk.get_by_role("dialog").get_by_role("listitem").filter(has_text="The bridge"), "Go back to this")
    expect(phone.get_by_label("Title")).to_have_value("The bridge")
    assert titles(server) == ["The bridge"]


def test_a_record_that_stands_alone_for_its_list_is_shown_and_edited(server, workshop):
    taunt = {"name": "Taunt", "effects": {"gm": "They blush."}}
    scene = {"system": "fabula", "party": [{"name": "Ana"}], "npcs": [{"name": "Judge", "abilities": [taunt]}]}
    item = {"kind": "scene", "system": "fabula", "base": {}, "content": {"scene": scene}, "writer": "w", "serial": 1}
    assert server.host.send("PUT", "/api/library/lonerecord", json=item).is_success
    page = workshop()
    expect(page.get_by_text("Ready to play").first).to_be_visible()
    page.evaluate(
        "import('./static/workshop/editor.js').then((it) => it.goTo(['npcs', 0, 'abilities', 0, 'effects', 0, 'gm']))"
    )
    expect(page.get_by_label("Words for the GM")).to_have_value("They blush.")
    page.get_by_label("Words for the GM").fill("They pale.")
    saved(page)
    (judge,) = server.host.get("/api/library/lonerecord")["content"]["scene"]["npcs"]
    assert judge["abilities"][0]["effects"] == [{"gm": "They pale."}]


def test_starting_another_scene_or_removing_someone_loses_nothing(server, workshop):
    page = workshop()
    open_scene(page, "The Duchess's Gate")
    page.get_by_label("Title").fill("My gate")
    press(page, "Remove Duchess")
    press(page, "Blank")
    open_scene(page, "Second Supper")
    page.reload()
    expect(page.get_by_label("Title")).to_have_value("Second Supper")
    turn_to(page, "Library")
    press(page, "Versions: My gate")
    press(page.get_by_role("dialog"), "Go back to this")
    expect(cast(page, "NPCs")).to_have_text(["Doorman", "Steward", "Duchess"])
    expect(page.get_by_label("Title")).to_have_value("My gate")

    turn_to(page, "Library")
    press(page, "Copy: My gate")
    expect(page.get_by_label("Title")).to_have_value("My gate (copy)")
    saved(page)
    assert titles(server) == ["My gate", "My gate (copy)"]
    turn_to(page, "Library")
    press(page, "Delete: My gate (copy)")
    press(page, "Delete it for good")
    expect(page.get_by_role("region", name="Scenes").get_by_role("heading", level=3)).to_have_text(["My gate"])


def test_text_outlasts_its_dialog_being_closed(workshop):
    page = workshop()
    press(page, "The scene as text")
    page.get_by_label("YAML").fill("title: Typed out")
    page.keyboard.press("Escape")
    press(page, "The scene as text")
    press(page, "Use this text")
    expect(page.get_by_label("Title")).to_have_value("Typed out")


def test_no_way_into_a_builder_overwrites_a_character(server, workshop):
    page = workshop()
    party, name = page.get_by_role("region", name="Player characters"), page.get_by_label("Name", exact=True)
    press(party, "Random")
    name.fill("Ann")
    press(page, "Add to the scene")
    page.locator("summary", has_text="Ann").click()
    press(page, "Change in the builder")
    expect(sheet(page)).to_contain_text("Update in the scene")
    turn_to(page, "Scene")
    press(party, "Step by step")
    expect(name).to_have_value("")
    name.fill("Half-made")
    turn_to(page, "Scene")
    press(party, "Random")
    expect(sheet(page)).to_contain_text("Points: 5 of 5")
    name.fill("Cy")
    press(page, "Add to the scene")
    expect(cast(page)).to_have_text(["Ann", "Cy"])

    # Edited in the scene since the builder was opened on her, she is not the builder's to replace.
    press(page, "Change in the builder")
    expect(page.get_by_role("button", name="Update in the scene")).to_be_visible()
    turn_to(page, "Scene")
    party.get_by_label("What anyone can see").fill("A new hat")
    turn_to(page, "Characters")
    expect(sheet(page)).to_contain_text("Add to the scene")
    saved(page)
    assert titles(server) == ["Ann", "Cy", "Half-made", "Untitled scene"]
    phone = workshop(**PHONE)
    turn_to(phone, "Library")
    press(phone, "Open: Half-made")
    expect(phone.get_by_label("Name", exact=True)).to_have_value("Half-made")


def test_an_answer_comes_back_with_its_question(workshop):
    page = workshop()
    page.get_by_label("Game").select_option("fabula")
    turn_to(page, "Characters")
    page.get_by_role("radio", name="Adversary").check()
    page.get_by_label("Level").select_option("40")
    press(page, "Fill in the rest")
    last = page.get_by_label(re.compile(r"^Skill \d+$")).last
    expect(last).not_to_have_value("")
    skill, count = last.input_value(), page.get_by_label(re.compile(r"^Skill \d+$")).count()
    page.get_by_label("Level").select_option("5")
    expect(page.get_by_label(f"Skill {count}", exact=True)).to_have_count(0)
    page.get_by_label("Level").select_option("40")
    expect(page.get_by_label(f"Skill {count}", exact=True)).to_have_value(skill)


def test_typed_rules_are_set_aside_and_can_be_edited_and_used_again(server, workshop):
    page = workshop()
    open_scene(page, "The Duchess's Gate")
    turn_to(page, "House rules")
    page.get_by_label("The rules").fill("dice: 5dF")
    for template, words in (("A copy of all the rules", "replace: true"), ("A few examples", "These are examples")):
        press(page, template)
        expect(page.get_by_label("The rules")).to_have_value(re.compile(words))
    turn_to(page, "Library")
    press(page, "Open: Set aside from")
    expect(page.get_by_label("The rules")).to_have_value("dice: 5dF")
    page.get_by_label("Name").fill("Wild dice")
    page.get_by_label("The rules").fill("dice: 3dF")
    press(page, "Use in the scene")
    turn_to(page, "Scene")
    assert downloaded_scene(page).rules == {"dice": "3dF"}
    saved(page)
    assert titles(server) == ["The Duchess's Gate", "Wild dice"]


def test_a_sheet_from_a_file_is_kept_for_another_device(workshop):
    desk = workshop()
    press(give(desk, "zoe.yaml", "name: Zoë\nskills: {Acting: Good}".encode()), "Keep in the Library")
    phone = workshop(**PHONE)
    turn_to(phone, "Library")
    press(phone, "Open: Zoë")
    press(phone, "Add to the scene")
    expect(cast(phone)).to_have_text(["Zoë"])


@pytest.mark.parametrize("first_page", ["/", "/workshop"])
def test_the_releases_drafts_are_carried_over_once(server, visitors, first_page):
    page = visitors.open(f"{server.url}/openapi.json", **with_drafts(server))
    page.route("**/browser-drafts", lambda route: route.abort())
    page.goto(f"{server.url}{first_page}#{server.host.key}")
    expect(page.get_by_role("alert")).to_contain_text("drafts are safe")
    page.unroute("**/browser-drafts")
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("now in the library")
    page.goto(f"{server.url}/workshop?start=scene#{server.host.key}")
    turn_to(page, "Library")
    press(page, "Open: The toll bridge")
    assert downloaded_scene(page).npcs[0].secrets[0].text == "He waters the ale"
    page.locator("summary", has_text="Tam").click()
    press(page, "Change in the builder")
    expect(sheet(page)).to_contain_text("Update in the scene")
    turn_to(page, "Library")
    press(page, "Delete: The salt court")
    press(page, "Delete it for good")
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.reload()
    press(page, "Open: Ixion")
    expect(page.get_by_label("Level")).to_have_value("20")
    assert titles(server) == ["Ixion", "The toll bridge"]


def test_a_gm_is_asked_before_a_browsers_drafts_join_their_table(server, workshop):
    gm = server.table().gm
    page = workshop(gm, **with_drafts(server))
    expect(page.get_by_label("Title")).to_have_value("The Duchess's Gate")
    assert titles(server) == []
    press(page, "Save them for this table")
    expect(page.get_by_role("region", name="Scenes")).to_contain_text("The toll bridge")
    assert len(gm.get("/api/library")) == 3


def test_the_host_shares_a_scene_with_one_tables_gm(server, workshop):
    table, host = server.table(name="monday"), workshop()
    host.get_by_label("Title").fill("The vault")
    gm = workshop(table.gm)
    for page in (host, gm):
        turn_to(page, "Library")
    expect(gm.get_by_text("Nothing is here yet")).to_be_visible()
    press(host, "Share: The vault")
    host.get_by_label("Who can open").select_option(label="The host, and the GM of monday")
    press(host.get_by_role("dialog"), "Save")
    press(gm, "Open: The vault")
    expect(gm.get_by_label("Title")).to_have_value("The vault")


def test_the_lobby_edits_renames_and_deletes_a_table(server, visitors):
    table = server.table("gate", name="monday")
    player, lobby = visitors.open(table.players[0].link), visitors.open(server.host.link, **PHONE)
    tables = lobby.get_by_role("region", name="Your tables")
    expect(tables).to_contain_text(re.compile(r"monday.*The Duchess's Gate.*Fudge.*\d:\d\d"))
    press(lobby, "Edit the scene of monday")
    lobby.get_by_label("Title").fill("The side gate")
    expect(verdict(lobby)).to_contain_text("Ready to play")
    press(lobby, "Make it the next scene")
    expect(player.get_by_role("heading", level=1)).to_have_text("The side gate")

    lobby.wait_for_url("**/play#*")
    lobby.goto(server.host.link)
    press(lobby, "Rename monday")
    lobby.get_by_role("dialog").get_by_label("Name").fill("Friday")
    press(lobby.get_by_role("dialog"), "Rename")
    expect(tables).to_contain_text(re.compile("friday.*The side gate"))
    press(lobby, "Delete friday")
    press(lobby, "Keep it")
    assert server.host.get("/api/tables") == ["friday"]
    press(lobby, "Delete friday")
    press(lobby, "Delete it for good")
    expect(player.get_by_role("alert")).to_contain_text("deleted")
    expect(tables).to_be_hidden()


@pytest.mark.parametrize("scene", ["gate", "mallus"])
def test_no_part_of_the_workshop_is_wider_than_a_phone(server, workshop, scene):
    page = workshop(server.table(scene, name="w" * 80).gm, **PHONE)
    page.get_by_label("Title").fill("W" * 80)
    unfold = (
        """() => { for (let fold; (fold = document.querySelector("details:not([open]) > summary")); ) fold.click(); }"""
    )
    for tab in ("Scene", "Characters", "Files", "House rules", "Library", "Odds", "Inspiration"):
        turn_to(page, tab)
        if tab == "Characters":
            press(page, "Random")
            expect(sheet(page)).to_contain_text("Try another")
        if tab == "Files":
            give(page, f"{'w' * 80}.yaml", json.dumps({"name": "W" * 80, "gear": ["w" * 200]}).encode()).wait_for()
        if tab == "Odds":
            for dice in ("d8+d10+d12+d6+100", "4dF+Legendary", "3d6"):
                page.get_by_label("Another roll").fill(dice)
                page.get_by_label("Another roll").press("Enter")
        expect(page.locator("[aria-busy=true]")).to_have_count(0)
        page.evaluate(unfold)
        for width in (320, 390):
            page.set_viewport_size({"width": width, "height": 844})
            assert overflow(page) == 0, (tab, width)
