"""Small tools for looking at English prose: its sentences, its quotations and the words that carry its meaning."""

import re
from functools import lru_cache

from adjudicator.core.text import fold

QUOTATION = re.compile(r"[\"“]([^\"“”]*)[\"”]|(?<![\w,.!?])['‘]((?:[^'‘’]|(?<=\w)['’](?=\w))+)['’](?!\w)")

_SENTENCE_END = re.compile(r"(?<!\bMr)(?<!\bMrs)(?<!\bDr)(?<!\bSt)[.!?…]+[\"”’']?(?=\s+[^\sa-z])")
_ENDING = re.compile(r"(?<=\w{3})(?:ing|edly|ed|ly|(?<![su])s)$")
_LITTLE_WORDS = frozenset(
    fold(
        """a an the and or but if so as at by for from in into of off on onto out over to up with about than then that
        this these those there here it its it's is are was were be been being am has have had do does did will would
        can could may might must shall should not no i i'm me my we us our you your he him his she her they them their
        who whom whose what which when where why how very just too also any some all own one get gets got"""
    ).split()
)


def sentences(text: str) -> list[str]:
    """A quotation is never split."""
    quoted = {at for match in QUOTATION.finditer(text) for at in range(match.start() + 1, match.end())}
    ends = [match.end() for match in _SENTENCE_END.finditer(text) if match.end() not in quoted]
    return [
        part for start, end in zip([0, *ends], [*ends, len(text)], strict=True) if (part := text[start:end].strip())
    ]


@lru_cache(maxsize=4096)
def stem(word: str) -> str:
    """Rough, but the same for "bribe", "bribes", "bribed" and "bribing"."""
    root = _ENDING.sub("", word)
    return re.sub(r"(\w)\1$", r"\1", root.rstrip("eiy")) if len(root) > 3 else root


def stems(text: str) -> set[str]:
    """Of the words that carry meaning."""
    return {stem(word) for word in fold(re.sub(r"['’]s\b", "", text)).split() if word not in _LITTLE_WORDS}


def name_pattern(name: str) -> str:
    """A pattern for a name in full, or for its first or last word."""
    words = name.split()
    forms = dict.fromkeys([name, *(word for word in (*words[:1], *words[-1:]) if len(word) > 2 and stems(word))])
    return f"(?:{'|'.join(map(re.escape, forms))})"
