"""Whether a line bears out each of some phrases: uses a fact, draws on a skill, pursues a goal or repeats a truth."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from adjudicator.language.encoder import WIDTH, Floats
from adjudicator.language.prose import stems
from adjudicator.language.reading.embedded import layers
from adjudicator.language.reading.embedded.lines import Line
from adjudicator.language.reading.embedded.networks import networks
from adjudicator.language.reading.embedded.pairs import bearing_out
from adjudicator.language.reading.likeness import phrase

# The judge knows its examples too well, so the untuned encoder has a say too.
_LIKENESS, _USUALLY_ALIKE = 12.0, 0.3
_WORTH_A_LOOK = -4.0  # in log odds
_FIRST_SAY = 0.8


class Verdict(NamedTuple):
    odds: float  # as a logarithm
    shown: Floats  # how far each of the line's words shows it


def verdicts(line: Line, asked: Sequence[tuple[str, str]], most: int) -> list[Verdict]:
    """For each role, from `layers.ROLES`, and its phrase. Only the `most` likeliest are read together with the line."""
    found = [
        verdict._replace(
            odds=verdict.odds + _LIKENESS * (float(line.phrase.vector @ phrase(text).vector) - _USUALLY_ALIKE)
        )
        for verdict, (_, text) in zip(_at_a_glance(line, asked), asked, strict=True)
    ]
    if reader := networks().pairs:
        for place, at in enumerate(sorted(range(len(found)), key=lambda at: -found[at].odds)):
            if place < most and found[at].odds > _WORTH_A_LOOK:
                odds = _FIRST_SAY * found[at].odds + reader.odds(bearing_out(*asked[at], line.phrase.forms))
            else:
                odds = min(found[at].odds, _WORTH_A_LOOK)
            found[at] = found[at]._replace(odds=odds)
    return found


def _at_a_glance(line: Line, asked: Sequence[tuple[str, str]]) -> list[Verdict]:
    if not asked:
        return []
    meanings = [phrase(text).meanings for _, text in asked]
    mask = np.zeros((len(asked), max(one.shape[1] for one in meanings)), dtype=np.float32)
    phrases = np.zeros((2, *mask.shape, WIDTH), dtype=np.float32)
    for at, one in enumerate(meanings):
        phrases[:, at, : one.shape[1]], mask[at, : one.shape[1]] = one, 1
    roles = np.array([layers.ROLES.index(role) for role, _ in asked])
    heard = line.read.by_word("part")[:, layers.PARTS.index("heard")]
    given = (line.read.states, line.phrase.meanings, heard, phrases, mask, roles)
    odds, shown = layers.judged(np, line.read.network.weights, *(one[None] for one in given))
    return [Verdict(float(odds[0, at]), shown[0, at]) for at in range(len(asked))]


def quote_for(line: Line, text: str, verdict: Verdict | None = None) -> str:
    """The clause that names the thing, or else the one that the judge looked at most."""
    named, shown = stems(text), (verdict or _at_a_glance(line, [("facts", text)])[0]).shown
    best = max(line.clauses, key=lambda one: bool(named & stems(line.quote(one))) + shown[one.start : one.stop].sum())
    return line.quote(best)
