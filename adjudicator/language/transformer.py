"""A pretrained encoder through ONNX Runtime, with our adapters merged into its weights."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from adjudicator.files.bundled import bundled
from adjudicator.language.pretrained import Pieces, Pretrained

Floats = NDArray[np.float32]

_LEVELS = 63  # weights are rounded to seven bits, as eight overflow on some processors
_TABLES = tuple(f"embeddings.{name}_embeddings.weight" for name in ("word", "position", "token_type"))
_WINDOW = 128  # words. Attention grows as the square, so a longer line is read in several windows
_MOST_TOKENS = 500
_KEPT_ROWS = 2048


class Transformer:
    def __init__(self, model: Pretrained, adapters: Mapping[str, Floats] | None = None) -> None:
        import onnxruntime
        from safetensors import safe_open

        onnxruntime.disable_telemetry_events()  # for a program that loaded it before it imported us
        weights, tokenizer = model.files()
        self.pieces = Pieces(tokenizer)
        given: dict[str, Any] = {}
        with safe_open(weights, "numpy") as stored:
            places, kinds = (stored.get_tensor(model.prefix + name) for name in _TABLES[1:])
            self._places = places[model.first_position :] + kinds[0]
            self._second_text = kinds[-1] - kinds[0]
            for full_name in stored.keys():  # noqa: SIM118
                if (name := full_name.removeprefix(model.prefix)).startswith(("encoder.", "embeddings.LayerNorm")):
                    given |= _merged(name, stored.get_tensor(full_name), adapters or {})
        # This table is most of the file, and play needs few of its rows.
        mapped: Any = safe_open(weights, "numpy")
        rows = mapped.get_slice(model.prefix + _TABLES[0])
        self._row = lru_cache(maxsize=_KEPT_ROWS)(lambda token: rows[token : token + 1])
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # a line is too little work to share, and a server reads several at once
        options.log_severity_level = 3
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL  # it is written fused
        options.add_external_initializers([*given], [*map(onnxruntime.OrtValue.ortvalue_from_numpy, given.values())])
        graph = bundled("rules", "reader", f"{model.name}.onnx").read_bytes()
        self._session = onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])

    def alone(self, ids: Sequence[int]) -> Floats:
        """Each token's embedding, which takes no pass of the encoder."""
        return np.concatenate([self._row(token) for token in ids])

    def of_tokens(self, ids: Sequence[int]) -> Floats:
        """Each token's state in its context."""
        return self._run(self.alone(ids))

    def of_pair(self, first: Sequence[str], second: Sequence[str]) -> Floats:
        """One state for two texts that are read together."""
        ids, bounds = self.pieces.of_words(second, first)
        embedded = self.alone(ids[:_MOST_TOKENS])
        embedded[bounds[0] :] += self._second_text
        state: Floats = self._run(embedded)[0]
        return state

    def of_words(self, words: Sequence[str], context: Sequence[str] = ()) -> Floats:
        """Each word's state in its context, and then its embedding alone: each the mean over its tokens."""
        ids, bounds = self.pieces.of_words(words, context)
        if len(words) > _WINDOW or len(ids) > _MOST_TOKENS:
            half = len(words) // 2
            return np.concatenate([self.of_words(words[:half], context), self.of_words(words[half:])], axis=1)
        tokens = np.stack([self.of_tokens(ids), self.alone(ids)])[:, :-1]
        sums = np.add.reduceat(tokens, bounds[:-1], axis=1)
        means: Floats = (sums / np.diff(bounds)[:, None]).astype(np.float32)
        return means

    def _run(self, embedded: Floats) -> Floats:
        states: Floats = self._session.run(None, {"embedded": (embedded + self._places[: len(embedded)])[None]})[0][0]
        return states


def _merged(name: str, tensor: Floats, adapters: Mapping[str, Floats]) -> dict[str, Any]:
    """A matrix gets its adapter, and is then rounded."""
    if tensor.ndim == 1:
        return {name: tensor}
    layer = name.removesuffix(".weight")
    if f"{layer}.up" in adapters:
        tensor = tensor + adapters[f"{layer}.up"] @ adapters[f"{layer}.down"]
    scales = np.abs(tensor).max(axis=1) / _LEVELS
    rounded = np.rint(tensor / scales[:, None]).astype(np.int8)
    return {name: np.ascontiguousarray(rounded.T), f"{layer}.scales": scales}
