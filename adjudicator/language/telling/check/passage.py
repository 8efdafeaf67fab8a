"""The faults that narration and talk can both have."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from adjudicator.language.prose import QUOTATION, sentences, stems
from adjudicator.language.telling.check import invention, leaks, manner, numbers
from adjudicator.language.telling.check.agency import acts_for, dwells_on
from adjudicator.language.telling.check.grounds import Grounds
from adjudicator.language.telling.check.phrases import phrases, plain
from adjudicator.language.telling.check.stance import occurs
from adjudicator.language.wording import is_english


class Fault(NamedTuple):
    kind: str
    sure: bool = False  # otherwise it goes by English phrasing, and a model that can judge may overrule it


def normal(prose: str) -> str:
    return " ".join(prose.replace("*", "").split())


def faults_of_any(prose: str, added: str, grounds: Grounds, secrets: Sequence[str]) -> Iterator[Fault]:
    """`added` is the prose without what the table has settled word for word."""
    english, given = is_english(grounds.brief), grounds.given
    if not any(map(str.isalpha, prose)):
        yield Fault("empty", sure=True)
        return
    if manner.is_plainly_not_story(added, grounds):
        yield Fault("out_of_character", sure=True)
    elif manner.is_cut_off(prose) or any(map(manner.runs_on, sentences(prose))):
        yield Fault("cut_off", sure=True)
    elif english and manner.narrator_intrudes(added):
        yield Fault("out_of_character", sure=True)
    secrets = leaks.unguessed(secrets, grounds)
    if any(leaks.quotes(added, secret) for secret in secrets):
        yield Fault("leaks", sure=True)
    elif leaks.comes_close(added, secrets, grounds):
        yield Fault("leaks")
    if numbers.has_new_numbers(prose, given):
        yield Fault("numbers", sure=numbers.has_new_digits(prose, given))
    for person in grounds.party:
        if acts_for(person, added, grounds):
            # What the actor does may be their own attempt in other words. Nobody else made one.
            yield Fault("acts_for_player", sure=english and person.name not in _principals(grounds))
        elif person.name not in _principals(grounds) and dwells_on(person, added):
            yield Fault("acts_for_player")
    if invention.tells_of_a_death(added, grounds):
        yield Fault("invents", sure=english)
    if manner.out_of_character(added):
        yield Fault("out_of_character")
    if invention.invents(added, grounds):
        yield Fault("invents")


def _principals(grounds: Grounds) -> list[str]:
    return [person.name for person in (grounds.actor, grounds.listener) if person]


def grants(prose: str, price: str) -> bool:
    """With a `price` named, they may say what it would buy."""
    parts = re.split(r"(?<=[.!?])\s+", prose)
    if price:
        parts = [part for part in parts if not (stems(price) & stems(part) or phrases("terms").search(plain(part)))]
    return occurs("grants", " ".join(parts)) or occurs("lets_by", QUOTATION.sub("¶,", prose))


def leaves_out(price: str, prose: str) -> bool:
    return bool(stems(price)) and not stems(price) & stems(prose)
