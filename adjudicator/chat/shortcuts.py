"""What a single key does now, for hosts that have a keyboard in place of buttons."""

from typing import NamedTuple

from adjudicator.chat.commands.asking import DraftLine, Why
from adjudicator.chat.commands.base import Command
from adjudicator.chat.commands.people import Break, Deal, Keep, NoDeal
from adjudicator.chat.commands.playing import Decide, Say
from adjudicator.chat.commands.proposals import Accept, Set, Use, Withdraw
from adjudicator.chat.sitting import Sitting
from adjudicator.core.reading import NONE
from adjudicator.table.views.shapes import label_title

ENTER = ""

_MOST_OTHERS = 8


class Shortcut(NamedTuple):
    title: str
    command: Command


def shortcuts(at: Sitting) -> dict[str, Shortcut]:
    if decision := at.decision:
        others = [option for option in decision.options if option != decision.default]
        keys = {ENTER: str(decision.default)} | {str(number): option for number, option in enumerate(others, 1)}
        return {
            key: Shortcut(decision.options[option], Decide(decision=decision.id, option=option))
            for key, option in keys.items()
        }
    if proposal := at.in_hand:
        found = {ENTER: Shortcut("roll" if proposal.dice else "go ahead", Accept())}
        instead = [Shortcut(name, Set(part="target", choice=name)) for name in proposal.candidates[:_MOST_OTHERS]]
        instead = instead or [Shortcut(label_title(label), Use(approach=label)) for label in proposal.runners_up]
        found |= {str(number): shortcut for number, shortcut in enumerate(instead, 2)}
        if proposal.text and proposal.label != NONE:
            found["v"] = Shortcut("say it for me", DraftLine())
        found |= {key: one for key, one in _promising(at).items() if key == "k"}  # the words may be meant to keep it
        return found | {"?": Shortcut("why?", Why()), "x": Shortcut("never mind", Withdraw())}
    words, actor = at.next_words
    following = {ENTER: Shortcut(f'next: "{words}"', Say(text=words, actor=actor or None))} if words else {}
    return following | _bargaining(at)


def _bargaining(at: Sitting) -> dict[str, Shortcut]:
    """Enter is never one of these: a deal has no default."""
    if offer := next((one for one in reversed(at.view.offers) if one.cost), None):
        return {"d": Shortcut("deal", Deal(offer=offer.id)), "x": Shortcut("no deal", NoDeal(offer=offer.id))}
    return _promising(at)


def _promising(at: Sitting) -> dict[str, Shortcut]:
    if promise := next((one for one in at.view.promises if one.due and one.can_keep), None):
        keep, renege = Keep(number=promise.number), Break(number=promise.number)
        return {"k": Shortcut(f"keep the promise to {promise.npc}", keep), "b": Shortcut("break it", renege)}
    return {}
