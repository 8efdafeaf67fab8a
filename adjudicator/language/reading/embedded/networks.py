"""The trained networks, and what one pass of a network says about some words."""

import os
import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

import numpy as np
from threadpoolctl import ThreadpoolController

from adjudicator.files.bundled import bundled
from adjudicator.language.encoder import Floats, built_on, encoder_problem, unit
from adjudicator.language.pretrained import LARGE, PAIRS, SMALL, Pretrained
from adjudicator.language.reading.embedded import layers
from adjudicator.language.reading.embedded.letters import rows_of
from adjudicator.language.reading.embedded.pairs import PairReader
from adjudicator.language.reading.likeness import vector_of
from adjudicator.language.transformer import Transformer

SETTING = "ADJUDICATOR_ENCODER"

Chances = dict[str, float]


class Network:
    """With no pretrained model, it knows words only by their spelling."""

    def __init__(self, model: Pretrained | None, name: str = "") -> None:
        with np.load(bundled("rules", "reader", f"{name or (model.name if model else 'letters')}.npz")) as stored:
            arrays = dict(stored)
        self.classes: dict[str, list[str]] = {
            name.removesuffix(".classes"): arrays.pop(name).tolist()
            for name in list(arrays)
            if name.endswith(".classes")
        }
        weights = {name: array.astype(np.float32) for name, array in arrays.items()}
        self._transformer = Transformer(model, weights) if model else None
        self.weights = {name: array for name, array in weights.items() if not name.startswith("encoder.")}

    def read(self, forms: Sequence[str], context: Sequence[str] = ()) -> "Pass":
        forms = forms or ("?",)
        if self._transformer:
            return Pass(self, self._transformer.of_words(forms, context)[0])
        vectors = np.array([[self.weights["letters"][list(rows_of(form))].mean(axis=0) for form in forms]])
        return Pass(self, layers.in_context(np, self.weights, vectors, np.ones((1, len(forms)), np.float32))[0])


class Pass:
    def __init__(self, network: Network, states: Floats) -> None:
        self.network, self.states = network, states

    @cached_property
    def pooled(self) -> Floats:
        vector: Floats = layers.pooled(np, self.network.weights, self.states, 1.0)
        return vector

    def chances(self, head: str) -> Chances:
        """Of each of the head's classes. Empty if there is no such head."""
        if head not in self.network.classes:
            return {}
        found = layers.softmax(np, layers.linear(self.network.weights, head, self.pooled))
        return dict(zip(self.network.classes[head], found.tolist(), strict=True))

    def by_word(self, head: str) -> Floats:
        """For each word, the chance of each class."""
        found: Floats = layers.softmax(np, layers.linear(self.network.weights, head, self.states))
        return found

    def of(self, words: range) -> "Pass":
        return Pass(self.network, self.states[words.start : words.stop])


class Networks(NamedTuple):
    reader: Network
    labeller: Network | None = None  # a larger one, for the label and the weapon
    pairs: PairReader | None = None
    problem: str = ""


_loading = threading.Lock()


def networks() -> Networks:
    with _loading:
        return _load()


@cache
def _load() -> Networks:
    if problem := encoder_problem():
        return Networks(Network(None), problem=f"{problem} Until then, lines are read by their words alone, less well.")
    with ThreadPoolExecutor(1) as beside:
        loading = beside.submit(Network, SMALL)
        pairs, no_pairs = built_on(PAIRS, PairReader)
    labeller, no_labeller = _labeller()
    problems = [f"{no_pairs} Until then, facts are matched less well."] if no_pairs else []
    problems += [f"{no_labeller} Until then, the small encoder reads."] if no_labeller else []
    return Networks(loading.result(), labeller, pairs, " ".join(problems))


def _labeller() -> tuple[Network | None, str | None]:
    choice = os.environ.get(SETTING, "").strip().lower() or SMALL.name
    if choice == LARGE.name:
        return built_on(LARGE, lambda: Network(LARGE))
    return None, None if choice == SMALL.name else f"Set {SETTING} to {SMALL.name} or {LARGE.name}."


def one_thread() -> AbstractContextManager[object]:
    """A line's sums are so small that waking other threads for them takes longer than doing them."""
    limited: AbstractContextManager[object] = _blas().limit(limits=1)
    return limited


@cache
def _blas() -> ThreadpoolController:
    return ThreadpoolController().select(user_api="blas")


@lru_cache(maxsize=2048)
def kind_of(head: str, name: str) -> Chances:
    """Roughly the chance that a name, such as a skill's, is of each class. It may be of several."""
    reader = networks().reader
    centre, known, weight = (reader.weights[f"{head}.{key}"] for key in ("centre", "known", "weight"))
    scores = layers.kinship(np, known, unit(vector_of(name) - centre)) @ weight
    return dict(zip(reader.classes[head], scores.tolist(), strict=True))


def likeliest(chances: Chances, least: float = 0.0) -> str | None:
    return max((name for name in chances if chances[name] >= least), key=chances.__getitem__, default=None)


def shares(weights: Chances) -> Chances:
    total = sum(weights.values())
    return {name: weight / total for name, weight in weights.items()}
