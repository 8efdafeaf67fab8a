"""Who is spoken to. The network finds the words that say so, and these are matched with the people present."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from adjudicator.core.spelling import misspelling_of
from adjudicator.language.ports import Person
from adjudicator.language.prose import stems
from adjudicator.language.reading.embedded.lines import Line
from adjudicator.language.reading.embedded.networks import kind_of
from adjudicator.language.reading.embedded.parts import Post
from adjudicator.language.reading.likeness import phrase
from adjudicator.language.words import forms_of, roots_of

_ORDINALS = {"first": 0, "1st": 0, "second": 1, "2nd": 1, "third": 2, "3rd": 2, "fourth": 3, "4th": 3, "last": -1}
_ADDRESSED, _SURELY_ADDRESSED = 0.1, 0.5
_ALTERNATIVES = ("else", "i", "i'll", "we", "we'll")
_OBJECTS = ("him", "her", "them")
_POINTING = ("the ", "that ")
_SHORTEST_NICKNAME = 3
_SAME_ROLE = 0.6
_NO_ONE_IN_PARTICULAR = 0.3
# The encoder does not know that a lad is a boy. A word of one group fits whoever is described by any of it.
_BOYS, _GIRLS = {"boy", "lad", "laddie", "schoolboy"}, {"girl", "lass", "lassie", "schoolgirl"}
_CHILDREN = {"child", "kid", "youngster", "urchin"}
_OPENING = 3  # words of a description. Later ones may be about somebody else


class Addressed(NamedTuple):
    people: tuple[str, ...] = ()  # several, where the words fit them alike
    words: str = ""
    absent: bool = False


def addressed(post: Post, persuading: Sequence[str], speaker: str, present: Sequence[Person]) -> Addressed:
    line = post.whole
    least = np.full(len(line.words), _ADDRESSED, np.float32)
    least[[part not in (*persuading, "scenery") for part in post.parts]] = 1
    least[_in_an_ultimatum(line)] = 1
    calls = [line.quote(words)[:60] for words in line.marked("addressee", least)[:3]]
    calls = [call for call in calls if _telling(call) and not _telling(call) <= _telling(speaker)]
    found = [Addressed(people, call) for call in calls if (people := _by_name(call, present))]
    particular = [call for call in calls if kind_of("person", call)["anyone"] < _NO_ONE_IN_PARTICULAR]
    found = found or [Addressed(people, call) for call in particular if (people := _by_role(call, present))]
    others = [one for one in present if not one.pc]
    found = found or [Addressed(people, call) for call in calls if (people := _as_a_child(call, others))]
    pointed_at = [call for call in calls if call.casefold().startswith(_POINTING)]  # "the man with the pipe"
    found = found or [Addressed(people, call) for call in pointed_at if (people := _as_described(call, others))]
    # Saying that someone is not here stops the roll, so it takes more than a guess that matches nobody.
    marked = line.marked("addressee", np.maximum(least, _SURELY_ADDRESSED))
    sure = [line.quote(words) for words in marked if not _follows_a_pronoun(line, words)]
    missing = [Addressed((), call, absent=True) for call in particular if any(words[:60] in call for words in sure)]
    return min(found, key=lambda one: len(one.people), default=None) or next(iter(missing), Addressed())


def _in_an_ultimatum(line: Line) -> list[bool]:
    """Whoever is named in "or I'll tell the king" is a third party."""
    forms, within = [word.form for word in line.words], [False]
    for before, form in pairwise(forms):
        within.append(form[0].isalnum() and (within[-1] or (before == "or" and form in _ALTERNATIVES)))
    return within[: len(forms)]


def _follows_a_pronoun(line: Line, words: range) -> bool:
    """In "I tell her about the king", the listener has been given already."""
    return any(line.quote(range(at, at + 1)).casefold() in _OBJECTS for at in range(words.start))


def _by_name(call: str, present: Sequence[Person]) -> tuple[str, ...]:
    """Where two share a name, such as "guard", the rest of the words may tell them apart."""
    said = _telling(call)
    fits = _best({one.name: sum(_fit(root, _names_of(one)) for root in said) for one in present})
    if len(fits) > 1:
        fits = _best({one.name: 1 + len(said & _telling(one.about)) for one in present if one.name in fits})
    return _counted(call, fits)


def _as_described(call: str, present: Sequence[Person]) -> tuple[str, ...]:
    # A name in someone's description is another person's.
    common = {
        one.name: " ".join(w for at, w in enumerate(one.about.split()) if not (at and w.istitle())) for one in present
    }
    return _counted(call, _best({name: len(_telling(call) & _telling(about)) for name, about in common.items()}))


def _by_role(call: str, present: Sequence[Person]) -> tuple[str, ...]:
    if described := _as_described(call, present):
        return described
    near = phrase(call).closeness({one.name: [f"the {name}" for name in (one.name, *one.aliases)] for one in present})
    return _counted(call, tuple(name for name in near if near[name] >= _SAME_ROLE))


def _as_a_child(call: str, present: Sequence[Person]) -> tuple[str, ...]:
    """Anyone may be called "kid", but where there is a child, it is the child."""
    said = set(forms_of(call))
    fitting = next((group | _CHILDREN for group in (_BOYS, _GIRLS) if said & group), set())
    if not fitting and said & _CHILDREN:
        fitting = _BOYS | _GIRLS | _CHILDREN
    return tuple(
        one.name
        for one in present
        if fitting & {*forms_of(" ".join((one.name, *one.aliases))), *forms_of(one.about)[:_OPENING]}
    )


def _fit(root: str, names: set[str]) -> float:
    if root in names:
        return 1
    shortened = len(root) >= _SHORTEST_NICKNAME and any(name.startswith(root) for name in names)
    return 0.5 if shortened or misspelling_of(root, names) else 0


def _counted(call: str, fits: tuple[str, ...]) -> tuple[str, ...]:
    place = next((_ORDINALS[root] for root in roots_of(call) if root in _ORDINALS), None)
    return fits if place is None or place >= len(fits) or not fits else (fits[place],)


def _best(scores: dict[str, float]) -> tuple[str, ...]:
    most = max(scores.values(), default=0)
    return tuple(name for name in scores if scores[name] == most > 0)


def _names_of(person: Person) -> set[str]:
    return {root for name in (person.name, *person.aliases) for root in _telling(name) or roots_of(name)}


def _telling(words: str) -> set[str]:
    return {root for word in words.split() if stems(word) for root in roots_of(word)}
