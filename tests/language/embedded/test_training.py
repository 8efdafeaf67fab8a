from dataclasses import replace
from random import Random

import pytest

from adjudicator.core.errors import BadInput
from adjudicator.language.reading.embedded.layers import PARTS
from adjudicator.language.reading.embedded.networks import networks
from evals.training.batches import batches, row_of
from evals.training.examples import read_examples
from evals.training.lessons import Lesson, classes_of, spoken
from evals.training.variations import Variations


def test_marks_become_a_part_for_each_word():
    row = row_of(Lesson("{S}Rain falls{/} <Tom> [[open up]] {W}+2{/}", parts_marked=True, spans_marked=True))
    assert [(word, PARTS[part], to, asked) for word, (part, to, asked) in zip(row.words, row.marks, strict=True)] == [
        ("rain", "scenery", 0, 0),
        ("falls", "scenery", 0, 0),
        ("tom", "heard", 1, 0),
        ("open", "heard", 0, 1),
        ("up", "heard", 0, 1),
        ("+", "wheedling", 0, 0),
        ("2", "wheedling", 0, 0),
    ]


def test_the_weights_have_every_class_that_the_examples_teach():
    assert classes_of(spoken()).items() <= networks().reader.classes.items()


def test_what_is_held_out_is_never_trained_on():
    lessons = [replace(one, answers={"held": ("out",)}) if one.held_out else one for one in spoken()]
    rows = map(row_of, Variations(lessons, 0).one_pass()[::9])
    taught = [row.lesson for batch in batches(rows, Random(0), None, 600) for row in batch]
    assert any(one.held_out for one in lessons)
    assert taught and not any("held" in one.answers for one in taught)


def test_a_malformed_example_is_named_by_its_line(tmp_path):
    path = tmp_path / "mine.txt"
    path.write_text("bluff | I lie\n\nI forgot the label\n")
    with pytest.raises(BadInput, match=r"mine\.txt, line 3"):
        list(read_examples(path))
