"""Whether a piece of gear is what someone wants."""

from collections.abc import Iterable
from functools import cache
from itertools import takewhile

from adjudicator.core.scene import Fact
from adjudicator.core.text import find, fold
from adjudicator.files.bundled import bundled
from adjudicator.files.documents import read_document

_OPENINGS = {"a", "an", "the", "his", "her", "their", "some", "something", "more", "to", "be", "get", "have"}
_LINKS = {"for", "to", "from", "with", "on", "in", "at", "by", "that", "which", "who", "about", "back"}


def item_for(want: Fact, gear: Iterable[str]) -> str:
    """The first that meets it, or nothing."""
    if want.met_by:
        return next((item for item in gear if find(item, want.met_by)), "")
    wanted = _named(want.text)
    return next((item for item in gear if wanted and _meets(wanted, _named(item))), "")


def is_named(want: Fact, speech: str) -> bool:
    """Whether words to someone name the thing that they want, and not as their own."""
    words = [word.removesuffix("s") for word in fold(speech).split()]
    return "your" not in words and any(head in words for head in _named(want.text)[-1:])


def _meets(wanted: list[str], item: list[str]) -> bool:
    heads = _heads(item)
    if set(wanted) <= set(item) and wanted[-1] in heads:
        return True
    return any(wanted[-1] in kind["wanted_as"] and heads & set(kind["things"]) for kind in _kinds())


def _named(text: str) -> list[str]:
    """The words that name the thing itself: "a light to steer by" is a light."""
    words = fold(text).split()
    opening = len(list(takewhile(_OPENINGS.__contains__, words)))
    named = takewhile(lambda word: word not in _LINKS, words[opening:])
    return [word.removesuffix("s") for word in named]


def _heads(item: list[str]) -> set[str]:
    """A "purse of silver" is a purse, and is silver. A "silver comb" is neither."""
    return {word for word, following in zip(item, [*item[1:], "of"], strict=False) if following == "of"}


@cache
def _kinds() -> list[dict[str, list[str]]]:
    return list(read_document(bundled("rules", "goods.yaml")).data.values())
