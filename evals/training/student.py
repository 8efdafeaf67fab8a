"""A reader in training: an encoder, the layers above it, and how wrong they are on a batch."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from adjudicator.language.encoder import WIDTH, unit
from adjudicator.language.pretrained import SMALL
from adjudicator.language.reading.embedded import layers
from adjudicator.language.reading.embedded.letters import spellings
from adjudicator.language.reading.likeness import LONGEST_PHRASE
from adjudicator.language.transformer import Transformer
from adjudicator.language.words import forms_of
from evals.training.batches import UNKNOWN, Row
from evals.training.encoders import Adapted, Lines, Spelled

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
        self._plain = Transformer(SMALL) if isinstance(encoder, Adapted) else None
        self._meanings = cache(self._meanings_of)
        width, inner = encoder.width, _JUDGE_WIDTH
        shapes = {name: (width, len(names)) for name, names in classes.items()}
        shapes |= {name: (width, size) for name, size in {**word_heads, "attention": 1}.items()}
        shapes |= {f"judge.{name}": (width, inner) for name in ("word", "offered", "line")}
        shapes |= {"judge.telling": (WIDTH, 1), "judge.sought": (WIDTH, inner), "judge.found": (inner, inner)}
        shapes |= {"judge.alike": (4, inner), "judge.whole": (6, inner)}
        shapes |= {"judge.shown": (inner, 1), "judge.verdict": (inner, 1)}
        shapes |= {} if self._plain else dict.fromkeys(("near", "far"), (4 * width, width))
        self.weights: dict[str, Tensor] = {"judge.roles": nn.Parameter(0.1 * torch.randn(len(layers.ROLES), inner))}
        for name, (inputs, outputs) in shapes.items():
            # Likeness starts loud, so that the judge leans on it and does not learn the facts by heart.
            spread = 1.0 if name in ("judge.alike", "judge.whole") else 0.1 / inputs**0.5
            self.weights[f"{name}.weight"] = nn.Parameter(spread * torch.randn(inputs, outputs))
            self.weights[f"{name}.bias"] = nn.Parameter(torch.zeros(outputs))
        if "part" not in word_heads:  # the judge works from the parts
            self.weights = {name: one for name, one in self.weights.items() if not name.startswith("judge.")}

    def forward(self, rows: Sequence[Row]) -> Iterator[Marked]:
        states = self.encoder([row.words for row in rows], [row.context for row in rows])
        mask = pad_sequence([torch.ones(len(row.words)) for row in rows], batch_first=True)
        if not self._plain:
            states = layers.in_context(torch, self.weights, states, mask)
        states = functional.dropout(states, 0.1, self.training)
        pooled = layers.pooled(torch, self.weights, states, mask)
        for head, names in self.classes.items():
            if taught := [at for at, row in enumerate(rows) if head in row.lesson.answers]:
                right = torch.tensor([[name in rows[at].lesson.answers[head] for name in names] for at in taught])
                yield Marked(head, layers.linear(self.weights, head, pooled[taught]), right)
        marks = pad_sequence([torch.tensor(row.marks) for row in rows], batch_first=True, padding_value=UNKNOWN)
        for column, (head, size) in enumerate(self._word_heads.items()):
            if (known := marks[..., column] != UNKNOWN).any():
                right = functional.one_hot(marks[..., column][known], size).bool()
                yield Marked(head, layers.linear(self.weights, head, states[known]), right)
        if asked := [at for at, row in enumerate(rows) if row.lesson.phrases]:
            longest = max(len(rows[at].words) for at in asked)
            yield from self._judged([rows[at] for at in asked], states[asked, :longest], mask[asked, :longest])

    def _judged(self, rows: Sequence[Row], states: Tensor, mask: Tensor) -> Iterator[Marked]:
        asked = [row.lesson.phrases for row in rows]
        most = max(map(len, asked))
        filled = [each[min(at, len(each) - 1)] for each in asked for at in range(most)]
        real = torch.tensor([at < len(each) for each in asked for at in range(most)])
        phrases = self._padded([forms_of(text)[:LONGEST_PHRASE] for _, text, _ in filled]).unflatten(0, (-1, most))
        roles = torch.tensor([layers.ROLES.index(role) for role, _, _ in filled])
        heard = layers.linear(self.weights, "part", states).softmax(-1)[..., 0].detach() * mask
        meanings, words = self._padded([row.words for row in rows]), phrases[:, :, 1].abs().amax(-1).sign()
        given = (states, meanings, heard, phrases.transpose(1, 2), words, roles.view(-1, most))
        odds, _ = layers.judged(torch, self.weights, *given)
        scores = torch.stack([0 * odds.flatten(), odds.flatten()], -1)
        right = torch.tensor([[not used, used] for _, _, used in filled])
        for at, role in enumerate(layers.ROLES):
            if (chosen := real & (roles == at)).any():
                yield Marked(f"judge.{role}", scores[chosen], right[chosen])

    def _padded(self, lines: Lines) -> Tensor:
        return pad_sequence([*map(self._meanings, lines)], batch_first=True).transpose(1, 2).float()

    def _meanings_of(self, line: Sequence[str]) -> Tensor:
        found = unit(self._plain.of_words(line)) if self._plain else spellings(line)
        return torch.from_numpy(found).transpose(0, 1).half()
