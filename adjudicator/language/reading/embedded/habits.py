"""What a GM's rulings do to a line: a paraphrase follows its ruling, and any other leans the way this GM leans."""

from bisect import bisect
from functools import lru_cache
from itertools import accumulate

import numpy as np

from adjudicator.core.reading import Precedent
from adjudicator.language.encoder import Floats, unit
from adjudicator.language.reading.embedded.lines import Line
from adjudicator.language.reading.embedded.networks import Chances, shares
from adjudicator.language.reading.likeness import readable, readable_words, vector_of
from adjudicator.language.reading.precedents import Precedents

_SAME_SUBJECT, _SAME_WORDS, _READ_ALIKE = 0.7, 0.7, 0.2
_MOST_LEARNED = 120  # the latest rulings are the ones that sway other lines; any of them can be followed
_MOST_CHARACTERS = 18_000  # of those rulings, since a table's first line waits while they are read
_PENALTY, _SWAY = 2.0, 6.0
_MANNER = 0.5  # how a line is meant, beside what it is about


def followed(game: str, line: Line, precedents: Precedents) -> Precedent | None:
    """A ruling binds only a line that says all that it says, says no more, and could have been read the same way."""
    own = line.read.chances(f"{game}.label")
    for item, wording in precedents.alike(line.phrase):
        if line.phrase.vector @ vector_of(wording) < _SAME_SUBJECT:
            break
        alike = line.phrase.meanings[0] @ readable(wording).meanings[0].T
        theirs = _as_read(game, wording)[1]
        agreed = sum(min(own[label], theirs[label]) for label in own) if own else 1.0
        if min(alike.max(axis=0).mean(), alike.max(axis=1).mean()) >= _SAME_WORDS and agreed >= _READ_ALIKE:
            return item
    return None


def swayed(game: str, line: Line, chances: Chances, precedents: Precedents) -> Chances:
    if len(precedents.standing) < 2:
        return chances
    leanings = _features(line) @ _corrections(game, tuple(chances), precedents)
    return shares({label: chances[label] * float(np.exp(by)) for label, by in zip(chances, leanings, strict=True)})


@lru_cache(maxsize=32)
def _corrections(game: str, labels: tuple[str, ...], precedents: Precedents) -> Floats:
    """A ridge regression from a line's features to how far this GM's label was from the network's."""
    latest = precedents.standing[:_MOST_LEARNED]
    rulings = latest[: bisect(list(accumulate(len(item.text) for item in latest)), _MOST_CHARACTERS)]
    read = [_as_read(game, item.text) for item in rulings]
    rows = np.array([features for features, _ in read])
    misses = [
        [(item.label == label) - chances.get(label, 1 / len(labels)) for label in labels]
        for item, (_, chances) in zip(rulings, read, strict=True)
    ]
    weights: Floats = _SWAY * rows.T @ np.linalg.solve(rows @ rows.T + _PENALTY * np.eye(len(rows)), np.array(misses))
    return weights


@lru_cache(maxsize=4096)
def _as_read(game: str, text: str) -> tuple[Floats, Chances]:
    line = Line(text, tuple(readable_words(text)))
    return _features(line), line.read.chances(f"{game}.label")


def _features(line: Line) -> Floats:
    return np.concatenate([_MANNER * unit(line.read.pooled), line.phrase.vector])
