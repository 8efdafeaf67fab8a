"""Whether a claim is a lie, which only the scene can tell."""

from collections.abc import Sequence

from adjudicator.core.reading import Menu, Use
from adjudicator.language.ports import Brief
from adjudicator.language.prose import sentences, stems
from adjudicator.language.reading.embedded.judge import verdicts
from adjudicator.language.reading.embedded.lines import Line
from adjudicator.language.reading.embedded.networks import Chances, likeliest
from adjudicator.language.reading.embedded.options import named

_LIE, _HONEST = "bluff", "persuade"
_TRUE = -2.0  # in log odds
_BORNE_OUT = 0.65
_REPORTING = stems("say said tell told explain insist point mention ours mine please")
_MOST_TRUTHS = 8
_FALSE = stems("forged fake faked false counterfeit bogus phoney phony falsified doctored sham")


def in_the_scene(chances: Chances, line: Line, menu: Menu, brief: Brief, uses: Sequence[Use]) -> Chances:
    """A claim that the scene bears out is no lie, and a forgery is no argument, unless the player calls them so."""
    label = likeliest(chances)
    if label not in (_LIE, _HONEST) or not {_LIE, _HONEST} <= chances.keys():
        return chances
    if named(line.roots, {label: menu.labels[label]}):
        return chances
    is_mistaken = _is_true(line, brief) if label == _LIE else _rests_on_a_forgery(menu, uses)
    return chances | {_LIE: chances[_HONEST], _HONEST: chances[_LIE]} if is_mistaken else chances


def _is_true(line: Line, brief: Brief) -> bool:
    truths = [*sentences(brief.intro), *sentences(brief.speaker.about if brief.speaker else ""), *brief.facts]
    truths += brief.hearsay
    # A lie about the same people and things is very like a truth, so most of its words must be in the scene too.
    claim = stems(line.quote(range(len(line.words)))) - _REPORTING
    if len(claim & stems(" ".join(truths))) < _BORNE_OUT * len(claim):
        return False
    judged = verdicts(line, [("truth", truths[at]) for at in line.phrase.shortlist(truths, _MOST_TRUTHS)], most=2)
    return any(verdict.odds > _TRUE for verdict in judged)


def _rests_on_a_forgery(menu: Menu, uses: Sequence[Use]) -> bool:
    used = {use.id for use in uses}
    return any(one.kind == "gear" and one.known and one.id in used and stems(one.text) & _FALSE for one in menu.levers)
