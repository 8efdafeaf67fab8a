"""What a line asks for: one of the listener's goals, something asked before, or something new."""

from typing import NamedTuple

from adjudicator.core.reading import Question
from adjudicator.language.reading.embedded.judge import verdicts
from adjudicator.language.reading.embedded.lines import Line

_PURSUED = -1.5  # in log odds
_FRAGMENT, _STRAGGLERS = 2, 2  # words
_SURE_OF_A_FRAGMENT, _SURE, _ADJOINING = 0.75, 0.62, 0.35  # the chance that words are of the request
_LINKS = ("of", "on", "in", "at", "by", "with", "from", "for")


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
    for run in line.marked("request"):
        if chances[run].mean() > (_SURE if len(run) > _FRAGMENT else _SURE_OF_A_FRAGMENT):
            whole = _whole(line, run)
            if not _begins_in_mid_phrase(line, whole):
                return whole
    return range(0)


def _begins_in_mid_phrase(line: Line, run: range) -> bool:
    return line.words[run.start].form in _LINKS and all(clause.start != run.start for clause in line.clauses)


def _whole(line: Line, run: range) -> range:
    """The card quotes a request, so it takes in its doubtful neighbours, and the last few words of its clause."""
    run = next(wider for wider in line.marked("request", _ADJOINING) if run.start in wider)
    end = next((clause.stop for clause in line.clauses if run[-1] in clause), run.stop)
    return range(run.start, end) if end - run.stop <= _STRAGGLERS else run
