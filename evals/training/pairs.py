"""What the reader of pairs is taught: each phrase that a line bears out, and the likeliest that it does not."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from random import Random

import torch
from torch import Tensor, nn

from adjudicator.language.ports import Person
from adjudicator.language.reading.embedded.layers import PARTS, linear
from adjudicator.language.reading.embedded.pairs import Pair, answering, bearing_out
from adjudicator.language.reading.likeness import sketch
from adjudicator.language.telling.embedded.grammar import in_their_own_words
from adjudicator.language.words import forms_of
from evals.training.batches import UNKNOWN, Row, row_of
from evals.training.encoders import Adapted
from evals.training.examples import Example, examples
from evals.training.lessons import KNOWN, Lesson
from evals.training.student import Marked

_KEPT = (("heard",), ("heard", "scenery"), ("heard", "scenery", "thought"))
_SHARE_OF_GOALS = 0.3  # most lines pursue the goal, so few of those are needed
_WRONG_ANSWERS = 2
_SHUFFLE = 0.06  # of likeness, so that each pass has some other wrong phrases


class PairStudent(nn.Module):
    def __init__(self, encoder: Adapted) -> None:
        super().__init__()
        self.encoder = encoder
        self.classes: dict[str, Sequence[str]] = {}
        # It starts from the published head, made linear.
        published = (encoder.base["classifier.weight"] @ encoder.base["pooler.dense.weight"]).T
        self.weights: dict[str, Tensor] = {
            "match.weight": nn.Parameter(0.3 * published / published.norm()),
            "match.bias": nn.Parameter(torch.zeros(1)),
        }

    def forward(self, rows: Sequence[Row]) -> Iterator[Marked]:
        odds = linear(self.weights, "match", self.encoder.of_pairs([(row.context, row.words) for row in rows]))
        for role in sorted({row.lesson.phrases[0][0] for row in rows}):
            chosen = [at for at, row in enumerate(rows) if row.lesson.phrases[0][0] == role]
            right = torch.tensor([[not used, used] for at in chosen for _, _, used in rows[at].lesson.phrases])
            yield Marked(f"judge.{role}", torch.cat([0 * odds[chosen], odds[chosen]], -1), right)


def uses(lessons: Iterable[Lesson], random: Random) -> Iterator[Row]:
    for lesson in lessons:
        # The split lets some scenery through, so the reader of pairs must know it too.
        if not lesson.phrases or lesson.label == "none" or not (said := _words(lesson, random.choice(_KEPT))):
            continue
        others = [one for one in lesson.phrases if one[0] != "goal"]
        wrong = _likeliest_first([one for one in others if not one[2]], said, random)
        chosen = [one for one in others if one[2]]
        chosen += wrong[:1]
        goals = [one for one in lesson.phrases if one[0] == "goal" and "[[" in lesson.marked]
        chosen += [one for one in goals[:1] if not one[2] or random.random() < _SHARE_OF_GOALS]
        yield from (_row(bearing_out(role, text, said), role, used) for role, text, used in chosen)


def answers(random: Random, held_out: bool) -> Iterator[Row]:
    written = (one for one in examples("scenes") if one.held_out == held_out)
    for scene, conversation in groupby(written, key=lambda one: one.scene):
        assert scene
        npc = Person(name=scene.cast[0].partition(" (")[0]) if scene.cast else Person(name="?")
        known = {number: text for number, kind, text in scene.facts if kind == KNOWN}
        told = before = ""
        for example in conversation if known else ():
            right = [known[number] for number in example.tags.get("uses", "").split(",") if number in known]
            if example.tags.get("act") in ("question", "why", "remark"):
                yield from _answers_to(example, before, right, [*known.values()], npc, random)
            told = right[0] if right else told
            before = told if right else f"{told} {example.text}"


def _answers_to(
    example: Example, before: str, right: list[str], known: list[str], npc: Person, random: Random
) -> Iterator[Row]:
    said = _words(Lesson(example.marked, parts_marked=True), ("heard",))
    _, _, reply = example.context.partition(": ")
    if reply and random.random() < 0.5:
        before = reply.strip('"')
    elif not reply and random.random() < 0.5:
        before = ""
    wrong = [(KNOWN, fact, False) for fact in known if fact not in right]
    wrong = _likeliest_first(wrong, (*said, *forms_of(reply)), random)[:_WRONG_ANSWERS]
    for _, fact, used in (*((KNOWN, fact, True) for fact in right), *wrong):
        yield _row(answering(said, before, in_their_own_words(fact, npc)), KNOWN, used)


def _words(lesson: Lesson, parts: Sequence[str]) -> list[str]:
    row = row_of(lesson)
    return [
        word for word, (part, _, _) in zip(row.words, row.marks, strict=True) if part == UNKNOWN or PARTS[part] in parts
    ]


def _likeliest_first(
    phrases: Sequence[tuple[str, str, bool]], said: Sequence[str], random: Random
) -> list[tuple[str, str, bool]]:
    line = sketch(said)
    return sorted(phrases, key=lambda one: random.gauss(0, _SHUFFLE) - float(line @ sketch(forms_of(one[1]))))


def _row(pair: Pair, role: str, used: bool) -> Row:
    return Row(Lesson("", phrases=((role, "", used),)), pair[1], pair[0], [])
