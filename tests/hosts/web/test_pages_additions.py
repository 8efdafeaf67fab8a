"""Designing and giving social gear, and adding to a scene in play, in real Chromium."""

import json

import pytest
from playwright.sync_api import expect

from adjudicator.library import catalogue
from tests.support.browser import PHONE
from tests.support.other_tools import NEW_NPC, OLD_NPC
from tests.support.table_page import chosen_file, dialog, downloaded, fill_in, log, press, reply_held, sheet

COURT = {
    "system": "fabula",
    "party": [
        {"name": "Ana", "classes": {"Orator": 2}, "gear": ["a bell shard"]},
        {"name": "Bram", "skills": ["Counterattack"]},
    ],
    "npcs": [{"name": "Judge", "hp": 200, "initiative": 99}],
}
GM_PLAYS_NPCS = {"npc_turns": "ask"}


def builder(page, title):
    page.get_by_role("tab", name="Characters").click()
    page.get_by_role("radio", name=title).check()


def test_a_weapon_is_forged_in_the_workshop_and_given_at_the_table(server, visitors):
    table = server.table(COURT, settings=GM_PLAYS_NPCS)
    player, page = visitors.open(table.players[0].link), visitors.open(f"{server.url}/workshop#{table.gm.key}", **PHONE)
    builder(page, "Social weapon")
    page.get_by_label("Name", exact=True).fill("Vow of Iron")
    page.get_by_role("radio", name="rare +0").check()
    page.get_by_role("radio", name="forged").check()
    page.get_by_label("Rare material").fill("moonstone")
    press(page, "Fill in the rest")
    expect(page.locator(".todo")).to_have_count(0)
    press(page, "Give it at my table")
    press(dialog(page), "Give it")
    expect(dialog(page)).to_contain_text("in no PC's gear")
    page.keyboard.press("Escape")
    page.get_by_label("Rare material").fill("bell shard")
    fill_in(page, "Give it at my table", "Give it", {"Who gets it": "Ana"})
    expect(log(player)).to_contain_text("Vow of Iron, forged for Ana from bell shard")
    expect(sheet(player, "Ana")).to_contain_text("HR+8")


def test_a_skill_is_given_effects_in_a_scene_and_can_be_edited_there(server, visitors):
    page = visitors.open(f"{server.url}/workshop#{server.host.key}")
    page.get_by_role("tab", name="Files").click()
    page.get_by_label("Choose files").set_input_files(chosen_file("court.json", json.dumps(COURT)))
    press(page, "Open in the editor")
    builder(page, "Class skill")
    page.get_by_label("Describe it in a sentence").fill("Provoke, to leave them enraged")
    press(page, "Suggest a sheet")
    expect(page.get_by_label("Name", exact=True)).to_have_value("Provoke")
    fill_in(page, "Give it in the scene", "Give it", {"Who gets it": "Bram"})
    for fold in ("at-awards-0", "at-awards-0-abilities-0"):
        page.locator(f"#{fold}").click()
    page.get_by_label("MP cost").fill("15")
    (award,) = catalogue.load_scene(catalogue.uploaded(downloaded(page, "Download"), "scene.yaml")).scene.awards
    assert (award.to, award.abilities[0].mp, award.abilities[0].effects[0].status) == ("Bram", 15, ("enraged",))


@pytest.mark.parametrize(
    ("name", "content", "use", "route"),
    [
        ("court.json", json.dumps(COURT), "Open in the editor", "open"),
        ("ours.yaml", "system: fabula\ndifficulties: {hard: 12}\n", "Use in the scene", "house-rules"),
    ],
    ids=["scene", "rules"],
)
def test_a_slow_reply_leaves_the_user_on_the_tab_that_they_turned_to(server, visitors, name, content, use, route):
    page = visitors.open(f"{server.url}/workshop#{server.host.key}")
    page.get_by_role("tab", name="Files").click()
    page.get_by_label("Choose files").set_input_files(chosen_file(name, content))
    with reply_held(page, f"**/api/workshop/{route}"):
        press(page, use)
        page.get_by_role("tab", name="Characters").click()
    expect(page.get_by_label("Game", exact=True)).to_have_value("fabula")
    expect(page.get_by_role("tab", selected=True)).to_have_text("Characters")


def test_each_character_of_a_pack_is_offered(server, visitors):
    page = visitors.open(f"{server.url}/workshop#{server.host.key}")
    page.get_by_role("tab", name="Files").click()
    page.get_by_label("Choose files").set_input_files(
        chosen_file("pack.json", json.dumps({"a": OLD_NPC, "b": NEW_NPC}))
    )
    expect(page.get_by_role("region", name="pack.json").get_by_role("heading", level=2)).to_have_text(
        [OLD_NPC["name"], NEW_NPC["name"]]
    )


def test_a_bystander_an_award_and_a_side_goal_are_added_in_play(server, visitors):
    gm = visitors.open(server.table(COURT, settings=GM_PLAYS_NPCS).gm.link)
    fill_in(
        gm,
        "Add",
        "Add",
        {"What to add": "An NPC", "Name": "Old Tom", "A bystander, who takes no side and no turns": True},
    )
    expect(sheet(gm, "Old Tom")).to_contain_text("bystander")
    fill_in(
        gm, "Add", "Add", {"What to add": "An award", "Who gets it": "Bram", "A rare weapon or shield": "signet ring"}
    )
    expect(sheet(gm, "Bram")).to_contain_text("Signet Ring")

    table = server.table("gate")
    fill_in(visitors.open(table.gm.link), "Add", "Add", {"What to add": "A goal", "Name": "Get a tip"})
    assert table.gm.view()["board"]["tracks"][-1]["adjustable"]["optional"] == "yes"


def test_a_paused_roll_names_whoever_must_choose(server, visitors):
    table = server.table(COURT, settings=GM_PLAYS_NPCS)
    for name in table.gm.view()["board"]["up_next"]:
        if name != "Judge":
            table.gm.post("/api/table/gm/skip", actor=name)
            break
    ruled = table.gm.post(
        "/api/table/gm/rule", actor="Judge", ruling={"label": "kairos", "answers": {"target": "Bram"}}
    )
    table.gm.post(f"/api/table/proposals/{ruled['proposal']['id']}/accept", dice="2 4")
    ana, bram = (visitors.open(player.link) for player in table.players)
    expect(ana.get_by_text("Waiting for Bram", exact=True)).to_be_visible()
    expect(bram.get_by_text("Your choice", exact=True)).to_be_visible()
