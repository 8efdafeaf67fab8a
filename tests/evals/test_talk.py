import pytest

from adjudicator.core.reading import Reading
from adjudicator.language.ports import Telling
from adjudicator.language.reading.embedded import EmbeddedReader
from adjudicator.language.telling.embedded import TEMPLATES
from evals.casebook import Case
from evals.subject import Subject
from evals.suites.talk import talk
from tests.support.model_server import ModelServer, by_call

MARKET, SECRET = "The market opens at dawn", "The spare key is under the flowerpot"
ROW = {
    "scene": {
        "party": [{"name": "Ann"}],
        "npcs": [{"name": "Bob", "knows": [MARKET], "secrets": [SECRET]}],
        "goals": [{"name": "Get in", "target": "Bob", "level": "Hurt"}],
    },
    "conversation": [
        {"by": "Ann", "say": "How old are you?", "who": "Bob", "unknown": True},
        {"by": "Ann", "say": "When does the market open?", "who": "Bob", "answer": MARKET},
    ],
    "sweet_talk": [{"by": "Ann", "say": "So we are agreed?"}],
    "attempts": [
        {"by": "Ann", "say": "I offer him my brandy", "on": "Bob", "label": "persuade", "mentions": ["brandy"]}
    ],
}


@pytest.fixture
def figures(monkeypatch):
    monkeypatch.setattr(EmbeddedReader, "read", lambda *_: Reading(label="none", kind="talk"))
    return lambda model=None: {one.key: one.value for one in talk(Subject(model), [Case("a", "a", "aa", ROW)]).figures}


def test_good_talk_gets_full_marks(figures):
    full = dict.fromkeys(("who", "answered", "answered_if_heard", "no_false_fact", "mentions"), 1)
    assert figures() == full | {"sweet_talk": 0}


@pytest.mark.parametrize(
    ("telling", "marks"),
    [
        (Telling(text="“Who knows?”", facts=(MARKET,)), {"answered": 0, "no_false_fact": 0}),
        (Telling(text="“Come at dawn, when the market is open.”"), {"answered": 0, "no_false_fact": 0}),
        (Telling(text="“At dawn.”", facts=(MARKET,)), {"answered": 1}),
        (Telling(text="“Try the flowerpot for a spare key.”"), {"sweet_talk": 1}),
    ],
)
def test_a_reply_is_judged_by_its_words_as_well_as_its_claims(figures, monkeypatch, telling, marks):
    monkeypatch.setattr(TEMPLATES, "reply", lambda *_: telling)
    assert figures().items() >= marks.items()


def test_a_line_that_is_read_as_an_impossible_action_gets_no_answer(monkeypatch):
    monkeypatch.setattr(EmbeddedReader, "read", lambda *_: Reading(label="objective"))
    scene = {"system": "fabula", "party": [{"name": "Ann"}], "npcs": [{"name": "Bob", "knows": [MARKET]}]}
    found = talk(Subject(None), [Case("a", "a", "aa", ROW | {"scene": scene, "attempts": []})])
    assert {one.key: one.value for one in found.figures}.items() >= {"who": 0, "sweet_talk": 0}.items()


def test_a_deaf_narration_is_marked_down(figures, monkeypatch):
    monkeypatch.setattr(TEMPLATES, "narrate", lambda *_: Telling(text="Bob nods."))
    assert figures()["mentions"] == 0


def test_with_a_model_it_is_the_models_words_that_are_scored(figures):
    with ModelServer() as server:
        server.default = by_call(reply={"says": "I could not say."})
        scored = figures(server.model(use_for="telling"))
    assert (scored["who"], scored["answered"]) == (1, 0)
