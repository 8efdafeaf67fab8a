"""A reader in training: an encoder, the layers above it, and how wrong they are on a batch."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from adjudicator.language.encoder import WIDTH
from adjudicator.language.reading.embedded import layers
from evals.training.batches import UNKNOWN, Row
from evals.training.encoders import Adapted, Spelled, padded
from evals.training.meanings import Meanings

_JUDGE_WIDTH = 64
SPEECH_HEADS = {"part": len(layers.PARTS), "addressee": 2, "request": 2}


class Marked(NamedTuple):
    """One head's scores on a batch, and which classes would be right."""

    head: str
    scores: Tensor
    right: Tensor

    def losses(self, temperature: float = 1.0) -> Tensor:
        chances = (self.scores / temperature).log_softmax(-1)
        return -chances.masked_fill(~self.right, -torch.inf).logsumexp(-1)


class Student(nn.Module):
    def __init__(
        self, encoder: Adapted | Spelled, classes: Mapping[str, Sequence[str]], word_heads: Mapping[str, int]
    ) -> None:
        super().__init__()
        self.encoder = encoder
        self.classes, self._word_heads = classes, word_heads
        self._is_pretrained = isinstance(encoder, Adapted)
        self._meanings = Meanings(self._is_pretrained) if "part" in word_heads else None  # the judge works from parts
        width, inner = encoder.width, _JUDGE_WIDTH
        shapes = {name: (width, len(names)) for name, names in classes.items()}
        shapes |= {name: (width, size) for name, size in {**word_heads, "attention": 1}.items()}
        shapes |= {f"judge.{name}": (width, inner) for name in ("word", "offered", "line")}
        shapes |= {"judge.telling": (WIDTH, 1), "judge.sought": (WIDTH, inner), "judge.found": (inner, inner)}
        shapes |= {"judge.alike": (4, inner), "judge.whole": (6, inner)}
        shapes |= {"judge.shown": (inner, 1), "judge.verdict": (inner, 1)}
        shapes |= {} if self._is_pretrained else dict.fromkeys(("near", "far"), (4 * width, width))
        self.weights: dict[str, Tensor] = {"judge.roles": nn.Parameter(0.1 * torch.randn(len(layers.ROLES), inner))}
        for name, (inputs, outputs) in shapes.items():
            # Likeness starts loud, so that the judge leans on it and does not learn the facts by heart.
            spread = 1.0 if name in ("judge.alike", "judge.whole") else 0.1 / inputs**0.5
            self.weights[f"{name}.weight"] = nn.Parameter(spread * torch.randn(inputs, outputs))
            self.weights[f"{name}.bias"] = nn.Parameter(torch.zeros(outputs))
        if not self._meanings:
            self.weights = {name: one for name, one in self.weights.items() if not name.startswith("judge.")}

    def forward(self, rows: Sequence[Row]) -> Iterator[Marked]:
        states = self.encoder([row.words for row in rows], [row.context for row in rows])
        mask = padded([[1.0] * len(row.words) for row in rows], 0.0)
        if not self._is_pretrained:
            states = layers.in_context(torch, self.weights, states, mask)
        states = functional.dropout(states, 0.1, self.training)
        pooled = layers.pooled(torch, self.weights, states, mask)
        for head, names in self.classes.items():
            if taught := [at for at, row in enumerate(rows) if head in row.lesson.answers]:
                right = torch.tensor([[name in rows[at].lesson.answers[head] for name in names] for at in taught])
                yield Marked(head, layers.linear(self.weights, head, pooled[taught]), right)
        for column, (head, size) in enumerate(self._word_heads.items()):
            marks = padded([[mark[column] for mark in row.marks] for row in rows], UNKNOWN)
            if (known := marks != UNKNOWN).any():
                right = functional.one_hot(marks[known], size).bool()
                yield Marked(head, layers.linear(self.weights, head, states[known]), right)
        if asked := [at for at, row in enumerate(rows) if row.lesson.phrases]:
            longest = max(len(rows[at].words) for at in asked)
            yield from self._judged([rows[at] for at in asked], states[asked, :longest], mask[asked, :longest])

    def _judged(self, rows: Sequence[Row], states: Tensor, mask: Tensor) -> Iterator[Marked]:
        assert self._meanings
        asked = [row.lesson.phrases for row in rows]
        most = max(map(len, asked))
        filled = [each[min(at, len(each) - 1)] for each in asked for at in range(most)]
        real = torch.tensor([at < len(each) for each in asked for at in range(most)])
        phrases = self._meanings.of_phrases([text for _, text, _ in filled]).unflatten(0, (-1, most))
        roles = torch.tensor([layers.ROLES.index(role) for role, _, _ in filled])
        heard = layers.linear(self.weights, "part", states).softmax(-1)[..., 0].detach() * mask
        meanings, words = self._meanings.of_lines([row.words for row in rows]), phrases[:, :, 1].abs().amax(-1).sign()
        given = (states, meanings, heard, phrases.transpose(1, 2), words, roles.view(-1, most))
        odds, _ = layers.judged(torch, self.weights, *given)
        scores = torch.stack([0 * odds.flatten(), odds.flatten()], -1)
        right = torch.tensor([[not used, used] for _, _, used in filled])
        for at, role in enumerate(layers.ROLES):
            if (chosen := real & (roles == at)).any():
                yield Marked(f"judge.{role}", scores[chosen], right[chosen])
