"""Answering a menu's questions: the skill or weapon, the stakes, and whatever else a game asks."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from adjudicator.core.reading import Option, Question
from adjudicator.core.text import slug
from adjudicator.language.prose import stems
from adjudicator.language.reading.embedded.lines import Line
from adjudicator.language.reading.embedded.networks import Chances, likeliest, shares
from adjudicator.language.reading.embedded.options import label_of, named, sayings_of
from adjudicator.language.reading.embedded.skills import put_to_use

_SKILL, _COST, _ACT = "skill", "cost", "act"
_LIKELY_LABELS = 3
_SURE = 0.8
_PROBABLE = 0.55
# Stakes are lowered less readily than raised, or it would pay to make light of a request.
_TO_RAISE, _TO_LOWER = 0.65, 0.75
_OWN_SAY = 0.6  # of the request's own words in its cost, beside the rest of the line
_CLOSE, _CLEARLY_CLOSE, _LEAD = 0.35, 0.55, 0.04


@dataclass(frozen=True)
class Answerer:
    game: str
    line: Line
    said: Sequence[str]  # the roots of its words, less those for the listener
    labels: Sequence[str]  # likeliest first
    request: Line | None = None  # the words that say what is asked

    def answers(self, questions: Sequence[Question]) -> dict[str, str]:
        asked = (question for question in questions if question.by != "gm" and question.options)
        found = {question.key: self._answer(question) for question in asked}
        return {key: answer for key, answer in found.items() if answer is not None}

    def _answer(self, question: Question) -> str | None:
        if question.by == "judgement":
            answer = self._judged(question)
            # Stakes belong to a request. With none, fine words would only raise them.
            return None if not self.request and (question.key == _COST or answer == _ACT) else answer
        if question.key == _SKILL and not question.labels:
            return put_to_use(self.line, self.said, question.options, self.labels[0])
        if name := named(self.line.roots, question.options):
            return name
        return self._meant(question) if question.by == "meaning" else self._named_in_part(question.options)

    def _judged(self, question: Question) -> str | None:
        trained = self._trained(question.key, question.options)
        if len(trained) < len(question.options):
            # An option's own name counts for nothing, or the player could ask for it.
            sayings = {name: (option.about, *option.examples) for name, option in question.options.items()}
            if (nearest := self._nearest(question, sayings, _CLEARLY_CLOSE)) and nearest not in trained:
                return nearest
        if question.default:
            return _departure(trained, question.default)
        return likeliest(trained, _PROBABLE) or next(iter(trained), None)

    def _meant(self, question: Question) -> str | None:
        label = next((label for label in self.labels if question.bears_on(label)), self.labels[0])
        fitting = {name: option for name, option in question.options.items() if label_of(option) == label}
        options = fitting or question.options
        trained = self._trained(question.key, options)
        if len(trained) < len(options):
            nearest = self._nearest(question, sayings_of(options), _CLOSE)
            if nearest and nearest not in trained:
                return nearest
        return likeliest(shares(trained), _PROBABLE) if fitting else likeliest(trained, _SURE)

    def _named_in_part(self, options: Mapping[str, Option]) -> str | None:
        """The one option that shares most telling words with the line: "Mira" for "Bond with Mira"."""
        if any(option.cues for option in options.values()):
            return None
        said = stems(" ".join(word.form for word in self.line.words))
        shared = {name: len(said & stems(name)) for name in options}
        best = [name for name in options if shared[name] == max(shared.values()) > 0]
        return best[0] if len(best) == 1 else None

    def _trained(self, key: str, options: Mapping[str, Option]) -> Chances:
        chances = self.line.chances(head := f"{self.game}.{slug(key)}")
        if key == _COST and self.request:
            alone = self.request.read.chances(head)
            chances = {name: _OWN_SAY * alone[name] + (1 - _OWN_SAY) * chance for name, chance in chances.items()}
        return {name: chances[slug(name)] for name in options if slug(name) in chances}

    def _nearest(self, question: Question, sayings: Mapping[str, Sequence[str]], least: float) -> str | None:
        # Encoding every option of every question would slow the first turn for answers that are seldom used.
        if not any(map(question.bears_on, self.labels[:_LIKELY_LABELS])):
            return None
        near = self.line.phrase.closeness(sayings)
        best, *others = sorted(near, key=near.__getitem__, reverse=True)
        return best if near[best] >= max([least, *(near[other] + _LEAD for other in others)]) else None


def _departure(chances: Chances, default: str) -> str | None:
    """Options run in order. If the answer probably lies to one side of the default, the likeliest on that side."""
    names = list(chances)
    if default not in names:
        return likeliest(chances, _SURE)
    sides = names[: names.index(default)], names[names.index(default) + 1 :]
    likely = (
        side
        for side, least in zip(sides, (_TO_LOWER, _TO_RAISE), strict=True)
        if sum(map(chances.__getitem__, side)) >= least
    )
    return max(next(likely, ()), key=chances.__getitem__, default=None)
