from importlib.util import find_spec

import pytest

from adjudicator.core.dice import dice_for
from adjudicator.language.layer import Language
from adjudicator.language.ports import Speech
from adjudicator.library import catalogue
from adjudicator.table.play import briefing, hearing
from adjudicator.table.store.records import Settings
from adjudicator.workshop.one_off import Referee

# Only those who train install PyTorch.
collect_ignore = [] if find_spec("torch") else ["test_fitting.py"]


def opening(scene, actor, *house_rules):
    playable = catalogue.load_scene(scene, *house_rules)
    return playable.game, playable.game.start(playable.scene, dice_for(1))[0], actor or playable.scene.party[0].name


@pytest.fixture(scope="session")
def suggest():
    """What `adjudicator suggest --jsonl` answers."""
    referee = Referee()
    return lambda text, **request: referee.suggest({"text": text, **request}).as_json()


@pytest.fixture(scope="session")
def reader():
    """Makes a function that reads lines at the start of a scene."""

    def at(scene, actor=None, *house_rules):
        game, state, actor = opening(scene, actor, *house_rules)
        board = game.board(state, briefing.players_view(state, actor))
        brief = briefing.of_scene(game, state, Settings(), board, actor)

        def read(text, precedents=None, **changes):
            speech = Speech(text=text, brief=brief.but(**changes))
            return hearing.attempt(Language().reader, game, state, speech, precedents).reading

        return read

    return at


@pytest.fixture(scope="session")
def referee():
    """Makes a function that gives the whole ruling on a line at the start of a scene."""

    def at(scene, actor=None):
        game, state, actor = opening(scene, actor)
        return lambda text: Referee().suggest_in(game, state, actor, text, ())

    return at


@pytest.fixture(scope="session")
def at_gate(reader):
    return reader("gate")
