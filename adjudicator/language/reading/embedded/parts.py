"""Splits a post into what does the persuading, and its scenery, thought, table talk, wheedling and second attempt."""

from itertools import dropwhile
from typing import NamedTuple

import numpy as np

from adjudicator.language.encoder import Floats
from adjudicator.language.reading.embedded.layers import PARTS
from adjudicator.language.reading.embedded.lines import Line, runs

_CHANGE_COST = 3.0  # in log odds, so that a doubtful word stays with its neighbours
_SECOND_FAVOURED = 1.2  # a second attempt is checked by its label, and rejoins the first if it fails
_NEARBY = 3  # words. A second attempt begins with a clause, if one begins this near
_THENS = ("and", "then", "after", "that", "afterwards", "next", ",", ".", ";")


class Post(NamedTuple):
    whole: Line
    parts: list[str]  # of each word

    def only(self, *parts: str) -> Line:
        return self.whole.only(word for word, part in zip(self.whole.words, self.parts, strict=True) if part in parts)

    def text_of(self, *parts: str) -> str:
        found = runs([part in parts for part in self.parts])
        return " ".join(self.whole.quote(words) for wanted, words in found if wanted)

    def sequel(self) -> Line:
        """From where a second attempt begins, to the end."""
        if "second" not in self.parts:
            return self.whole.only(())
        first = self.parts.index("second")
        starts = (clause.start for clause in self.whole.clauses[1:] if abs(clause.start - first) <= _NEARBY)
        words = self.whole.words[min(starts, key=lambda start: abs(start - first), default=first) :]
        return self.whole.only(dropwhile(lambda word: word.form in _THENS, words))


def split(whole: Line) -> Post:
    scores = np.log(whole.read.by_word("part") + 1e-9)
    scores[:, PARTS.index("second")] += _SECOND_FAVOURED
    parts = [PARTS[at] for at in likeliest_path(scores, _CHANGE_COST)][: len(whole.words)]
    for part, words in runs(tuple(parts)):
        if part == "heard" and len(words) < len(parts) and not any(whole.words[at].form[0].isalnum() for at in words):
            parts[words.start : words.stop] = ["scenery"] * len(words)  # a stray bracket or asterisk
    return Post(whole, parts)


def likeliest_path(scores: Floats, change_cost: float) -> list[int]:
    """Viterbi's algorithm, with one cost for any change of part."""
    totals = scores.copy()
    for at in range(1, len(scores)):
        totals[at] += np.maximum(totals[at - 1], totals[at - 1].max() - change_cost)
    path = [int(totals[-1].argmax())]
    for before in totals[-2::-1]:
        path.append(path[-1] if before[path[-1]] >= before.max() - change_cost else int(before.argmax()))
    return path[::-1]
