"""The encoders in PyTorch: a frozen pretrained one with low-rank adapters, and one that knows only spelling."""

from collections.abc import Sequence
from typing import Any

import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from adjudicator.language.pretrained import Pieces, Pretrained
from adjudicator.language.reading.embedded.letters import ROWS, rows_of

ATTENTION_HEADS = 12
EPSILON = 1e-5
PROJECTIONS = (
    "attention.self.query",
    "attention.self.key",
    "attention.self.value",
    "attention.output.dense",
    "intermediate.dense",
    "output.dense",
)

Lines = Sequence[Sequence[str]]

_WORDS = "embeddings.word_embeddings.weight"
_DROPOUT = 0.1


def padded(rows: Sequence[Sequence[Any]], filler: Any = 0) -> Tensor:
    longest = max(map(len, rows))
    return torch.tensor([[*row, *[filler] * (longest - len(row))] for row in rows])


class _Rounded(torch.autograd.Function):
    """A frozen matrix times its inputs, in bytes both ways. That is twice as fast, and is how it is served."""

    @staticmethod
    def forward(context: Any, inputs: Tensor, forwards: Any, backwards: Any) -> Tensor:
        context.backwards = backwards
        return _times(inputs, forwards)

    @staticmethod
    def backward(context: Any, gradients: Tensor) -> tuple[Tensor, None, None]:
        return _times(gradients, context.backwards), None, None


def _packed(matrix: Tensor) -> Any:
    scales, zeros = matrix.abs().amax(1) / 127, torch.zeros(len(matrix), dtype=torch.long)
    return torch.ops.quantized.linear_prepack(torch.quantize_per_channel(matrix, scales, zeros, 0, torch.qint8), None)


def _times(rows: Tensor, packed: Any) -> Tensor:
    loudness = rows.abs().amax(-1, keepdim=True).clamp(min=1e-20)
    return torch.ops.quantized.linear_dynamic(rows / loudness, packed, True).mul_(loudness)


class Adapted(nn.Module):
    def __init__(self, model: Pretrained, rank: int, frozen_layers: int = 0) -> None:
        super().__init__()
        weights, tokenizer = model.files()
        self.model, self.pieces = model, Pieces(tokenizer)
        self.base = {name.removeprefix(model.prefix): tensor for name, tensor in load_file(weights).items()}
        self.layers = sum(name.endswith("query.weight") for name in self.base)
        self.width = self.base["embeddings.LayerNorm.bias"].shape[0]
        self.adapters: dict[str, Tensor] = {}
        self._packed: dict[str, tuple[Any, Any]] = {}
        for layer in range(self.layers):
            for name in (f"encoder.layer.{layer}.{projection}" for projection in PROJECTIONS):
                outputs, inputs = (matrix := self.base[f"{name}.weight"]).shape
                self._packed[name] = _packed(matrix), _packed(matrix.T.contiguous())
                if rank and layer >= frozen_layers:
                    self.adapters[f"{name}.down"] = nn.Parameter(torch.randn(rank, inputs) / inputs**0.5)
                    self.adapters[f"{name}.up"] = nn.Parameter(torch.zeros(outputs, rank))

    def forward(self, lines: Lines, contexts: Lines) -> Tensor:
        """Each word's state in its context: the mean over its tokens."""
        ids, lengths, means = self._cut(lines, contexts)
        return means @ self._of_tokens(ids, lengths)

    def in_context_and_alone(self, lines: Lines) -> Tensor:
        """As `Transformer.of_words` gives them."""
        ids, lengths, means = self._cut(lines, [()] * len(lines))
        return means[:, None] @ torch.stack([self._of_tokens(ids, lengths), self.base[_WORDS][ids]], 1)

    def of_pairs(self, pairs: Sequence[tuple[Sequence[str], Sequence[str]]]) -> Tensor:
        """One state for each two texts."""
        cut = [self.pieces.of_words(second, first) for first, second in pairs]
        lengths, second_texts = torch.tensor([(len(ids), bounds[0]) for ids, bounds in cut]).T
        return self._of_tokens(padded([ids for ids, _ in cut]), lengths, second_texts)[:, 0]

    def _cut(self, lines: Lines, contexts: Lines) -> tuple[Tensor, Tensor, Tensor]:
        """The tokens, how many each line has, and a matrix that averages each word's."""
        cut = [self.pieces.of_words(*pair) for pair in zip(lines, contexts, strict=True)]
        ids, bounds = padded([ids for ids, _ in cut]), padded([bounds for _, bounds in cut])[..., None]
        places = torch.arange(ids.shape[1])
        means = functional.normalize(((places >= bounds[:, :-1]) & (places < bounds[:, 1:])).float(), p=1, dim=-1)
        return ids, torch.tensor([len(ids) for ids, _ in cut]), means

    def _of_tokens(self, ids: Tensor, lengths: Tensor, second_texts: Tensor | None = None) -> Tensor:
        places = torch.arange(ids.shape[1])
        kinds = 0 * ids if second_texts is None else (places >= second_texts[:, None]).long()
        states = self.base[_WORDS][ids] + self.base["embeddings.token_type_embeddings.weight"][kinds]
        states = states + self.base["embeddings.position_embeddings.weight"][places + self.model.first_position]
        states, real = self._normed("embeddings", states), (places < lengths[:, None])[:, None, None]
        for layer in range(self.layers):
            states = self._layer(f"encoder.layer.{layer}", states, real)
        return states

    def _layer(self, name: str, states: Tensor, real: Tensor) -> Tensor:
        query, key, value = (
            self._projected(f"{name}.{part}", states).unflatten(-1, (ATTENTION_HEADS, -1)).transpose(1, 2)
            for part in PROJECTIONS[:3]
        )
        mixed = functional.scaled_dot_product_attention(query, key, value, real).transpose(1, 2).flatten(2)
        states = self._added(f"{name}.attention.output", states, mixed)
        inner = functional.gelu(self._projected(f"{name}.intermediate.dense", states))
        return self._added(f"{name}.output", states, inner)

    def _added(self, name: str, states: Tensor, found: Tensor) -> Tensor:
        change = functional.dropout(self._projected(f"{name}.dense", found), _DROPOUT, self.training)
        return self._normed(name, states + change)

    def _projected(self, name: str, inputs: Tensor) -> Tensor:
        outputs = _Rounded.apply(inputs, *self._packed[name]) + self.base[f"{name}.bias"]
        if f"{name}.up" not in self.adapters:
            return outputs
        narrow = inputs.flatten(0, 1) @ self.adapters[f"{name}.down"].T
        return torch.addmm(outputs.flatten(0, 1), narrow, self.adapters[f"{name}.up"].T).view(outputs.shape)

    def _normed(self, name: str, states: Tensor) -> Tensor:
        scale, shift = self.base[f"{name}.LayerNorm.weight"], self.base[f"{name}.LayerNorm.bias"]
        return functional.layer_norm(states, (self.width,), scale, shift, EPSILON)


class Spelled(nn.Module):
    width, pieces = 48, None

    def __init__(self) -> None:
        super().__init__()
        self.adapters: dict[str, Tensor] = {"letters": nn.Parameter(0.1 * torch.randn(ROWS, self.width))}

    def forward(self, lines: Lines, contexts: Lines) -> Tensor:
        rows = [rows_of(word) for line in lines for word in line]
        starts = torch.tensor([0, *map(len, rows[:-1])]).cumsum(0)
        flat = torch.tensor([row for word in rows for row in word])
        vectors = functional.embedding_bag(flat, self.adapters["letters"], starts, mode="mean")
        by_line = pad_sequence(list(vectors.split([len(line) for line in lines])), batch_first=True)
        return functional.dropout(by_line, 0.3, self.training)
