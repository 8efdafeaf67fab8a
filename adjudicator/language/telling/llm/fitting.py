"""Fits what a telling is told into a small model's context."""

from collections.abc import Sequence

from adjudicator.language.ports import Brief, Length
from adjudicator.language.wording import is_english

SENTENCES: dict[Length, int] = {"short": 2, "medium": 4, "long": 7}
_TOKENS_A_SENTENCE = 50


def reply_tokens(sentences: int, brief: Brief) -> int:
    return _TOKENS_A_SENTENCE * (sentences + 1) * (1 if is_english(brief) else 2)


def nearest(text: str, items: Sequence[str], most: int) -> list[str]:
    """Those that bear most on the text, in their own order."""
    from adjudicator.language.reading.likeness import likest

    return [items[at] for at in likest(text, items, most)]
