"""How likely each label on the menu is."""

from collections.abc import Iterator, Mapping
from math import exp

from adjudicator.core.reading import NONE, Menu, Option
from adjudicator.core.text import slug
from adjudicator.language.reading.embedded.lines import Line
from adjudicator.language.reading.embedded.networks import Chances, shares
from adjudicator.language.reading.embedded.options import label_of, named, namings, sayings_of

_SHARPNESS = 12.0  # turns closeness to an option's examples into log odds
_NAMED = 0.25  # the closeness that naming a label is worth
_NEAR_ENOUGH = 0.4  # an untrained label must come this close to tie with the trained ones
_LIKE_AN_EXAMPLE = 0.5
_INVOKING = frozenset(["use", "cast", "with", "invok"])
_LONG, _ENDING = 150, 30  # words
_INVOKED, _UNNAMED, _LACKED = 50.0, 0.6, 0.15


def label_chances(game: str, line: Line, menu: Menu) -> Chances:
    """What cannot be understood is likeliest to need no roll, but only just, so that the player is asked."""
    chances = _by_words(line, menu.labels, _trained(game, line))
    for label, times in _pointers(game, line, menu):
        if label in chances:
            chances[label] *= times
    chances, doubt = shares(chances), shares({label: 2.0 if label == NONE else 1.0 for label in menu.labels})
    trust = understood(line)
    return {label: trust * chances[label] + (1 - trust) * doubt[label] for label in menu.labels}


def understood(line: Line) -> float:
    """From 0 to 1: the networks know only English."""
    return line.chances("language")["english"] if line.roots else 0.0


def _trained(game: str, line: Line) -> Chances:
    chances = line.chances(f"{game}.label")
    if len(line.words) <= _LONG:
        return chances
    # A speech that is longer than any example drowns its own point, which mostly comes last.
    ending = line.only(line.words[-_ENDING:]).chances(f"{game}.label")
    return {label: (chance + ending[label]) / 2 for label, chance in chances.items()}


def _by_words(line: Line, labels: Mapping[str, Option], known: Chances) -> Chances:
    trained = shares({label: known[slug(label)] + 1e-9 for label in labels if slug(label) in known})
    if len(trained) == len(labels):
        return trained
    spoken = named(line.roots, {label: option for label, option in labels.items() if label != NONE})
    near = {label: one + _NAMED * (label == spoken) for label, one in line.phrase.closeness(sayings_of(labels)).items()}
    rival = exp(_SHARPNESS * max([_NEAR_ENOUGH, *(near[label] for label in trained)]))
    return {label: rival * trained[label] if label in trained else exp(_SHARPNESS * near[label]) for label in labels}


def _pointers(game: str, line: Line, menu: Menu) -> Iterator[tuple[str, float]]:
    """Labels that the sheet and the scene point to, as "I cast Hush" does, and how many times likelier each is."""
    for question in menu.questions:
        options, only = question.options, question.labels[0] if len(question.labels) == 1 else ""
        # Players mostly name a skill or a spell. With `name`, the speaker has none, so it is less likely still.
        if only == question.key and not named(line.roots, options):
            yield only, _LACKED if question.by == "name" else _UNNAMED
        if question.by != "meaning" or not question.labels:
            continue
        invoked = [name for at, name in namings(line.roots, options) if _INVOKING & {*line.roots[max(at - 2, 0) : at]}]
        if invoked and (label := only or label_of(options[invoked[0]])) in menu.labels:
            yield label, _INVOKED
            continue
        # The networks have never heard a scene's own clock, spell or weapon, so its examples speak for its label.
        trained = line.read.network.classes.get(f"{game}.{slug(question.key)}", ())
        examples: dict[str, tuple[str, ...]] = {}
        for name, option in options.items():
            if slug(name) not in trained and (label := only or label_of(option)):
                examples[label] = (*examples.get(label, ()), *option.examples)
        for label, near in line.phrase.closeness(examples).items():
            yield label, exp(_SHARPNESS * max(near - _LIKE_AN_EXAMPLE, 0.0))
