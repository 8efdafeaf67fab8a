"""What a line asks for: one of the listener's goals, something asked before, or something new."""

from typing import NamedTuple

from adjudicator.core.reading import Question
from adjudicator.language.reading.embedded.judge import verdicts
from adjudicator.language.reading.embedded.lines import Line

_PURSUED = -1.5  # in log odds
_FRAGMENT, _SURE_OF_A_FRAGMENT = 2, 0.75  # words, and their chance


class Asked(NamedTuple):
    words: range = range(0)  # empty if nothing new is asked
    goal: str | None = None


def asked_for(line: Line, goals: Question | None, listener: str, people: set[str]) -> Asked:
    """Each goal is described by whom it is asked of. One that is asked of nobody stands for any other request."""
    words = _request_in(line)
    options = goals.options if goals and words else {}
    names = [name for name, option in options.items() if option.about == listener]
    wordings = [(name, text) for name in names for text in (name, *options[name].examples)]
    wordings = [wordings[at] for at in line.phrase.shortlist([text for _, text in wordings])]
    if not wordings:
        return Asked(words)
    judged = verdicts(line, [("goal", text) for _, text in wordings], most=1)
    odds, best = max((verdict.odds, name) for verdict, (name, _) in zip(judged, wordings, strict=True))
    if odds > _PURSUED:
        return Asked(goal=best)
    return Asked(words, next((name for name, option in options.items() if option.about not in people), None))


def _request_in(line: Line) -> range:
    """A stray word or two must not turn a plea away from the goal, and waste a try."""
    chances = line.read.by_word("request")[:, 1]
    marked = (
        run for run in line.marked("request") if len(run) > _FRAGMENT or chances[run].mean() > _SURE_OF_A_FRAGMENT
    )
    return next(marked, range(0))
