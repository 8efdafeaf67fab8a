"""Which facts a line uses, as opposed to mentioning, denying or demanding them, and the words that do it."""

from collections.abc import Iterator, Sequence, Set

from adjudicator.core.reading import Lever, Use
from adjudicator.language.prose import stems
from adjudicator.language.reading.embedded.judge import quote_for, verdicts
from adjudicator.language.reading.embedded.lines import Line

_USED = 0.8  # in log odds
_PROP_USED = 2.0  # a prop that is made up may be much like one that is owned
_BEYOND_THE_TOPIC = 7.0
_MOST_USED = 3
_LIKE_A_TACTIC = 0.55


def used(line: Line, levers: Sequence[Lever], goals: Sequence[str]) -> tuple[Use, ...]:
    # The known and the hidden are judged apart, so that what a player is shown never depends on a hidden fact.
    facts = [lever for lever in levers if lever.kind != "tactic"]
    known, hidden = ([lever for lever in facts if lever.known == is_known] for is_known in (True, False))
    topic = stems(" ".join(goals))
    return (*_facts(line, known, topic), *_tactics(line, levers), *_facts(line, hidden, topic))


def _facts(line: Line, levers: Sequence[Lever], topic: Set[str]) -> Iterator[Use]:
    levers = [levers[at] for at in line.phrase.shortlist([lever.text for lever in levers])]
    judged = zip(levers, verdicts(line, [(lever.kind, lever.text) for lever in levers], _MOST_USED), strict=True)
    for lever, verdict in sorted(judged, key=lambda one: -one[1].odds):
        if verdict.odds > _enough_for(lever, line, topic):
            yield Use(id=lever.id, quote=quote_for(line, lever.text, verdict))


def _enough_for(lever: Lever, line: Line, topic: Set[str]) -> float:
    """In a scene about a bell, any line may say "bell" without using the facts that do."""
    if lever.kind == "gear":
        return _PROP_USED
    shared = stems(lever.text) & stems(" ".join(line.phrase.forms))
    return _BEYOND_THE_TOPIC if shared and shared <= topic else _USED


def _tactics(line: Line, levers: Sequence[Lever]) -> Iterator[Use]:
    """House-ruled factors, which are known by their examples."""
    tactics = {lever.id: lever for lever in levers if lever.kind == "tactic"}
    for key, near in line.phrase.closeness({key: (one.text, *one.examples) for key, one in tactics.items()}).items():
        if near >= _LIKE_A_TACTIC:
            yield Use(id=key, quote=quote_for(line, tactics[key].text))
