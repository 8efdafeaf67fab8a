"""What a skill is for, from its name alone, and which specialist skill a line puts to use."""

from collections.abc import Mapping, Sequence

from adjudicator.core.reading import Option
from adjudicator.language.reading.embedded.judge import verdicts
from adjudicator.language.reading.embedded.lines import Line
from adjudicator.language.reading.embedded.networks import kind_of
from adjudicator.language.reading.embedded.options import named, namings, sayings_of
from adjudicator.language.reading.likeness import phrase
from adjudicator.language.words import roots_of

_THREAT, _DISPLAY = "intimidate", "impress"
_PLAINLY_FOR = 0.5
_LIKE_A_LABEL = 0.6
_MOST_WEIGHED = 2
_CUED, _DRAWN_ON = 6.0, 0.5  # in log odds


def uses_of(skill: str, labels: Mapping[str, Option]) -> tuple[str, ...]:
    kinds = kind_of("use", skill)
    chances = kinds | {_THREAT: max(kinds[_THREAT], kinds["weapon"])}
    least = min(_PLAINLY_FOR, max(kinds.values()))  # its likeliest use always counts
    near = phrase(skill).closeness(sayings_of({name: one for name, one in labels.items() if name not in chances}))
    return tuple(
        label
        for label, option in labels.items()
        if chances.get(label, 0.0) >= least
        or near.get(label, 0.0) >= _LIKE_A_LABEL
        or (label in near and named(roots_of(skill), {label: option}))
    )


def put_to_use(line: Line, said: Sequence[str], skills: Mapping[str, Option], label: str) -> str | None:
    """`said` leaves out the words for the listener: addressing a doctor is no use of Medicine."""
    names = [name for name, option in skills.items() if option.about]
    names = [names[at] for at in line.phrase.shortlist(names)]
    cued = {name for _, name in namings(said, skills)}
    judged = verdicts(line, [("skill", name) for name in names], _MOST_WEIGHED)
    odds = {name: verdict.odds + _CUED * (name in cued) for name, verdict in zip(names, judged, strict=True)}
    best = max(odds, key=odds.__getitem__, default=None)
    # A display is always a display of something.
    return best if best and (label == _DISPLAY or odds[best] > _DRAWN_ON) else None
