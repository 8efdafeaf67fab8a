"""The table's page when the network, the model or a player lets it down, on a phone and on both stores."""

import threading
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from adjudicator.testing import ScriptedReader
from tests.support.browser import PHONE
from tests.support.model_server import ModelServer, by_call, error
from tests.support.postgres import postgres_url
from tests.support.table_page import THREAT, accept, box, dialog, downloaded, log, press, propose, reply_held, send
from tests.support.tables import yard
from tests.support.web import WebServer


def entries(table, kind):
    return [entry for entry in table.gm.get("/api/table/log") if entry["kind"] == kind]


def lose_the_reply(route):
    route.fetch()
    route.abort()


@pytest.mark.parametrize(
    ("words", "path", "kind"), [("/roll d20", "roll", "roll"), ("brb, doorbell", "say", "speech")], ids=["roll", "say"]
)
def test_words_whose_reply_is_lost_are_kept_and_count_once(visitors, words, path, kind):
    with WebServer(reader=ScriptedReader()) as server:
        table = server.table(yard())
        page = visitors.open(table.players[0].link, **PHONE)
        page.route(f"**/api/table/{path}", lose_the_reply, times=1)
        send(page, words)
        expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
        expect(box(page)).to_have_value(words)
        with page.expect_response(f"**/api/table/{path}"):
            box(page).press("Enter")
        assert len(entries(table, kind)) == 1
        with page.expect_response(f"**/api/table/{path}"):
            send(page, words)
        assert len(entries(table, kind)) == 2


def test_a_roll_typed_again_before_the_first_is_answered_counts_too(server, visitors):
    table = server.table(yard())
    page = visitors.open(table.players[0].link, **PHONE)
    with reply_held(page, "**/api/table/roll", times=2):
        send(page, "/roll d20")
        send(page, "/roll d20")
    assert len(entries(table, "roll")) == 2


def test_words_that_hang_outlast_a_reload(server, visitors):
    table = server.table(yard())
    page = visitors.open(table.players[0].link, **PHONE)
    page.route("**/api/table/say", lambda route: None, times=1)
    send(page, THREAT)
    expect(box(page)).to_have_value("")
    page.reload()
    expect(box(page)).to_have_value(THREAT)


def test_a_roll_whose_reply_never_comes_is_sent_again(server, visitors):
    table = server.table(yard())
    page = visitors.open(table.players[0].link, **PHONE)
    card = propose(page)
    page.route("**/accept", lambda route: None, times=1)
    accept(card)
    expect(log(page).locator(".outcome")).to_have_count(1)
    assert len(entries(table, "exchange")) == 1


@pytest.mark.parametrize("trouble", ["slow", "fails", "is killed"])
def test_play_goes_on_when_the_model(visitors, trouble):
    never = threading.Event()
    with ExitStack() as model_running:
        model = model_running.enter_context(ModelServer())
        model.default = by_call(reading={"label": "intimidate", "sure": "certain"})
        with WebServer(model=model.model(timeout=2)) as server:
            page = visitors.open(server.table(yard()).players[0].link, **PHONE)
            card = propose(page)
            model.default = error(500, "out of memory") if trouble == "fails" else lambda _: never.wait(5) and None
            accept(card)
            expect(log(page).locator(".outcome")).to_have_count(1)
            if trouble == "is killed":
                model_running.close()
            expect(page.get_by_role("alert").first).to_contain_text("from a template")
            expect(log(page).locator(".narration")).to_have_count(1)
            propose(page, "I pretend to be the new inspector")
            expect(page.get_by_role("alert").last).to_contain_text("embedded mapper")
        never.set()


def test_two_servers_on_postgresql_share_a_table(visitors):
    with postgres_url() as url, WebServer(url) as first, WebServer(url) as second:
        table = first.table(yard())
        ann = visitors.open(table.players[0].link, **PHONE)
        cy = visitors.open(second.client(table.players[1].key).link)
        expect(box(cy)).to_be_visible()
        accept(propose(ann))
        expect(log(cy).locator(".outcome")).to_have_count(1)


def test_with_no_gm_a_player_plays_for_one_who_is_away(server, visitors):
    table = server.table("ferry", seed=1)
    table.players[0].post("/api/table/away", actor="Wren")
    while decision := table.gm.view()["decision"]:
        table.gm.post(f"/api/table/decisions/{decision['id']}")
    page = visitors.open(table.players[0].link, **PHONE)
    note = page.locator(".turn-note")
    expect(note).to_have_text("Waiting for Tobin")
    for strip in (note, page.locator("#glance"), page.locator("body")):
        assert strip.evaluate("one => one.scrollWidth <= one.clientWidth")
    press(page, "Play for Tobin")
    expect(log(page)).to_contain_text("Wren has Tobin play on")


def test_the_gm_takes_back_a_change_and_shares_a_clean_transcript(server, visitors):
    table = server.table(yard(points=1))
    table.gm.post("/api/table/gm/adjust", subject="Ann", key="fudge_points", value="7")
    page = visitors.open(table.gm.link)
    press(log(page), "Take this back")
    expect(log(page)).to_contain_text("takes back a change")
    press(page, "Menu")
    expect(dialog(page)).to_be_visible()
    assert b"from 1 to 7" not in downloaded(page, "Transcript for the players")
    assert b"from 1 to 7" in downloaded(page, "Transcript with your secrets")
