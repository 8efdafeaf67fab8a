"""Answering an offer: a yes, a no, or a counter."""

import re
from collections.abc import Sequence

from adjudicator.core import factors
from adjudicator.core.errors import NotAllowed, Refused
from adjudicator.core.memory import Acceptance, Offer
from adjudicator.core.reading import NONE, SURE
from adjudicator.core.ruling import Attempt
from adjudicator.core.text import fold, pick
from adjudicator.language.reading.replies import plain_answer
from adjudicator.library.goods import is_named
from adjudicator.table.people import prices, talk
from adjudicator.table.play import exchanges, overtaking, pauses, storytelling
from adjudicator.table.seats.seat import Seat, own_party, require_voice
from adjudicator.table.store.ledger import Change

_AGREEING = "all done agreed have got youve yourself"
# A counter is often put as a question, but "do you like brandy?" commits nobody.
_PROPOSING = re.compile(
    r"(?i)\b(?:instead|(?:how|what) about|what if|(?:would|will) (?:you (?:take|accept|settle)|.{1,40} do\b))"
)


def answer(change: Change, seat: Seat, offer_id: int, accept: bool, price: str = "") -> None:
    """The GM answers for the party, approves or sets aside a yes that waits, and may name another of the wants."""
    require_voice(seat)
    if not (offer := next((one for one in change.state.offers.values() if one.id == offer_id), None)):
        raise Refused("That offer is no longer open: it was taken, refused or overtaken by events.")
    npc, payers = offer.bargain.npc, _payers(change, seat, offer.to)
    if price and not seat.is_gm:
        raise NotAllowed("To offer something else, say so in your own words.")
    if not accept:
        _refuse(change, offer, offer.awaiting_gm.who if offer.awaiting_gm else payers[0])
    elif seat.is_gm and offer.awaiting_gm and not price:
        _take(change, seat, offer, offer.awaiting_gm)
    else:
        wants = (want.text for want in change.state.scene.sheet(npc).wants)
        price = pick(price, wants, f"want of {npc} called") if price else offer.price
        _take(change, seat, offer, prices.payment(change.state, npc, price, payers))


def answered_in_words(change: Change, seat: Seat, attempt: Attempt) -> bool:
    """Takes a line as the answer to an open offer, if that is what it is."""
    state, reading = change.state, attempt.reading
    if not (state.offers and state.scene.is_pc(attempt.actor)) or reading.absent:
        return False
    npc = reading.listener or (next(iter(state.offers)) if len(state.offers) == 1 else talk.listener(change, attempt))
    if not (offer := state.offers.get(npc)):
        return False
    # A bare "yes" may be for someone else who has spoken since.
    addressed = bool(reading.listener) or change.record.talking_to in ("", npc)
    plain = _plain_answer(attempt) if addressed else ""
    counter = _counter(change, offer, attempt, _payers(change, seat, attempt.actor)) if addressed else None
    if not (plain or counter):
        return False
    storytelling.speak(change, attempt.actor, attempt.text)
    if counter:
        _take(change, seat, offer, counter, judged=True)
    elif plain == "accept":
        _take(change, seat, offer, prices.payment(state, npc, offer.price, _payers(change, seat, attempt.actor)))
    else:
        _refuse(change, offer, attempt.actor)
    return True


def _plain_answer(attempt: Attempt) -> str:
    """`accept`, `refuse` or nothing. One that says "deal" and little else needs no reader."""
    reading, answer = attempt.reading, plain_answer(attempt.text, {"deal": "deal"}, _AGREEING)
    if answer and answer.options and "?" not in attempt.text:
        if answer.says in ("no", "not"):
            return "refuse"
        if re.search(r"(?:^|\ba )deal$", fold(attempt.text)):
            return "accept"
    is_sure = reading.label == NONE and reading.confidence >= SURE
    return reading.act if is_sure and reading.act in ("accept", "refuse") else ""


def _payers(change: Change, seat: Seat, first: str) -> list[str]:
    """Nobody pays with the gear of another player's character."""
    if not (own := own_party(seat, change.state.scene, first)):
        raise Refused("Your character is not in this scene, so the offer is not yours to answer.")
    return own


def _counter(change: Change, offer: Offer, attempt: Attempt, payers: Sequence[str]) -> Acceptance | None:
    state, npc, reading = change.state, offer.bargain.npc, attempt.reading
    proposes = (reading.label == NONE or attempt.text.endswith("?")) and bool(_PROPOSING.search(attempt.text))
    only_asks = reading.act in ("question", "why", "price") and not proposes
    if change.game.is_lie(reading.label) or reading.kind == "aside" or only_asks:
        return None
    used = {use.id for use in reading.uses}
    met = [
        want.text
        for want in state.scene.sheet(npc).wants
        if factors.fact_id("wants", npc, want) in used
        or (proposes and want.text != offer.price and is_named(want, attempt.text))
    ]
    # "No brandy, but here is money" uses both.
    if not (met := sorted(met, key=lambda want: want == offer.price)) or (met[0], reading.act) == (
        offer.price,
        "refuse",
    ):
        return None
    paid = prices.payment(state, npc, met[0], payers)
    shown = (
        one.text for one in state.scene.sheet(attempt.actor).gear if factors.fact_id("gear", attempt.actor, one) in used
    )
    return paid if paid.item else paid.but(item=next(shown, ""))


def _take(change: Change, seat: Seat, offer: Offer, paid: Acceptance, judged: bool = False) -> None:
    """`judged` is for a counter, which rests on a reader's judgement."""
    mode, npc = change.record.settings.mode, offer.bargain.npc
    if seat.is_gm or not (mode == "approve" or (mode == "unsure" and (judged or offer.bargain.marked))):
        return _strike(change, offer, paid)
    change.state = change.state.but(offers=change.state.offers | {npc: offer.but(awaiting_gm=paid)})
    change.notices.append("The deal waits for the GM.")


def _strike(change: Change, offer: Offer, paid: Acceptance) -> None:
    exchanges.refuse_for(overtaking.deal_waits_for(change, offer.bargain))
    npc, before = offer.bargain.npc, change.state
    if paid.item and not any(one.text == paid.item for one in before.scene.sheet(paid.who).gear):
        paid = paid.but(item="")
    talk.remark(change, npc, paid.who, "deal", paid.price, paid.item)
    state, outcome = change.game.grant(change.state, offer.bargain)
    called = state.scene.called(npc)
    entry = change.log(
        "note",
        text=f"{paid.who} and {called} strike a deal for {offer.bargain.request}. {outcome.effect}".strip(),
        lines=(prices.cost_text(state, npc, paid), *outcome.lines),
        gm_lines=outcome.gm_lines,
        earlier=pauses.latest_finished(change),
        story=True,
    )
    moment = prices.as_moment(paid, offer.bargain.request, change.record.opening)
    state = prices.handed_over(prices.named(state, npc, paid.price), paid)
    state = state.with_memory(npc, state.memory(npc).with_moment(entry.id, moment))
    state = state.but(offers={name: one for name, one in state.offers.items() if name != npc})
    change.update(latest=change.put(exchanges.move_to(change, state, entry)).id, talking_to="")
    exchanges.carry_on(change)


def _refuse(change: Change, offer: Offer, who: str) -> None:
    npc = offer.bargain.npc
    change.state = change.state.but(offers={name: one for name, one in change.state.offers.items() if name != npc})
    change.log("note", text=f"There is no deal with {change.state.scene.called(npc)}.")
    talk.remark(change, npc, who, "no_deal", offer.price)
