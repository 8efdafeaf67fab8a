"""Against a real server, named by ADJUDICATOR_TEST_BASE_URL and ADJUDICATOR_TEST_MODEL.

These check the protocol and not the answers, so the smallest model will do.
"""

import os

import pytest

from adjudicator.core.model_settings import Model
from adjudicator.language.layer import Language
from tests.support.stories import opening_menu, speech, story

URL, NAME = os.environ.get("ADJUDICATOR_TEST_BASE_URL"), os.environ.get("ADJUDICATOR_TEST_MODEL")

HOW = "set ADJUDICATOR_TEST_BASE_URL and ADJUDICATOR_TEST_MODEL to a live model server and its model"
pytestmark = [pytest.mark.live_model, pytest.mark.skipif(not (URL and NAME), reason=HOW)]


@pytest.fixture
def language():
    return Language(Model(name=NAME, base_url=URL, timeout=300))


def test_the_set_up_is_sound(language):
    assert [finding for finding in language.diagnose()[1:] if not finding[1]] == []


# A short form: a tiny model fills every field, which takes minutes on a small machine.
def test_the_model_gives_the_reading_within_the_prompt_budget(language):
    folder, menu = opening_menu("gate")
    short = menu.but(questions=menu.questions[:1], levers=(), hints={})
    reading = language.reader.read(folder, short, speech("um, I ask him to hear us out", "gate"))
    assert (reading.mapper, reading.notices) == ("llm", ())
    assert 0 < language.usage.prompt_tokens / language.usage.calls < 3000


def test_narration_and_its_check_are_two_calls_and_it_is_used_or_replaced_with_a_notice(language):
    telling = language.teller.narrate(story(effect="He steps aside."), [])
    assert "he steps aside" in telling.text.lower()
    assert (telling.by == "template") == bool(telling.notices)
    assert language.usage.calls <= 2
    assert language.usage.completion_tokens > 0
