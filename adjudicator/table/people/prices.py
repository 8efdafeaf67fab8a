"""What an NPC asks in return: one of their wants, paid from a sheet or else promised."""

from collections.abc import Iterable

from adjudicator.core import factors
from adjudicator.core.memory import Acceptance, Moment, Offer
from adjudicator.core.scene import Fact, State
from adjudicator.core.text import sentence
from adjudicator.library.goods import item_for


def is_hostile(state: State, npc: str) -> bool:
    return state.memory(npc).attitude == "hostile"


def choose(state: State, npc: str, buyer: str, for_a_deal: bool = False) -> str:
    """The same want all scene. One that is marked `hidden` in so many words is a secret, and is never named."""
    sheet, memory = state.scene.sheet(npc), state.memory(npc)
    if is_hostile(state, npc) or not sheet.can_speak():
        return ""
    if memory.price:
        return memory.price
    owed = {moment.text for _, moment in memory.in_order() if moment.owed}
    wants = [one for one in sheet.wants if not one.hidden or factors.is_known(state, "wants", npc, one)]

    def drawbacks(want: Fact) -> tuple[bool, ...]:
        offered_already = f"{factors.fact_id('wants', npc, want)}>{npc}" in state.spent
        no_news = not for_a_deal and factors.is_known(state, "wants", npc, want)
        payers = (buyer, *(pc.name for pc in state.scene.party))
        return want.text in owed, offered_already, no_news, not payment(state, npc, want.text, payers).item

    return min(wants, key=drawbacks).text if wants else ""


def named(state: State, npc: str, price: str) -> State:
    state = factors.learn(state, factors.fact_id("wants", npc, _want(state, npc, price)))
    return state.with_memory(npc, state.memory(npc).but(price=state.memory(npc).price or price))


def payment(state: State, npc: str, price: str, payers: Iterable[str]) -> Acceptance:
    """By the first who has the thing, or else on the word of the very first."""
    want, payers = _want(state, npc, price), list(payers)
    for name in payers:
        if item := item_for(want, (one.text for one in state.scene.sheet(name).gear)):
            return Acceptance(who=name, price=price, item=item)
    return Acceptance(who=payers[0], price=price)


def handed_over(state: State, paid: Acceptance) -> State:
    if not paid.item:
        return state
    gear = list(state.scene.sheet(paid.who).gear)
    item = gear.pop([one.text for one in gear].index(paid.item))
    party = tuple(pc.but(gear=tuple(gear)) if pc.name == paid.who else pc for pc in state.scene.party)
    gone = state.paid | {paid.who: (*state.paid.get(paid.who, ()), item)}
    return state.but(scene=state.scene.but(party=party), paid=gone)


def as_moment(paid: Acceptance, request: str, scene: int) -> Moment:
    return Moment(
        kind="deal" if paid.item else "promise",
        status="" if paid.item else "open",
        who=paid.who,
        text=paid.price,
        words=request,
        item=paid.item,
        scene=scene,
    )


def cost_text(state: State, npc: str, paid: Acceptance) -> str:
    cost = f"hands over: {paid.item}" if paid.item else f"promises {state.scene.called(npc)}: {paid.price}"
    return sentence(f"{paid.who} {cost}")


def offer_text(state: State, offer: Offer) -> str:
    return sentence(f"{state.scene.called(offer.bargain.npc)} names a price for {offer.bargain.request}: {offer.price}")


def _want(state: State, npc: str, price: str) -> Fact:
    return next((one for one in state.scene.sheet(npc).wants if one.text == price), None) or Fact(text=price)
