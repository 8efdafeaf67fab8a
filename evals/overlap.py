"""Finds training examples that nearly repeat an eval case. It gives places and no words, to keep the two apart."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from adjudicator.core.models import Location
from adjudicator.core.text import fold
from adjudicator.files.bundled import bundled
from adjudicator.files.documents import Document, read_document
from evals import casebook
from evals.scenebook import SCENES, scene_cases
from evals.suites.talk import CONVERSATIONS, conversations

TRAINING = Path(__file__).parent / "training"

_SPEECH_KEYS = ("text", "terse", "eloquent", "bare", "wheedled", "dialect")
# Two lines are near-duplicates if this share of all their three-letter runs is in both, or if they share a passage.
_ALIKE = 0.6
_PASSAGE_WORDS = 8
_BANDS = 16
_STOCK_PHRASE_WORDS = 4  # everyone says "why not?" and "thanks for your help"


@dataclass(frozen=True)
class Example:
    text: str
    place: str
    path: Path | None = None  # set where the example is a whole line, which can be deleted
    line: int = 0


def case_speech() -> list[Example]:
    """Every line that a bundled case gives to a mapper."""
    in_scenes = [
        Example(text, case.place)
        for folder in sorted(SCENES.iterdir())
        for case in scene_cases(folder.name)
        for text in case["says"]
    ]
    in_talk = [
        Example(line["say"], case.place)
        for folder in sorted(CONVERSATIONS.iterdir())
        for case in conversations(folder.name)
        for line in (*case["conversation"], *case["sweet_talk"], *case["attempts"])
        if len(line["say"].split()) > _STOCK_PHRASE_WORDS
    ]
    in_files = [
        Example(text, case.place)
        for path in sorted(casebook.FOLDER.glob("*.jsonl"))
        for case in casebook.bundled_cases(path.stem)
        if "narration" not in case.row
        for text in (*map(case.row.get, _SPEECH_KEYS), *case.row.get("phrasings", {}).values())
        if text
    ]
    return [*in_scenes, *in_talk, *in_files]


def training_speech(folder: Path = TRAINING) -> list[Example]:
    return [
        Example(line.split("|")[1], f"{path}, line {number}", path, number)
        for path in sorted(folder.rglob("*.txt"))
        for number, line in enumerate(path.read_text("utf-8").split("\n"), 1)
        if "|" in line and path.parent.name != "notes"
    ]


def rules_speech(folder: Path | None = None) -> list[Example]:
    documents = map(read_document, sorted((folder or bundled("rules")).rglob("*.yaml")))
    return [example for document in documents for example in _examples_in(document, document.data, ())]


def _examples_in(document: Document, data: Any, location: Location) -> Iterator[Example]:
    if isinstance(data, Mapping | list):
        for key, value in data.items() if isinstance(data, Mapping) else enumerate(data):
            yield from _examples_in(document, value, (*location, key))
    elif isinstance(data, str) and "examples" in location[-2:]:
        yield Example(data, document.where(location))


def near_duplicates(examples: Sequence[Example], cases: Sequence[Example]) -> dict[Example, Example]:
    """Each example that is too like a case, with one such case."""
    from sklearn.feature_extraction.text import CountVectorizer

    def features(analyzer: Any) -> tuple[Any, Any]:
        rows = CountVectorizer(analyzer=analyzer, binary=True, dtype=np.float32).fit_transform(texts)
        return rows[: len(examples)], rows[len(examples) :]

    texts = [fold(one.text) for one in (*examples, *cases)]
    ours, theirs = features(_passages)
    pairs = [*zip(*(ours @ theirs.T).nonzero(), strict=True), *_alike(*features(_letter_runs))]
    return {examples[example]: cases[case] for example, case in sorted(pairs)}


def _alike(ours: Any, theirs: Any) -> Iterator[tuple[int, int]]:
    """Of two sparse matrices' rows. Only those of about one size can be alike, so only they are compared."""
    our_sizes, their_sizes = ours.getnnz(axis=1), theirs.getnnz(axis=1)
    for rows in np.array_split(np.argsort(our_sizes), min(len(our_sizes), _BANDS)):
        sizes = our_sizes[rows]
        near = np.flatnonzero((their_sizes >= _ALIKE * sizes[0]) & (_ALIKE * their_sizes <= sizes[-1]))
        shared = ours[rows] @ theirs[near].T.toarray(order="C")
        example, case = np.nonzero(shared >= _ALIKE * (sizes[:, None] + their_sizes[near] - shared))
        yield from zip(rows[example], near[case], strict=True)


def _letter_runs(text: str) -> list[str]:
    return [f" {text} "[at : at + 3] for at in range(len(text))]


def _passages(text: str) -> list[str]:
    """A line shorter than a passage is its own."""
    words = text.split()
    return [" ".join(words[at : at + _PASSAGE_WORDS]) for at in range(max(len(words) - _PASSAGE_WORDS + 1, 1))]


def prune(examples: Sequence[Example]) -> None:
    """Deletes those that are lines of a training file."""
    for path in {example.path for example in examples if example.path}:
        doomed = {example.line for example in examples if example.path == path}
        lines = enumerate(path.read_text("utf-8").split("\n"), 1)
        path.write_text("\n".join(line for number, line in lines if number not in doomed), "utf-8")
