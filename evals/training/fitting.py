"""Trains one reader, calibrates it on the held-out examples, and writes its weights."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from math import ceil
from pathlib import Path
from random import Random
from time import monotonic
from typing import Any, NamedTuple
from zlib import crc32

import numpy as np
import torch

from adjudicator.language.pretrained import LARGE, PAIRS, SMALL, Pretrained
from adjudicator.language.reading.embedded.letters import spelled
from adjudicator.language.reading.likeness import vector_of
from adjudicator.language.words import forms_of
from evals.training import names, notes, pairs
from evals.training.batches import Row, batches, row_of
from evals.training.encoders import Adapted, Spelled
from evals.training.graphs import write_graph
from evals.training.lessons import classes_of, for_labels, spoken
from evals.training.student import SPEECH_HEADS, Marked, Student
from evals.training.variations import Variations

Learner = Student | pairs.PairStudent


class Course(NamedTuple):
    classes: Mapping[str, Sequence[str]]
    word_heads: Mapping[str, int]
    one_pass: Callable[[], Iterable[Row]]
    held_out: list[Row]


def _speech(seed: int, labels_only: bool = False) -> Course:
    lessons, taught = spoken(), for_labels if labels_only else list
    variations = Variations(lessons, seed)
    return Course(
        classes_of(taught(lessons)),
        {} if labels_only else SPEECH_HEADS,
        lambda: map(row_of, taught(variations.one_pass())),
        [row_of(one) for one in taught(lessons) if one.held_out],
    )


def _labels(seed: int) -> Course:
    """The small reader does the rest."""
    return _speech(seed, labels_only=True)


def _pairs(seed: int) -> Course:
    lessons, random = spoken(), Random(seed)
    variations = Variations(lessons, seed)
    held_out = [*pairs.uses((one for one in lessons if one.held_out), random), *pairs.answers(random, held_out=True)]
    return Course(
        {}, {}, lambda: [*pairs.uses(variations.one_pass(1), random), *pairs.answers(random, held_out=False)], held_out
    )


def _notes(seed: int) -> Course:
    written, random = notes.notes(), Random(seed)
    held_out = [row for note in written if note.held_out for row in notes.rows_of(note.marked)]
    return Course({}, notes.HEADS, lambda: notes.varied([one for one in written if not one.held_out], random), held_out)


class Recipe(NamedTuple):
    course: Callable[[int], Course]
    model: Pretrained | None
    passes: float
    rate: float  # of the encoder
    rank: int = 0
    frozen_layers: int = 0
    tokens: int = 900  # in a batch


RECIPES = {
    "small": Recipe(_speech, SMALL, passes=6, rate=8e-4, rank=32),
    "pairs": Recipe(_pairs, PAIRS, passes=2.5, rate=8e-4, rank=16),
    "large": Recipe(_labels, LARGE, passes=2.5, rate=4e-4, rank=16, frozen_layers=3),
    "letters": Recipe(_speech, None, passes=5, rate=2e-2, tokens=600),
    "notes": Recipe(_notes, SMALL, passes=6, rate=1.5e-3, rank=16, tokens=600),
    "notes-letters": Recipe(_notes, None, passes=12, rate=2e-2, tokens=600),
}

_HEADS_RATE = 0.03
_WARM_UP = 60  # steps
_SMOOTHING = 0.04
_CAUTION = 1.35  # on a label's temperature, since real speech is harder than the examples that are held out
# A word is one of many in its line, and most heads matter less than the label.
_WEIGHTS = {"label": 1.0, "weapon": 0.7, "use": 0.7, "part": 0.06, "addressee": 0.12, "request": 0.05}
_WEIGHTS |= {"note": 0.15, "opens": 0.1, "side": 0.2}
_JUDGE_WEIGHT, _OTHER_WEIGHT = 0.7, 0.4


def train(name: str, folder: Path, passes: float | None = None, resume: Path | None = None) -> None:
    seed = crc32(resume.read_bytes()) if resume else 0
    torch.manual_seed(seed)
    folder.mkdir(parents=True, exist_ok=True)
    recipe, random = RECIPES[name], Random(seed)
    course = recipe.course(seed)
    passes = recipe.passes if passes is None else passes
    encoder = Adapted(recipe.model, recipe.rank, recipe.frozen_layers) if recipe.model else Spelled()
    student = _student(encoder, course)
    if resume:
        _restore(student, resume)
    unfinished = folder / f"{name}.partial.npz"

    rounds = [batches(course.one_pass(), random, encoder.pieces, recipe.tokens) for _ in range(ceil(passes))]
    steps = [batch for each in rounds for batch in each][: int(passes * sum(map(len, rounds[:1])))]
    _descend(student, steps, recipe, unfinished)
    if isinstance(encoder, Adapted):
        write_graph(encoder, folder / f"{encoder.model.name}.onnx")

    arrays = _arrays(student, _examine(student, batches(course.held_out, random, encoder.pieces, recipe.tokens)))
    for head in names.HEADS if recipe.course is _speech else ():
        arrays |= names.fitted(head, vector_of if recipe.model else lambda text: spelled(forms_of(text)))
    np.savez(folder / f"{name}.npz", **arrays)
    unfinished.unlink(missing_ok=True)


def _student(encoder: Adapted | Spelled, course: Course) -> Learner:
    if isinstance(encoder, Adapted) and encoder.model is PAIRS:
        return pairs.PairStudent(encoder)
    return Student(encoder, course.classes, course.word_heads)


def _descend(student: Learner, steps: Sequence[Sequence[Row]], recipe: Recipe, unfinished: Path) -> None:
    """A layer with fewer inputs learns faster."""
    groups = [{"params": [*student.encoder.adapters.values()], "lr": recipe.rate}]
    groups += [{"params": [one], "lr": _HEADS_RATE / max(len(one), 4) ** 0.5} for one in student.weights.values()]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / _WARM_UP, 1.0, 1.3 * (1 - step / max(len(steps), 1)))
    )
    started, recent = monotonic(), []
    for step, batch in enumerate(steps, 1):
        optimiser.zero_grad()
        loss = torch.stack([_loss(marked) for marked in student(batch)]).sum()
        loss.backward()
        torch.nn.utils.clip_grad_norm_([*student.encoder.adapters.values(), *student.weights.values()], 25.0)
        optimiser.step()
        schedule.step()
        recent.append(loss.item() / len(batch))
        if step % 100 == 0:
            print(f"{step} of {len(steps)}: loss {np.mean(recent[-100:]):.3f}, {monotonic() - started:.0f} s")
            np.savez(unfinished, **_arrays(student, {}))


def _loss(marked: Marked) -> torch.Tensor:
    if marked.head.startswith("judge."):
        return _JUDGE_WEIGHT * marked.losses().sum()
    smoothed = marked.losses() - _SMOOTHING * marked.scores.log_softmax(-1).mean(-1) * marked.head.endswith("label")
    return _WEIGHTS.get(marked.head.rpartition(".")[2], _OTHER_WEIGHT) * smoothed.sum()


@torch.no_grad()
def _examine(student: Learner, held_out: Sequence[Sequence[Row]]) -> dict[str, float]:
    """Prints how each head does, and gives the temperature at which its chances are most honest."""
    student.eval()
    by_head = defaultdict(list)
    for batch in held_out:
        for marked in student(batch):
            by_head[marked.head].append(marked)
    temperatures = {}
    for head, each in sorted(by_head.items()):
        whole = Marked(head, torch.cat([one.scores for one in each]), torch.cat([one.right for one in each]))
        right = whole.right.gather(1, whole.scores.argmax(-1, keepdim=True)).float()
        losses = {tenths / 10: float(whole.losses(tenths / 10).mean()) for tenths in range(8, 21)}
        temperatures[head] = min(losses, key=losses.__getitem__) * (_CAUTION if head.endswith("label") else 1)
        constant = whole.right.float().mean(0).max()
        print(f"{head}: {right.mean():.1%} of {len(right)} (a constant answer gets {constant:.1%})")
    return temperatures


@torch.no_grad()
def _restore(student: Learner, path: Path) -> None:
    with np.load(path) as saved:
        for name, tensor in (student.encoder.adapters | student.weights).items():
            if name in saved and saved[name].shape == tensor.shape:
                tensor.copy_(torch.from_numpy(saved[name]))


def _arrays(student: Learner, temperatures: dict[str, float]) -> dict[str, Any]:
    tensors = {name: tensor.detach() for name, tensor in (student.encoder.adapters | student.weights).items()}
    arrays: dict[str, Any] = {}
    for name, tensor in tensors.items():
        arrays[name] = (tensor / temperatures.get(name.rpartition(".")[0], 1.0)).half().numpy()
    return arrays | {f"{head}.classes": np.array(classes) for head, classes in student.classes.items()}
