"""What each example teaches: the right answers of each head, the parts of its text, and the phrases that it uses."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from evals.training.examples import Example, examples

GAMES = ("fudge", "fabula")
KNOWN = "knows"  # the kind of fact that answers a question
# The head for each tag of an attempt, and what a missing tag means in a file that always gives it.
_USUAL = {"tactic": "none", "aim": "act", "cost": "minor", "story": "plausible", "principles": "no"}
_CHOICES = ("weapon", "status", "skill", "item")


@dataclass(frozen=True)
class Lesson:
    marked: str
    answers: dict[str, tuple[str, ...]] = field(default_factory=dict)  # by head; any of several may be right
    phrases: tuple[tuple[str, str, bool], ...] = ()  # role, text, and whether the line bears it out
    context: str = ""
    parts_marked: bool = False
    spans_marked: bool = False  # who is addressed, and what is asked
    held_out: bool = False
    often: float = 0.5  # times in a pass. A line in a scene teaches more heads than one alone

    @property
    def label(self) -> str:
        return next((self.answers[f"{game}.label"][0] for game in GAMES if f"{game}.label" in self.answers), "")


def spoken() -> list[Lesson]:
    plain = [_plain(game, example) for game in GAMES for example in examples(game)]
    uses = [_use(example) for pattern in ("uses*", "skills*", "truths*") for example in examples("facts", pattern)]
    return [*map(_in_scene, examples("scenes")), *plain, *uses, *_foreign()]


def _foreign() -> Iterator[Lesson]:
    for example in examples("names", "foreign"):
        yield from (Lesson(line.strip(), {"language": (example.label,)}, often=2) for line in example.marked.split(";"))


def for_labels(lessons: Iterable[Lesson]) -> list[Lesson]:
    """Only what bears on the label and the weapon."""
    return [
        Lesson(one.marked, answers, context=one.context, held_out=one.held_out, often=one.often)
        for one in lessons
        if (answers := {head: right for head, right in one.answers.items() if head.endswith((".label", ".weapon"))})
    ]


def classes_of(lessons: Iterable[Lesson]) -> dict[str, list[str]]:
    found: dict[str, set[str]] = defaultdict(set)
    for lesson in lessons:
        for head, answers in lesson.answers.items():
            found[head].update(answers)
    return {head: sorted(found[head]) for head in sorted(found)}


def _in_scene(example: Example) -> Lesson:
    assert example.scene
    scene, tags, label = example.scene, example.tags, example.label
    answers = _labelled(scene.game, example)
    used = tags.get("uses", "").split(",")
    phrases = [(kind, text, number in used) for number, kind, text in scene.facts if kind != KNOWN]
    if label == "none":
        answers |= {key: (tags[key],) for key in ("kind", "act") if key in tags}
        if tags.get("kind") != "action":  # an action may be a move in one game and nothing in another
            answers |= {f"{game}.label": (label,) for game in GAMES}
    else:
        answers |= {"tactic": (tags.get("tactic", "none"),), "adds": ("yes" if "adds" in tags else "no",)}
    if label != "none" and scene.game == "fudge":
        phrases.append(("goal", scene.goal, "ask" not in tags))
        answers["fudge.aim"] = (
            (tags["aim"],) if "aim" in tags else ("act",) if "[[" in example.marked else ("act", "feel")
        )
        answers |= {"fudge.cost": (tags["cost"],)} if "cost" in tags else {}
        answers |= {"fudge.story": (tags.get("story", "plausible"),)} if label == "bluff" else {}
    often = 1.5 if "hard" in example.source else 0.3 if "answers" in example.source else 1
    return Lesson(example.marked, answers, tuple(phrases), _said(example), True, True, example.held_out, often)


def _plain(game: str, example: Example) -> Lesson:
    answers = _labelled(game, example)
    if example.source.startswith("stakes"):
        tags = (
            _USUAL | ({"aim": "feel"} if example.label == "charm" and "cost" not in example.tags else {}) | example.tags
        )
        skipped = {"story"} if example.label != "bluff" else set()
        skipped |= {"cost", "principles"} if tags["aim"] == "feel" else set()
        answers |= {key if key == "tactic" else f"{game}.{key}": (tags[key],) for key in _USUAL.keys() - skipped}
    all_heard = example.label != "none" and not {"*", "("} & set(example.text)
    return Lesson(example.text, answers, (), _said(example), all_heard, held_out=example.held_out)


def _use(example: Example) -> Lesson:
    answers: dict[str, tuple[str, ...]] = {
        f"{game}.label": (example.tags[game],) for game in GAMES if game in example.tags
    }
    phrase = (example.tags["kind"], example.context, example.label == "used")
    return Lesson(example.text, answers, (phrase,), parts_marked=phrase[2], held_out=example.held_out)


def _labelled(game: str, example: Example) -> dict[str, tuple[str, ...]]:
    chosen = {f"{game}.{key}": (example.tags[key],) for key in _CHOICES if key in example.tags}
    return {f"{game}.label": (example.label,), "language": ("english",), **chosen}


def _said(example: Example) -> str:
    who, _, words = example.context.partition(": ")
    return "" if who in ("Player", "Speaker") else words
