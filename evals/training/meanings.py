"""What the judge is given in training: each word's meaning by the untuned encoder, or else by its spelling."""

from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from adjudicator.language.pretrained import SMALL
from adjudicator.language.reading.embedded.letters import spellings
from adjudicator.language.reading.likeness import LONGEST_PHRASE
from adjudicator.language.words import forms_of
from evals.training.encoders import Adapted, Lines


class Meanings:
    """Each is (line, view, word, width), with zeros for padding."""

    def __init__(self, by_encoder: bool) -> None:
        self._encoder = Adapted(SMALL, rank=0).eval() if by_encoder else None
        self._phrases: dict[str, Tensor] = {}

    @torch.no_grad()
    def of_lines(self, lines: Lines) -> Tensor:
        if self._encoder:
            return functional.normalize(self._encoder.in_context_and_alone(lines), dim=-1)
        by_word = [torch.tensor(spellings(line)).transpose(0, 1) for line in lines]
        return pad_sequence(by_word, batch_first=True).transpose(1, 2).float()

    def of_phrases(self, texts: Sequence[str]) -> Tensor:
        """These come up pass after pass, so they are kept."""
        if new := [text for text in dict.fromkeys(texts) if text not in self._phrases]:
            found = self.of_lines([forms_of(text)[:LONGEST_PHRASE] for text in new])
            found = functional.pad(found, (0, 0, 0, LONGEST_PHRASE - found.shape[2])).half()
            self._phrases.update(zip(new, found, strict=True))
        kept = torch.stack([self._phrases[text] for text in texts])
        return kept[:, :, : int(kept[:, 1].any(-1).sum(-1).max())].float()
