"""The part of a form in which a model says which facts a message uses, with the words that show it."""

from collections.abc import Iterator, Mapping, Sequence

from adjudicator.core.reading import Lever, Use
from adjudicator.core.text import fold
from adjudicator.language.reading.likeness import likest
from adjudicator.language.wording import one_line

NOTHING = "nothing"
TOKENS_A_SLOT = 55

_MOST_SLOTS = 3
_LONGEST_HANDLE = 36


def by_handle(levers: Sequence[Lever], text: str, most: int) -> dict[str, Lever]:
    """Each by a short name, which the model writes out. If there are too many, those nearest to the text."""
    levers = [levers[at] for at in likest(text, [lever.text for lever in levers], most)]
    found: dict[str, Lever] = {}
    for lever in levers:
        handle = one_line(fold(lever.text), _LONGEST_HANDLE).rstrip("…")
        found[f"{handle} {len(found)}" if handle in (NOTHING, *found) else handle] = lever
    return found


def fields(facts: Mapping[str, Lever]) -> dict[str, Sequence[str]]:
    slots: dict[str, Sequence[str]] = {}
    for number in range(1, min(len(facts), _MOST_SLOTS) + 1):
        slots |= {f"fact_{number}": [NOTHING, *facts], f"quote_{number}": ()}
    return slots


def uses(reply: Mapping[str, str], facts: Mapping[str, Lever], text: str) -> Iterator[Use]:
    claimed = {reply[key]: reply[key.replace("fact", "quote")] for key in fields(facts) if key.startswith("fact")}
    for handle, words in claimed.items():
        if handle != NOTHING and (quote := quoted(words, text)):
            yield Use(id=facts[handle].id, quote=quote)


def quoted(words: str, text: str) -> str:
    """The words if they are really in the text, or else the longest of the pieces that an ellipsis divides."""
    pieces = (piece.strip(" \"'“”*") for piece in words.replace("…", "...").split("..."))
    found = (piece for piece in pieces if any(map(str.isalnum, piece)) and fold(piece) in fold(text))
    return one_line(max(found, key=len, default=""), 200).rstrip("…")
