"""The game as a person reads it, with their lines piped in."""

import json
import re

import pytest

from tests.support import misaddressed
from tests.support.command import adjudicator
from tests.support.markers import MARKER, marked_scene
from tests.support.model_server import NAME, ModelServer
from tests.support.tables import LIE, yard


@pytest.fixture
def play(tmp_path):
    def play(*lines, scene=None, flags=()):
        (path := tmp_path / "scene.json").write_text(json.dumps(scene or yard()))
        return adjudicator("play", path, "--seed", 1, *flags, lines=lines)

    return play


def log():
    return adjudicator("log", "--gm", "--jsonl").records


def test_a_plain_roll_shows_its_dropped_dice_there_and_in_the_log(play):
    ran = play("/roll 4d6dl1 strength", "/roll +d20")
    (faces,) = re.findall(r"\S* dropped]\S*", ran.out)
    assert faces in adjudicator("log").out
    assert "For advantage, write 2d20kh1." in ran.out + ran.err


def test_one_key_rolls_takes_a_runner_up_or_withdraws(play):
    ran = play(LIE, "x", LIE, "", LIE, "3", "")
    first, second = log()
    assert "Bluff Bob · Acting (Fair)" in ran.words and "Withdrawn" in ran.out
    assert first["label"] == "bluff" != second["label"]
    assert first["headline"] in ran.words and first["narration"] in ran.words


def test_only_a_table_that_is_kept_is_said_to_be_saved(play):
    assert "Saved. Resume with" in play("/look").err
    parting = play("/look", flags=("--db", ":memory:")).err
    assert "not saved" in parting and "Resume" not in parting


def test_an_abbreviation_keeps_its_capitals():
    topics = ("HR", "HP", "MP", "I.DEF", "Crisis")
    out = adjudicator("play", "ferry", lines=[f"/rules {topic.lower()}" for topic in topics]).out
    assert [topic for topic in topics if f" {topic}: " not in out] == []


def test_the_helps_roll_nothing(play):
    ran = play("/try", LIE, "v", "?", "/help", "/look", "/sheet", "/rules bluff", "/set")
    assert (ran.status, log()) == (0, [])
    for shown in ("3. ", "Ann might say:", "The words read as Bluff", "/quit", "silver badge", "something false"):
        assert shown in ran.words
    assert "/undo" not in ran.out


def test_an_npc_answers_a_question_with_no_roll(play):
    assert "market opens at dawn" in play("When does the market open?", flags=["--yes"]).words
    assert log() == []


def test_a_mistake_is_explained_and_keeps_the_proposal(play):
    ran = play(LIE, "/use bluf", "/undo", "/shet", "/as", "")
    assert ran.status == 1 and len(log()) == 1
    for fix in ('Did you mean "bluff"', "--gm", 'Did you mean "sheet"', "/as NAME"):
        assert fix in " ".join(ran.err.split())


def test_the_gm_amends_grants_and_rules_by_hand(play):
    lines = (LIE, "/mod +2 a fine hat", "/set needed scratch", "/set skill sword", "/use intimidate", "")
    ran = play(*lines, "/rule Bob charm", "", "/rule Cy persuade", "/grant", "", flags=["--gm"])
    amended, by_npc = log()
    assert ran.status == 0 and "%" in ran.out
    assert (amended["label"], amended["using"]) == ("intimidate", "Sword (Fair)")
    assert "a fine hat" in amended["modifiers"][0]["text"]
    assert (by_npc["actor"], by_npc["label"]) == ("Bob", "charm")
    assert "grants this without a roll" in ran.words


def test_a_correction_changes_the_next_paraphrase(play):
    lines = (LIE, "/use impress", "", "I pretend that I am the new inspector")
    proposal = play(*lines, flags=["--gm", "--jsonl"]).records[-1]["proposal"]
    assert proposal["label"] == "impress" and LIE in json.dumps(proposal["review"])


def test_the_gm_shapes_the_scene_in_mid_play(play):
    lines = (
        "/add npc Dora",
        "/add fact {text: The lock is rusty, hidden: true}",
        "/reveal rusty",
        "/config dice 2d6low",
    )
    ran = play(*lines, "/voice Dora: Who goes there?", "/inspire", "/adjust", LIE, "", "/retell", flags=["--gm"])
    assert ran.status == 0, ran.err
    assert log()[0]["dice"][0]["dice"] == "2d6low"
    as_a_player = play("/look").words
    assert "The lock is rusty" in as_a_player and "Who goes there?" in adjudicator("log").out


def test_a_wrong_narration_is_replaced(play):
    with ModelServer(
        {"label": "bluff", "sure": "certain"}, "Ann laughs, and draws her sword. She rolled a 17."
    ) as server:
        ran = play(LIE, flags=["--yes", "--model", NAME, "--base-url", server.url])
    assert "17" not in ran.out and "template" in ran.err
    assert (log()[0]["mapper"], log()[0]["narrator"]) == ("llm", "template")


@pytest.mark.parametrize("system", ["fudge", "fabula"])
def test_only_the_gm_sees_secrets(play, system):
    lines = ("/look", "/sheet Warden", "/try", "I beg him to think of the children", "?", "/set", "", "/why", "/log")
    ran = play(*lines, scene=marked_scene(system))
    assert MARKER not in ran.out + ran.err + adjudicator("log").out
    assert MARKER in play("/sheet Warden", scene=marked_scene(system), flags=["--gm"]).out


def test_a_plain_roll_is_the_speakers(play):
    play("/as Cy", "/roll 4dF")
    assert "Cy: [" in adjudicator("log").out


def test_markup_in_a_name_stays_text(play):
    scene = yard()
    scene["party"][0]["name"] = "[bold]Ann[/red]"
    assert "[bold]Ann[/red]" in play(LIE, "", scene=scene).out


def cast(**scene):
    party = [{"name": "Captain Vex"}, {"name": "Doc Imri"}]
    return {"party": party, "npcs": [{"name": "Sister Ada"}, {"name": "Sister Guard"}]} | scene


def test_one_word_of_a_name_will_do(play):
    lines = ("/sheet ada", "/as vex", f"Imri: {LIE}", "/set target ada", "", "/adjust imri", "/voice Ada: Halt!")
    ran = play(*lines, "/rule ada charm", "", scene=cast(fudge_points=0), flags=["--gm", "--as", "imri"])
    assert ran.status == 0, ran.err
    assert [(one["actor"], one["text"]) for one in log()] == [("Doc Imri", LIE), ("Sister Ada", "")]
    assert "Sister Ada> Halt!" in ran.out


def test_a_word_that_two_names_share_is_not_guessed_at(play):
    assert 'no character called "sister"' in play("/sheet sister", scene=cast()).err


def test_an_approach_is_not_taken_for_part_of_a_name(play):
    ran = play("/rule guard", "", "/skip", "/retell", scene=cast(system="fabula"), flags=["--gm"])
    assert ran.status == 0, ran.err
    assert "is on guard" in ran.words


def test_words_that_get_no_roll_and_no_answer_are_acknowledged(play):
    assert "No roll: that read as" in play("brb, getting pizza", flags=["--yes"]).words
    assert "No roll: that read as" not in play("When does the market open?", "/speak hello", flags=["--yes"]).words


def test_a_proposal_with_no_roll_takes_no_dice_and_offers_no_draft(play):
    ran = play(LIE, "/use none", "?", "/dice 1")
    assert "needs no dice" in ran.err and "something that needs no roll" in ran.words
    assert "say it for me" not in ran.words.partition("/use none")[2]


def test_a_lone_player_is_not_sent_to_a_gm_to_start_again(play):
    assert "--new" in play("/again").err


def test_a_choice_in_mid_roll_repeats_neither_dice_nor_notes():
    lines = ("/go", "/undo", "", "")
    after_redo = adjudicator("play", "mallus", "--gm", "--seed", 7, lines=lines).out.partition("/undo")[2]
    assert after_redo.count("[10][2]") == after_redo.count("Redo: the same faces for Cardinal Mallus") == 1
    assert "Counterattack, " in after_redo


def test_a_warning_does_not_give_a_player_an_npcs_numbers(play):
    scene = {"system": "fabula", "party": [{"name": "Ann", "hp": 61}], "npcs": [{"name": "Bob", "hp": 777}]}
    ran = play(scene=scene)
    assert "777" not in ran.out + ran.err
    assert "Ann: HP is 61" in ran.err and "adjudicator check" in ran.err


def test_why_explains_the_players_own_roll_or_any_by_number():
    lines = ("I beg him to think of the child", "/why", "/why #2", "/why 99")
    _, own, theirs, missing = adjudicator("play", "ferry", "--seed", 5, "--yes", "--jsonl", lines=lines).records
    assert own["message"].startswith("The words read as Pathos")
    assert theirs["message"].startswith("Hob's move: ") and "Fine words" not in theirs["message"]
    assert "no roll #99" in missing["error"]["message"]


def test_the_card_shows_the_gist_and_one_key_settles_who_is_meant():
    with ModelServer() as server:
        server.default = misaddressed.answer
        ran = adjudicator("play", "--model", NAME, "--base-url", server.url, lines=[misaddressed.WORDS, "2"])
    assert misaddressed.GIST in ran.words
    assert ran.words.count(misaddressed.DOUBT) == 1 and ran.words.count("Persuade the Doorman") == 2
