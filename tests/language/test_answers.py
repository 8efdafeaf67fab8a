import re
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from adjudicator.core.memory import ATTITUDES, Moment
from adjudicator.core.reading import Act, Occasion
from adjudicator.language import encoder
from adjudicator.language.ports import Person, Said, Talk
from adjudicator.language.reading.embedded import networks
from adjudicator.language.telling.embedded import TEMPLATES
from adjudicator.language.telling.embedded.grammar import in_their_own_words
from adjudicator.language.telling.embedded.voices import Voice, voice_of
from adjudicator.language.wording import lines
from tests.support.stories import BRIEF, DOORMAN, JOLENE

HOST, ENDS, STEWARD, NAME, SINGER = KNOWS = (
    "The Duchess of Marle is hosting the party, for her birthday",
    "The party ends at midnight, with fireworks",
    "The steward checks every guest again at the ballroom stairs",
    "The doorman's name is Tobbin, and he has worked here for nine years",
    "The hired singer has not arrived",
)
ACTS = (*get_args(Act), *get_args(Occasion))


def reply(text="", act="question", **changes):
    given = {"brief": BRIEF, "npc": DOORMAN, "speaker": JOLENE, "text": text, "act": act, "knows": KNOWS}
    return TEMPLATES.reply(Talk(**given | changes))


@pytest.mark.parametrize(
    ("question", "fact"),
    [
        ("Who is hosting tonight?", HOST),
        ("um, when does the party end", ENDS),
        ("Good evening! Will there be fireworks?", ENDS),
        ("I ask the doorman about the steward", STEWARD),
        ("is the entertainment here yet?", SINGER),
        ("Doorman, is it going to rain?", BRIEF.facts[0]),
    ],
)
def test_a_question_is_answered_with_a_fact_word_for_word(question, fact):
    told = reply(question)
    assert (told.text, told.facts) == (f"“{fact}.”", (fact,))


@pytest.mark.parametrize(
    "question",
    [
        "Is the side door unlocked?",
        "How much is a horse?",
        "Are you afraid of anything?",
        "How old is the Duchess?",
        "How many guests are there?",
        "Is the steward married?",
        "Is the cook here yet?",
    ],
)
def test_a_question_that_nothing_answers_gets_no_fact(question):
    assert reply(question).facts == ()


@pytest.mark.parametrize("question", ["What is your name?", "who are you", "How long have you worked here?"])
def test_they_speak_of_themselves_in_the_first_person(question):
    told = reply(question)
    assert (told.text, told.facts) == ("“My name is Tobbin, and I have worked here for nine years.”", (NAME,))


def test_asked_how_they_are_they_tell_what_the_sheet_says_of_it():
    assert reply("how are you getting on?", knows=(ENDS, "He is very homesick")).text == "“I am very homesick.”"


def test_a_debt_on_the_sheet_is_told_by_someone_with_nothing_to_remember():
    debt = "The village owes nine crowns in rent"
    assert reply("what do we owe?", knows=(debt,)).facts == (debt,)


def test_a_fact_is_not_told_again_for_a_question_that_goes_beyond_it():
    assert reply("When does next year's party end?", told=(ENDS,)).facts == ()
    assert reply("When does the party end?", told=(ENDS,)).facts == (ENDS,)


def test_asking_for_a_way_to_the_goal_gets_no_stray_fact():
    brief = BRIEF.but(goals=("Get into the party",))
    assert reply("is there some way that we might get in?", brief=brief).facts == ()


@pytest.mark.parametrize("greeting", ["hi there, what's your name", "Morning! Who are you?"])
def test_a_question_in_a_greeting_is_answered(greeting):
    assert "Doorman" in reply(greeting, "greet", knows=()).text


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        ("Only her seal will do", "Only my seal will do"),
        ("She invited four hundred people and likes six of them", "I invited four hundred people and like six of them"),
        ("Hob is afraid of her sister", "I am afraid of my sister"),
        ("The boat belongs to Old Hob", "The boat belongs to me"),
        ("Hob never carries sheep and goats", "I never carry sheep and goats"),
        ("Hob's daughter lost her ring", "my daughter lost her ring"),
        ("The queen has lost her ring", "The queen has lost her ring"),
        ("Hob Lane is flooded", "Hob Lane is flooded"),
    ],
)
def test_only_what_is_about_them_changes_person(written, spoken):
    assert in_their_own_words(written, Person(name="Old Hob", pronouns="she/her")) == spoken


def test_with_no_fact_for_it_the_name_is_the_sheets():
    assert reply("What's your name?", knows=()).text == "“I'm the Doorman.”"


def test_small_talk_draws_on_what_anyone_can_see():
    assert reply("long night?").text == "“Six hours into a long shift.”"


def test_a_follow_up_is_about_what_was_just_told():
    lawyer, office, bank = knows = (
        "The only lawyer is Ezra Pike",
        "Pike works above the store",
        "The bank is on Elm Street",
    )
    assert reply("Where can I find him?", knows=knows, told=(lawyer,)).facts == (office,)
    assert reply("where is it?", knows=knows, told=(office, bank)).facts == (bank,)
    assert reply("Where can I find him?", told=(STEWARD,)).facts == (STEWARD,)
    assert reply("How old is he?", knows=knows, told=(lawyer,)).facts == ()


@pytest.mark.parametrize(
    ("text", "act"), [("can we go in?", "question"), ("Chilly, isn't it?", "remark"), ("ok", "remark")]
)
def test_words_about_nothing_written_bring_out_no_fact(text, act):
    assert reply(text, act, told=(HOST,)).facts == ()


@pytest.mark.parametrize("question", ["how much is the fare?", "what does the ferry cost", "who is the boat for?"])
def test_a_fact_of_the_kind_asked_for_is_found(question):
    fare, boat = knows = ("The ferry fare is two pennies a head", "The small boat is for the vicar")
    assert reply(question, knows=knows).facts == (boat if "who" in question else fare,)


def test_a_question_asked_twice_is_answered_twice():
    told = reply("when does the party end?", told=(ENDS,))
    assert told.facts == (ENDS,) and told.text.startswith("“As I said")


def test_why_gets_a_written_reason_or_else_an_honest_one():
    shut, reason = knows = ("The bridge is shut", "The bridge was shut because of the flood")
    assert reply("why?", "why", knows=knows, told=(shut,)).facts == (reason,)
    refused = BRIEF.but(conversation=(Said(who="GM", role="gm", text="The Doorman refuses."),))
    assert "haven't convinced me" in reply("Why not?", "why", brief=refused, told=(ENDS,)).text


def test_the_intro_answers_only_what_is_plainly_asked():
    brief = BRIEF.but(intro="You mean to steal the sapphire tonight. You are not on the list.")
    assert reply("Are we on the list?", brief=brief).text == "“You are not on the list.”"
    assert "steal" not in reply("Is the sapphire here?", brief=brief).text


@pytest.mark.parametrize(
    ("attitude", "pronouns"), [*zip(ATTITUDES, ["she/her", "they/them", "they/them", ""], strict=True)]
)
def test_every_act_has_whole_and_varied_replies_that_guess_no_gender(attitude, pronouns):
    for voice in ("", *lines("lines", "manners")) if attitude == "neutral" else ("",):
        npc = DOORMAN.but(attitude=attitude, pronouns=pronouns, voice=voice)
        for act in ACTS:
            told = {reply("Is it far?", act, npc=npc, price="a drink", variant=n).text for n in range(7)}
            assert len(told) > 1
            for text in told:
                assert re.fullmatch(r"“[A-Z][^{}“”]*[.?!]”(?: (?:She|They) [^{}]+\.)?", text), text
                assert not re.search(r"They \w+s\b| [,.]", text)
                assert pronouns or not re.search(r"(?i)\b(?:he|she|him|her|his)\b", text)


def test_attitude_and_manner_change_the_words():
    npcs = [DOORMAN.but(attitude=attitude) for attitude in ATTITUDES] + [DOORMAN.but(voice="gruff, and a bit tired")]
    assert len({reply("hello", "greet", npc=npc).text for npc in npcs}) == len(npcs)


def test_a_line_just_heard_is_not_said_again():
    first = reply("bye", "farewell").text
    brief = BRIEF.but(conversation=(Said(who="Doorman", role="npc", text=first),))
    assert reply("bye", "farewell", brief=brief).text != first


@pytest.mark.parametrize(
    ("written", "voice"),
    [
        ('worried, and calls everyone "boss"', Voice("nervous", tag="boss")),
        ('never cheerful; often says "mark my words"', Voice(saying="mark my words")),
        ('says "we" instead of "I", and calls the ship "old girl"', Voice()),
        ("chews gum", Voice()),
    ],
)
def test_a_voice_gives_only_what_it_plainly_says(written, voice):
    assert voice_of(written) == voice


def test_a_saying_never_answers_a_leading_remark():
    npc = DOORMAN.but(voice='always says "right you are"')
    assert "Right you are." in reply("bye", "farewell", npc=npc).text
    assert "Right you are." not in reply("hello", "greet", npc=npc).text
    assert not any("Right you" in reply("So we can go in.", "remark", npc=npc, variant=n).text for n in range(9))


@pytest.mark.parametrize(("want", "named"), [("A drink", "a drink"), ("to get his boots off", "to get my boots off")])
def test_a_price_is_named_or_declined(want, named):
    assert all(named in reply(act="price", price=want, variant=n).text.lower() for n in range(3))
    assert "nothing I care to ask" in reply(act="price").text


@pytest.mark.parametrize(
    ("moment", "recalled"),
    [
        (Moment(kind="lie", status="believed", text="", words="I say I'm the singer"), "told me you're the singer"),
        (Moment(kind="lie", status="found_out", text="", words="I do the usual"), "You lied to me"),
        (Moment(kind="promise", status="due", text="a drink"), "a drink, and you gave me your word"),
        (Moment(kind="promise", status="kept", text="a drink"), "as good as your word"),
        (Moment(kind="promise", status="broken", text="a drink"), "still waiting"),
        (Moment(kind="lie", status="believed", text="", words="I say I'm a spy", secret=True), "didn't get|try again"),
    ],
)
def test_the_most_telling_thing_is_remembered(moment, recalled):
    npc = DOORMAN.but(remembers=(moment, Moment(kind="attempt", status="failure", text="Jolene asks nicely.")))
    assert re.search(recalled, reply(act="met_again", npc=npc).text)
    assert re.search(recalled, reply("do you remember me?", npc=npc).text)


def test_plain_questions_are_answered_with_no_encoder(monkeypatch):
    monkeypatch.setattr(encoder, "shared_encoder", lambda: None)
    monkeypatch.setattr(networks, "networks", lambda: networks.Networks(networks.Network(None)))
    assert reply("when does the party end?").facts == (ENDS,)
    assert reply("How old is the Duchess?").facts == ()


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.text(max_size=40), st.text(min_size=1, max_size=9), st.text(max_size=20), st.sampled_from(ACTS))
def test_any_words_and_sheet_give_a_reply(text, name, written, act):
    npc = Person(name=name, about=written, voice=written, pronouns=written)
    assert reply(text, act, npc=npc, knows=(f"{name} {written}",), price=written, told=(written,)).text.startswith("“")
