"""Work must grow in step with the input. It is counted in tokens through the encoders, and never timed."""

from functools import partial

import pytest

from adjudicator.core.reading import Precedent
from adjudicator.files.documents import Document
from adjudicator.language.reading import likeness
from adjudicator.language.reading.precedents import Precedents
from adjudicator.language.telling.llm.checking import faults_by_rule
from adjudicator.language.transformer import Transformer
from tests.support.stories import story


@pytest.fixture
def passes(monkeypatch):
    """The length of each pass of an encoder."""
    lengths, real = [], Transformer.of_tokens
    monkeypatch.setattr(Transformer, "of_tokens", lambda self, ids: lengths.append(len(ids)) or real(self, ids))
    return lengths


@pytest.mark.parametrize("padding", [" ", ".", "\n"])
def test_padding_is_never_read(at_gate, passes, padding):
    assert at_gate(f"I{padding * 3990}bribe").label == "persuade"
    assert max(passes) < 50


def test_a_long_line_is_read_in_windows(at_gate, passes):
    at_gate("I plead with him to let us in. " * 125)
    assert len(passes) > 2 and 50 < max(passes) <= 500


@pytest.mark.parametrize("filling", ["a,b;", "ﷺ ", "qxzjvk "])
def test_a_line_of_far_more_tokens_than_speech_is_read_at_its_ends(at_gate, passes, filling):
    at_gate("I ask him nicely")
    passes.clear()
    at_gate(("I plead with him to let us in, since it is cold. " * 100)[:4000])
    ordinary = sum(passes)
    at_gate((filling * 4000)[:4000])
    assert sum(passes) - ordinary < 3 * ordinary


def test_few_of_many_facts_are_encoded_and_the_right_one_is_among_them(reader, passes):
    def npc(number):
        return {"name": f"Clerk {number}", "wants": [f"form {number} {page} stamped" for page in range(20)]}

    npcs = [{"name": "Bo", "wants": ["a bottle of brandy"]}, *map(npc, range(30))]
    reading = reader({"party": [{"name": "Ana"}], "npcs": npcs})("I offer Bo some brandy if he lets us in")
    assert "wants:Bo:a bottle of brandy" in [use.id for use in reading.uses]
    assert len(passes) < 80


def test_few_of_many_secrets_are_encoded_and_one_that_is_paraphrased_is_among_them(passes):
    secrets = [f"He owes {number} geese to a cousin" for number in range(300)]
    prose = "He confesses that he has been stealing wine from the cellar."
    faults = partial(faults_by_rule, prose, story())
    assert "leaks" not in dict(faults(secrets))
    assert len(passes) < 150
    assert "leaks" in dict(faults([*secrets, "He pilfers bottles from the wine store"]))


def test_few_of_many_examples_are_encoded(reader, passes):
    factors = {
        f"rite {number}": {
            "about": "a rite",
            "value": 1,
            "examples": [f"I chant verse {number} {n}" for n in range(25)],
        }
        for number in range(99)
    }
    factors["song"] = {"about": "sings", "value": 1, "examples": ["I sing him a lullaby"]}
    reading = reader("gate", None, Document("house", {"factors": factors}))("I softly sing him a lullaby")
    assert "tactic:song" in [use.id for use in reading.uses]
    assert len(passes) < 80


def test_few_of_many_precedents_are_encoded(at_gate, passes):
    rulings = [Precedent(text="I slowly polish my glasses and look at him", label="charm")]
    rulings += [Precedent(text=f"I count {number} sheep", label="none") for number in range(3000)]
    assert at_gate("I polish my glasses slowly and look at her", Precedents(rulings)).precedent == rulings[0]
    assert len(passes) < 300


def test_few_of_many_long_precedents_are_learned_from(at_gate, passes):
    rulings = [Precedent(text=f"I count {number} sheep, " * 200, label="none") for number in range(200)]
    at_gate("I ask him nicely", Precedents(rulings))
    assert sum(passes) < 20_000


def test_a_long_list_is_not_worked_through_again_when_other_texts_have_filled_the_cache(at_gate):
    rulings = Precedents([Precedent(text=f"I count {number} goats", label="none") for number in range(1500)])
    at_gate("I ask him nicely", rulings)
    likeness._sketch_of.cache_clear()
    at_gate("I ask him rudely", rulings)
    assert likeness._sketch_of.cache_info().misses < 500
