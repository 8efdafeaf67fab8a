"""How like one text is to others, by the untuned encoder, or by spelling when there is none."""

from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from adjudicator.language.encoder import WIDTH, Encoder, Floats, shared_encoder, unit
from adjudicator.language.reading.embedded.letters import spelled, spellings
from adjudicator.language.words import Word, forms_of, words_of

LONGEST_PHRASE = 24  # words

_MOST_ENCODED = 32
_LONGEST_SKETCH = 64
_MANY = 1000
_MOST_TOKENS = 1400  # the longest line allowed has about 1,000, in ordinary English


def readable_words(text: str) -> list[Word]:
    """Text that breaks into far more tokens than any speech does is read only at its two ends."""
    words, encoder = words_of(text), shared_encoder()
    tokens = np.cumsum([len(encoder.pieces.of_word(word.form)) if encoder else 1 for word in words])
    if not words or tokens[-1] <= _MOST_TOKENS:
        return words
    half = _MOST_TOKENS // 2
    return [word for word, so_far in zip(words, tokens, strict=True) if so_far <= half or tokens[-1] - so_far < half]


def likest(text: str, texts: Sequence[str], most: int) -> list[int]:
    """The places, in order, of the `most` that are nearest to the text. Of a long list, only some are encoded."""
    if len(texts) <= most:
        return list(range(len(texts)))
    said = _latest(text)
    places = said.shortlist(texts, max(most, _MOST_ENCODED))
    return sorted(sorted(places, key=lambda at: -float(said.vector @ phrase(texts[at]).vector))[:most])


def readable(text: str) -> "Phrase":
    return Phrase([word.form for word in readable_words(text)])


# A prompt is drafted several times over before it fits.
_latest = lru_cache(maxsize=2)(readable)


class Phrase:
    def __init__(self, forms: Sequence[str]) -> None:
        self.forms = tuple(forms) or ("?",)

    @cached_property
    def meanings(self) -> Floats:
        """Unit vectors: each word in its context, and then each word alone."""
        encoder = shared_encoder()
        return unit(encoder.of_words(self.forms)) if encoder else spellings(self.forms)

    @cached_property
    def vector(self) -> Floats:
        return unit(self.meanings[0].mean(axis=0)) if shared_encoder() else sketch(self.forms)

    def shortlist(self, texts: Sequence[str], most: int = _MOST_ENCODED) -> list[int]:
        """The places, in order, of the texts that are worth a pass of the encoder."""
        if len(texts) <= most:
            return list(range(len(texts)))
        sketches = (_kept_sketches(tuple(texts)) if len(texts) > _MANY else _sketches(texts)).astype(np.float32)
        near = sketches @ sketch(self.forms) + (sketches @ self.meanings[1].T).max(axis=1)
        return sorted(np.argsort(-near, kind="stable")[:most].tolist())

    def closeness(self, sayings: Mapping[str, Sequence[str]]) -> dict[str, float]:
        """For each name, how near this comes to the nearest of its sayings, from 0 to 1."""
        pairs = [(name, text) for name, texts in sayings.items() for text in texts if text]
        near = dict.fromkeys(sayings, 0.0)
        for at in self.shortlist([text for _, text in pairs]):
            name, text = pairs[at]
            near[name] = max(near[name], float(self.vector @ vector_of(text)))
        return near


@lru_cache(maxsize=512)
def phrase(text: str) -> Phrase:
    """The start of something that comes up turn after turn, such as a fact."""
    return Phrase(forms_of(text)[:LONGEST_PHRASE])


@lru_cache(maxsize=4096)
def vector_of(text: str) -> Floats:
    return readable(text).vector


def sketch(forms: Sequence[str]) -> Floats:
    """A rough meaning, from the words alone."""
    if not (forms := forms[:_LONGEST_SKETCH]):
        return np.zeros(WIDTH, dtype=np.float32)
    if encoder := shared_encoder():
        return unit(np.sum([_alone(encoder, form) for form in forms], axis=0))
    return spelled(forms)


@lru_cache(maxsize=4096)
def _alone(encoder: Encoder, form: str) -> Floats:
    vector: Floats = encoder.alone(encoder.pieces.of_word(form)).sum(axis=0)
    return vector


def _sketches(texts: Sequence[str]) -> NDArray[np.float16]:
    return np.array([_sketch_of(text) for text in texts])


# One table's long lists would otherwise push each other out of the cache below, at every line.
_kept_sketches = lru_cache(maxsize=8)(_sketches)


@lru_cache(maxsize=16384)
def _sketch_of(text: str) -> NDArray[np.float16]:
    return sketch(forms_of(text)).astype(np.float16)
