"""Offers, deals and promises."""

import pytest

from adjudicator import AdjudicatorError, Amendment, Seat
from adjudicator.chat import Chat
from adjudicator.chat.shortcuts import shortcuts
from adjudicator.chat.sitting import Sitting
from adjudicator.core.scene import Fact
from adjudicator.library.goods import item_for
from tests.support.people import FAIL, NEAR_MISS, WIN, at_inn, elsewhere, gear_of, inn, known_of, rolled
from tests.support.tables import ANN, CY, GM, WATCHER, replayed_state, stored_state


def offered(service, scene=None, **settings):
    table = at_inn(service, scene, **settings)
    (offer,) = rolled(table, "please", NEAR_MISS).offers
    return table, offer


def goal(table):
    return table.view(ANN).board.tracks[0].status


def test_a_near_miss_brings_an_offer_that_blocks_nobody_and_has_no_default(service):
    table, offer = offered(service)
    assert (offer.price, table.view(ANN).offers[0].cost) == ("a drink", "Ann would hand over: flask of brandy.")
    assert table.view(CY).offers[0].cost == "Cy would promise: a drink."
    assert table.view(ANN).decision is None
    table.say(CY, "thanks", accept=True)
    assert (goal(table), len(table.view(ANN).offers)) == ("open", 1)


@pytest.mark.parametrize(
    ("scene", "line", "dice", "settings"),
    [
        (inn(), "please", FAIL, {}),
        (inn(level="Very Hurt"), "please", NEAR_MISS, {}),
        (inn(against_principles=True), "please", NEAR_MISS, {}),
        (inn(information=True), "please", NEAR_MISS, {}),
        (inn(), "out with it", NEAR_MISS, {}),
        (inn(patience=1), "please", NEAR_MISS, {}),
        (inn(wants=()), "please", NEAR_MISS, {}),
        (inn(), "please", NEAR_MISS, {"offers": False}),
    ],
)
def test_no_offer_is_made(service, scene, line, dice, settings):
    assert rolled(at_inn(service, scene, **settings), line, dice).offers == ()


def test_a_secret_roll_brings_no_offer_and_leaves_nothing_that_players_see(service):
    table = at_inn(service)
    assert rolled(table, "please", NEAR_MISS, visibility="blind").offers == ()
    rolled(table, "I am the inspector", FAIL, visibility="blind")
    assert (known_of(table).moments, known_of(table).attitude) == ((), "neutral")
    assert [one.secret for one in known_of(table, seat=GM).moments] == [True, True]
    assert "fail" not in table.recap(ANN)


def test_a_yes_in_words_pays_from_the_sheet_and_undoes_whole(service):
    table, _ = offered(service)
    before = stored_state(table)["play"]
    assert table.say(ANN, "fine, deal").entries[-1].ending.result == "won"
    assert gear_of(table) == ["silver comb"]
    table.undo(GM)
    assert stored_state(table)["play"] == before
    table.undo(GM)
    assert (table.view(ANN).offers, known_of(table).moments, known_of(table).learned) == ((), (), ())
    assert replayed_state(table) == stored_state(table)


def test_playing_a_scene_afresh_gives_back_what_was_paid(service):
    table, offer = offered(service)
    table.answer_offer(ANN, offer.id, accept=True)
    table.gm.next_scene(GM)
    assert (gear_of(table), known_of(table).moments) == (["silver comb", "flask of brandy"], ())


def test_a_no_closes_the_offer(service):
    table, offer = offered(service)
    assert table.say(ANN, "forget it").offers == ()
    with pytest.raises(AdjudicatorError, match="no longer open"):
        table.answer_offer(ANN, offer.id, accept=True)
    assert goal(table) == "open"


def test_a_yes_to_someone_else_is_no_deal_and_a_spectator_makes_none(service):
    table, offer = offered(service)
    table.say(ANN, "hello Dot")
    table.say(ANN, "fine, deal")
    with pytest.raises(AdjudicatorError, match="spectator"):
        table.answer_offer(WATCHER, offer.id, accept=True)
    assert goal(table) == "open"


def test_a_counter_is_taken_if_it_meets_another_want_and_is_no_lie(service):
    table, _ = offered(service)
    assert table.say(ANN, "I am the man who gives nights off").proposal
    table.say(ANN, "a night off instead")
    assert goal(table) == "won" and len(gear_of(table)) == 2
    assert "Ann promised: a night off" in known_of(table).moments[-1].text


@pytest.mark.parametrize(
    ("line", "status"),
    [
        ("how about some boots?", "won"),
        ("would boots do?", "won"),
        ("do you like boots?", "open"),
        ("what about your boots?", "open"),
    ],
)
def test_a_counter_may_be_put_as_a_question(service, line, status):
    table, _ = offered(service, inn(wants=["a drink", "a pair of dry boots"]))
    table.say(ANN, line)
    assert goal(table) == status


@pytest.mark.parametrize(
    ("line", "status", "offers"),
    [
        ("ok, you've got a deal", "won", 0),
        ("no deal", "open", 0),
        ("is it a deal?", "open", 1),
        ("let me think on the deal", "open", 1),
    ],
)
def test_a_plain_word_on_the_deal_is_taken_whatever_the_reader_makes_of_it(service, line, status, offers):
    table, _ = offered(service)
    table.say(ANN, line)
    assert (goal(table), len(table.view(ANN).offers)) == (status, offers)


def test_an_offer_lapses_once_the_goal_is_settled(service):
    table, _ = offered(service, inn(optional=True))
    assert rolled(table, "please", WIN).offers == ()


@pytest.mark.parametrize(
    ("mode", "line", "waits"),
    [("approve", "fine, deal", True), ("unsure", "fine, deal", False), ("unsure", "a night off instead", True)],
)
def test_the_gms_mode_applies_to_deals(service, mode, line, waits):
    table, offer = offered(service, mode=mode)
    table.say(ANN, line)
    assert goal(table) == ("open" if waits else "won")
    if waits:
        assert "night off" not in table.view(CY).offers[0].model_dump_json()
        table.answer_offer(GM, offer.id, accept=True)
        assert goal(table) == "won"


def test_an_offer_has_buttons_in_any_chat(service):
    table, _ = offered(service)
    (card,) = Chat(table).say(ANN, "/pending")
    Chat(table).press(ANN, next(one.id for one in card.buttons if one.label == "Deal"))
    assert goal(table) == "won"


def promised(service, **settings):
    table, offer = offered(service, inn(wants=["a night off"]), **settings)
    table.answer_offer(GM, offer.id, accept=True)
    return table, table.view(ANN).promises[0].number


def modifiers(table):
    return [one.text for one in table.say(ANN, "please").proposal.modifiers]


@pytest.mark.parametrize(
    ("keep", "modifier"), [(True, "+1 Bob is warm, from before"), (False, "-1 Bob is wary, from before")]
)
def test_a_promise_falls_due_at_the_next_meeting_and_matters_either_way(service, keep, modifier):
    table, number = promised(service)
    with pytest.raises(AdjudicatorError, match="falls due"):
        table.people.settle_promise(ANN, number, keep=True)
    table.gm.next_scene(GM, elsewhere())
    with pytest.raises(AdjudicatorError, match="Nobody here is owed"):
        table.people.settle_promise(ANN, number, keep=True)
    assert "Ann still owes Bob: a night off." in table.gm.next_scene(GM, inn()).entries[1].lines
    with pytest.raises(AdjudicatorError, match="Ann's to break"):
        table.people.settle_promise(CY, number, keep=False)
    table.people.settle_promise(ANN, number, keep=keep)
    assert modifiers(table) == [modifier]
    now = table._ledger.read()
    assert any("kept a promise" in one.text for one in now.game.menu(now.state, "Ann").levers) == keep


def test_a_promise_can_be_kept_by_its_key_while_a_card_is_open(service):
    table, _ = promised(service)
    table.gm.next_scene(GM, inn())
    table.say(ANN, "please")
    assert shortcuts(Sitting(table, ANN))["k"].title == "keep the promise to Bob"


def test_walking_away_from_a_promise_that_is_due_breaks_it(service):
    table, _ = promised(service)
    table.gm.next_scene(GM, inn())
    table.gm.next_scene(GM, elsewhere())
    assert (known_of(table).attitude, known_of(table).moments[-1].status) == ("wary", "broken")


def test_with_a_gm_a_promise_is_not_kept_by_saying_so(service):
    table, number = promised(service, mode="approve")
    table.gm.next_scene(GM, inn())
    with pytest.raises(AdjudicatorError, match="the GM can mark it"):
        table.people.settle_promise(ANN, number, keep=True)


def test_in_fabula_ultima_an_adversary_in_crisis_will_deal_and_keeps_their_secrets(service):
    bob = {"name": "Bob", "hp": 40, "wants": "a drink", "secrets": "He is ruined", "concession": "He signs."}
    table = at_inn(service, {"system": "fabula", "party": [{"name": "Ann"}], "npcs": [bob]}, npc_turns="auto")
    table.gm.adjust(GM, "Bob", "hp", "21")
    proposal = table.gm.rule_by_hand(GM, "Ann", Amendment(label="pathos", grant=True)).proposal
    (offer,) = table.accept(GM, proposal.id).offers
    reply = table.answer_offer(Seat.player(), offer.id, accept=True)
    assert reply.entries[-1].ending.result == "won" and "He signs." in reply.entries[-1].text
    assert "ruined" not in table.view(ANN).model_dump_json()


@pytest.mark.parametrize(
    ("want", "item"),
    [
        ("money", "purse of silver"),
        ("a stiff drink", "flask of plum brandy"),
        ("a light to steer by", "a storm lantern"),
        ("something to eat", "a smoked eel pie"),
        ("his ledger back", "the stolen ledger"),
        ("a quiet night", ""),
        ("revenge on the wine merchant", ""),
        ("the Duchess's best wine", ""),
        ({"text": "respect", "met_by": "Silver Comb"}, "silver comb"),
    ],
)
def test_gear_pays_a_price_only_if_it_is_that_thing(want, item):
    gear = ["silver comb", "wine list", "purse of silver", "flask of plum brandy", "a storm lantern"]
    assert item_for(Fact.model_validate(want), [*gear, "a smoked eel pie", "the stolen ledger"]) == item


def with_its_bonus(table, text, dice):
    proposal = table.say(ANN, text).proposal
    table.amend(GM, proposal.id, Amendment(answers={"defense": "none"}))
    table.accept(GM, proposal.id, dice=dice)
    return [(one.kind, one.status) for one in known_of(table).moments]


@pytest.mark.parametrize(
    ("line", "dice", "settings", "remembered"),
    [
        ("I promise you a night off", WIN, {}, ("promise", "open")),
        ("I promise you a night off", "- - - -", {}, ("attempt", "failure")),
        ("I promise you a night off", WIN, {"offers": False}, ("attempt", "success")),
        ("a night off instead", WIN, {}, ("attempt", "success")),
        ("I swear that I give nights off", WIN, {}, ("lie", "believed")),
    ],
)
def test_a_word_given_in_an_attempt_binds_if_it_is_honest_and_wins(service, line, dice, settings, remembered):
    assert with_its_bonus(at_inn(service, **settings), line, dice) == [remembered]


def test_a_thing_held_out_in_a_winning_attempt_is_taken_and_undo_gives_it_back(service):
    table = at_inn(service)
    with_its_bonus(table, "have my brandy", WIN)
    assert gear_of(table) == ["silver comb"]
    table.undo(GM)
    assert "flask of brandy" in gear_of(table)
