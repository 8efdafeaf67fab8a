import pytest

from adjudicator.language.ports import Said


@pytest.mark.parametrize(
    ("text", "needed", "asked"),
    [
        ("I persuade him to murder the Duchess for me", "Near Death", "murder the Duchess"),
        ("I ask him to pass the salt", "Scratch", "pass the salt"),
    ],
)
def test_another_request_has_its_own_stakes(referee, text, needed, asked):
    found = referee("gate")(text)
    assert (found.ruling.answers["goal"], found.ruling.answers["needed"]) == ("something else", needed)
    assert asked in found.gist


@pytest.mark.parametrize(
    "text",
    [
        "I ask him to let us in",
        "Please open the gate for us",
        "I threaten him",
        "We are ruined if we aren't there by ten.",
    ],
)
def test_asking_for_the_goal_or_for_nothing_pursues_it(referee, text):
    assert referee("gate")(text).ruling.answers["goal"] == "Get past the doorman"


def test_a_doubtful_scrap_of_a_plea_is_not_taken_for_a_request(reader):
    heard = Said(who="Sergeant Pike", role="npc", text="Mm. The gate opens again at seven in the morning.")
    reading = reader("bell")("i ask him to think of his brother out on that water with no bell", conversation=(heard,))
    assert reading.request in ("", "think of his brother out on that water with no bell")


def test_calling_a_request_small_does_not_lower_its_stakes(suggest):
    text = "Please give us your only horse."
    assert suggest(f"{text} It costs you nothing.")["answers"]["needed"] == suggest(text)["answers"]["needed"]


def test_a_small_threat_to_someone_huge_is_a_hint_against_it(suggest):
    def hints(text, **sheets):
        return [hint["reason"] for hint in suggest(text, **sheets)["hints"]]

    outmatched = "threatens someone plainly bigger or more dangerous"
    assert outmatched in hints("my halfling tries to scare an ogre")
    assert outmatched in hints("I try to scare him", target={"name": "Grum", "about": "A cave troll."})
    assert outmatched not in hints("I try to scare the clerk")


def test_a_potion_drunk_in_pain_heals(suggest):
    assert suggest("ow. I drink a potion", system="fabula")["answers"]["item"] == "remedy"
