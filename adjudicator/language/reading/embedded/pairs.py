"""A network that reads a line and a phrase together. It is surer than the judge, but takes a pass for each phrase."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from adjudicator.files.bundled import bundled
from adjudicator.language.pretrained import PAIRS
from adjudicator.language.reading.likeness import LONGEST_PHRASE
from adjudicator.language.transformer import Transformer
from adjudicator.language.words import forms_of

Pair = tuple[tuple[str, ...], tuple[str, ...]]  # what is sought, and where it is sought

# The encoder was published to match searches with passages, so each role is put as a search.
_SEARCHES = {
    "wants": "offer",
    "fears": "threat of",
    "dislikes": "annoy with",
    "gear": "use",
    "facts": "because",
    "skill": "skill in",
    "goal": "ask to",
    "truth": "claim that",
}
_LONGEST_LINE = 96  # words


def bearing_out(role: str, text: str, said: Sequence[str]) -> Pair:
    return forms_of(f"{_SEARCHES[role]} {text}")[:LONGEST_PHRASE], _ends(said)


def answering(question: Sequence[str], before: str, fact: str) -> Pair:
    """`before` is what a "he" or an "it" in the question may lead back to."""
    lead = (*forms_of(before)[-LONGEST_PHRASE:], "|") if before else ()
    return (*lead, *_ends(question)), _ends(forms_of(fact))


def _ends(words: Sequence[str]) -> tuple[str, ...]:
    half = _LONGEST_LINE // 2
    return tuple(words) if len(words) <= _LONGEST_LINE else (*words[:half], *words[-half:])


class PairReader:
    def __init__(self) -> None:
        with np.load(bundled("rules", "reader", f"{PAIRS.name}.npz")) as stored:
            weights = {name: array.astype(np.float32) for name, array in stored.items()}
        self._transformer = Transformer(PAIRS, weights)
        self._weight, self._bias = weights["match.weight"][:, 0], weights["match.bias"][0]
        self.odds = lru_cache(maxsize=1024)(self._odds)

    def _odds(self, pair: Pair) -> float:
        """As a logarithm."""
        return float(self._transformer.of_pair(*pair) @ self._weight + self._bias)
