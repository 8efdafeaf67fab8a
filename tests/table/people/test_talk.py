"""Who answers, and what talk can and cannot get."""

from adjudicator import Amendment
from adjudicator.chat import Chat
from adjudicator.core.board import Viewer
from adjudicator.table.play import briefing
from tests.support.people import FAIL, SECRET, WIN, at_inn, inn, known_of, rolled
from tests.support.tables import ANN, CY, GM, WATCHER


def answerers(reply):
    return [one.who for one in reply.entries if one.answers]


def test_the_one_addressed_answers_and_keeps_the_floor(service):
    table = at_inn(service)
    assert answerers(table.say(ANN, "thanks")) == ["Bob"]
    assert answerers(table.say(ANN, "hello Dot")) == ["Dot"]
    assert answerers(table.say(CY, "thanks")) == ["Dot"]
    assert table.say(ANN, "nice hat").proposal.title == "Charm Dot"


def test_a_rule_on_the_board_is_no_fact_for_anyone_to_tell(service):
    table = service.create("ferry", "ferry")
    now = table._ledger.read()
    board = now.board(Viewer())
    assert "round" in board.details[0].items[0]
    facts = briefing.of_scene(now.game, now.state, now.record.settings, board).facts
    assert facts == tuple(fact.text for fact in now.state.scene.facts if not fact.hidden)


def test_nobody_answers_for_another_player(service):
    reply = at_inn(service).say(ANN, "and you, Cy?")
    assert (answerers(reply), reply.notices) == ([], ("That is for Cy to answer.",))


def test_what_was_told_goes_in_the_journal(service):
    table = at_inn(service)
    assert "dawn" in table.say(ANN, "when does the market open?").entries[-1].text
    assert [one.items for one in known_of(table).learned] == [("The market opens at dawn",)]


def test_with_a_gm_npcs_are_the_gms_to_voice_unless_asked(service):
    table = at_inn(service, mode="approve")
    assert answerers(table.say(ANN, "thanks")) == []
    table.gm.configure(GM, {"npc_talk": "true"})
    assert answerers(table.say(ANN, "thanks")) == ["Bob"]


def test_asking_what_they_want_reveals_one_want_a_scene_and_grants_nothing(service):
    table = at_inn(service)
    for _ in range(3):
        reply = table.say(ANN, "what do you want?")
    assert [one.items for one in known_of(table).learned] == [("a drink",)]
    assert table.say(ANN, "fine, deal").offers == reply.offers == ()
    assert table.view(ANN).board.tracks[0].status == "open"
    table.gm.next_scene(GM, inn())
    table.say(ANN, "what do you want?")
    assert [one.items for one in known_of(table).learned] == [("a drink", "a night off")]


def test_a_want_that_is_marked_hidden_is_never_a_price_and_an_enemy_names_none(service):
    for name, wants in (("hidden", [{"text": "the throne", "hidden": True}]), ("enemy", ["a drink"])):
        table = at_inn(service, inn(wants), name)
        if name == "enemy":
            table.people.set_attitude(GM, "Bob", "hostile")
        table.say(ANN, "what do you want?")
        assert known_of(table).learned == ()


def test_a_secret_is_won_only_when_it_is_sought(service):
    table = at_inn(service, inn(level="Near Death", optional=True))
    assert rolled(table, "nice hat", WIN).entries[0].revealed == ()
    assert rolled(table, "please", WIN).entries[0].revealed == ()
    assert rolled(table, "out with it", WIN).entries[0].revealed == (SECRET,)


def test_with_narration_off_the_outcome_is_still_stated(service):
    table = at_inn(service, narration="off")
    entry = rolled(table, "out with it", WIN).entries[0]
    assert entry.narration == "" and f"You learn: {SECRET}." in entry.lines
    assert answerers(table.say(ANN, "thanks")) == []


def test_a_draft_is_for_the_gm_alone_until_it_is_sent(service):
    table = at_inn(service, narration="draft")
    drafts = [rolled(table, "please", FAIL).entries[0] for _ in range(3)]
    assert all(one.draft for one in drafts) and table.view(GM).drafts == tuple(one.id for one in drafts)
    assert not any(one.draft in table.view(WATCHER).model_dump_json() for one in drafts)
    chat = Chat(table)
    chat.say(GM, "/tell")
    (*_, card) = chat.say(GM, "/tell Bob yawns.")
    chat.press(GM, next(one.id for one in card.buttons if one.label == "Send nothing"))
    assert [one.narration for one in table.log(ANN)[-3:]] == [drafts[0].draft, "Bob yawns.", ""]
    assert table.view(GM).drafts == ()


def test_an_ability_with_no_effects_says_so_before_it_is_paid_for(service):
    ability = {"name": "Read the Room", "kind": "skill", "mp": 5, "about": "Sense the mood."}
    scene = {"system": "fabula", "party": [{"name": "Ann", "abilities": [ability]}], "npcs": [{"name": "Bob"}]}
    table = at_inn(service, scene)
    table.gm.rule_by_hand(GM, "Ann", Amendment(label="skill", answers={"skill": "Read the Room"}))
    assert any("does nothing unless a GM" in note for note in table.view(ANN).proposals[0].notes)


def test_whoever_an_attempt_addressed_answers_the_next_question(service):
    table = at_inn(service)
    table.say(ANN, "nice hat, Dot")
    assert answerers(table.say(ANN, "thanks")) == ["Dot"]
