"""The public models that ours are built on: which they are, and how their files are fetched and read."""

import sys
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

_FILES = ("model.safetensors", "tokenizer.json")
_SECONDS_TO_CONNECT = 5
_MOST_PIECES = 6


class Pretrained(NamedTuple):
    name: str  # of its graph and adapters, in `rules/reader`
    repository: str
    revision: str  # the adapters fit this revision's layers and no other's
    megabytes: int
    prefix: str  # of its tensors' names
    first_position: int

    @property
    def folder(self) -> Path:
        # The constant loads at once. The hub's own look-up would import its HTTP client at every launch.
        from huggingface_hub.constants import HF_HUB_CACHE

        return Path(HF_HUB_CACHE) / f"models--{self.repository.replace('/', '--')}"

    def files(self) -> list[Path]:
        """Its weights and its tokenizer, downloaded if need be."""
        paths = [self.folder / "snapshots" / self.revision / name for name in _FILES]
        if all(path.is_file() for path in paths):
            return paths
        from huggingface_hub import constants, get_hf_file_metadata, hf_hub_download, hf_hub_url

        constants.HF_HUB_DISABLE_TELEMETRY = True  # for a program that loaded it before it imported us
        # A download retries for a long time, so first see whether the hub answers at all. It gets no token, since it
        # refuses a stale one even for a public model.
        url = hf_hub_url(self.repository, _FILES[1], revision=self.revision)
        get_hf_file_metadata(url, token=False, timeout=_SECONDS_TO_CONNECT)
        print(f"Downloading the encoder, {self.repository} ({self.megabytes} MB). This happens once.", file=sys.stderr)
        return [Path(hf_hub_download(self.repository, name, revision=self.revision, token=False)) for name in _FILES]


SMALL = Pretrained(
    "small", "sentence-transformers/all-MiniLM-L6-v2", "1110a243fdf4706b3f48f1d95db1a4f5529b4d41", 91, "", 0
)
PAIRS = Pretrained(
    "pairs", "cross-encoder/ms-marco-MiniLM-L6-v2", "233902d25c440f23af6f7d6e94d2946bac0bee0a", 91, "bert.", 0
)
LARGE = Pretrained("large", "FacebookAI/roberta-base", "e2da8e2f811d1448a5b465c236feacd80ffbac7b", 500, "roberta.", 2)


class Pieces:
    """Cuts words into a model's tokens one word at a time, so that two models' outputs line up word for word."""

    def __init__(self, tokenizer: Path) -> None:
        from tokenizers import Tokenizer

        editable = Tokenizer.from_file(str(tokenizer))
        editable.padding = editable.truncation = None
        self._tokenizer = editable.compile()
        self._opening, self._closing = self._tokenizer.encode("").ids
        self.of_word = lru_cache(maxsize=16384)(self._of_word)

    def of_text(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text.encode(errors="ignore").decode()).ids)

    def of_words(self, words: Sequence[str], context: Sequence[str] = ()) -> tuple[list[int], list[int]]:
        """The tokens, and where each word starts among them, followed by where the last one ends."""
        ids = [self._opening, *(piece for word in context for piece in self.of_word(word))]
        ids += [self._closing] if context else []
        bounds = [len(ids)]
        for word in words:
            ids += self.of_word(word)
            bounds.append(len(ids))
        return [*ids, self._closing], bounds

    def _of_word(self, word: str) -> tuple[int, ...]:
        spaced = f" {word}" if word[0].isalnum() else word
        return tuple(self._tokenizer.encode(spaced, add_special_tokens=False).ids[:_MOST_PIECES]) or (self._closing,)
