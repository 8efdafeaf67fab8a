"""What a roll leaves behind: a memory, an attitude, an offer, or a way on from a loss."""

from adjudicator.core import factors
from adjudicator.core.errors import Refused
from adjudicator.core.game import AnyGame
from adjudicator.core.memory import Acceptance, Moment, Offer, Status
from adjudicator.core.ruling import Outcome
from adjudicator.core.scene import Fact, State
from adjudicator.core.text import sentence
from adjudicator.language.telling.embedded.echo import gives_word
from adjudicator.language.wording import one_line
from adjudicator.table.people import prices
from adjudicator.table.store.ledger import Change
from adjudicator.table.store.records import Entry, Exchange

_LONGEST_WORDS = 200


def after_roll(change: Change, state: State, entry: Entry, exchange: Exchange) -> tuple[State, Exchange]:
    """`state` is the game's own, after the roll."""
    outcome, ruling, settings = exchange.outcome, exchange.ruling, change.record.settings
    assert outcome
    if state.scene.is_pc(ruling.actor):
        change.update(talking_to="")
        if ruling.target and not state.scene.is_pc(ruling.target) and outcome.verdict != "neutral":
            state = _remembered(change, state, entry, exchange, ruling.target)
        bargaining = settings.offers and entry.visibility == "open"
        if bargaining and (paid := _taken_up(change.game, state, exchange)):
            state = _bound(change, state, entry, exchange, paid)
            outcome = outcome.but(lines=(*outcome.lines, prices.cost_text(state, str(ruling.target), paid)))
        if bargaining and (offer := _offer(change.game, state, entry, outcome)):
            npc = offer.bargain.npc
            state = prices.named(state, npc, offer.price).but(offers=state.offers | {npc: offer})
            outcome = outcome.but(lines=(*outcome.lines, prices.offer_text(state, offer)))
            exchange = exchange.but(price=offer.price if npc == ruling.target else "")
    scene_lost = state.ending and state.ending.result == "lost" and not change.state.ending
    if settings.fail_forward and (scene_lost or outcome.setback is not None):
        written = outcome.setback or (state.scene.setback if scene_lost else "")
        state, way_on = (state, written) if written else _lead(state, ruling.actor, ruling.target)
        exchange = exchange.but(way_on=way_on)
    return state, exchange.but(outcome=outcome)


def without_lapsed_offers(game: AnyGame, state: State) -> State:
    standing = {npc: offer for npc, offer in state.offers.items() if _stands(game, state, offer)}
    return state if len(standing) == len(state.offers) else state.but(offers=standing)


def _remembered(change: Change, state: State, entry: Entry, exchange: Exchange, npc: str) -> State:
    ruling, outcome, secret = exchange.ruling, exchange.outcome, entry.visibility != "open"
    assert outcome and outcome.verdict != "neutral"
    lie = change.game.is_lie(ruling.label)
    status: Status = outcome.verdict
    if lie:
        status = "found_out" if outcome.verdict == "failure" and outcome.leaves else status
        status = "believed" if outcome.verdict == "success" else status
    moment = Moment(
        kind="lie" if lie else "attempt",
        status=status,
        who=ruling.actor,
        text=one_line(exchange.gist or sentence(f"{ruling.actor}: {ruling.title}"), _LONGEST_WORDS),
        words=one_line(exchange.proposal.attempt.reading.heard or entry.text, _LONGEST_WORDS),
        label=ruling.label,
        scene=change.record.opening,
        secret=secret,
    )
    memory = state.memory(npc).with_moment(entry.id, moment)
    # Everyone sees an attitude, so it would give a secret roll away.
    return state.with_memory(npc, memory.turned(outcome.leaves) if outcome.leaves and not secret else memory)


def _taken_up(game: AnyGame, state: State, exchange: Exchange) -> Acceptance | None:
    """An honest offer that wins its request is collected: the thing that was held out, or else the word given."""
    ruling, outcome, attempt = exchange.ruling, exchange.outcome, exchange.proposal.attempt
    assert outcome
    won = outcome.verdict == "success" and outcome.request and not game.is_lie(ruling.label)
    if not (won and ruling.target and outcome.leaves in (None, "warmer")) or state.scene.is_pc(ruling.target):
        return None
    used = {one.lever for one in ruling.modifiers if one.on}
    for want in state.scene.sheet(ruling.target).wants:
        if factors.fact_id("wants", ruling.target, want) in used:
            paid = prices.payment(state, ruling.target, want.text, [ruling.actor])
            if paid.item and factors.fact_id("gear", ruling.actor, Fact(text=paid.item)) in used:
                return paid
            if gives_word(attempt.reading.heard or attempt.text):
                return paid.but(item="")
    return None


def _bound(change: Change, state: State, entry: Entry, exchange: Exchange, paid: Acceptance) -> State:
    assert exchange.outcome and exchange.ruling.target
    request = exchange.outcome.request and f"“{exchange.outcome.request}”"
    npc, moment = exchange.ruling.target, prices.as_moment(paid, request, change.record.opening)
    return prices.handed_over(state, paid).with_memory(npc, state.memory(npc).with_moment(entry.id, moment))


def _offer(game: AnyGame, state: State, entry: Entry, outcome: Outcome) -> Offer | None:
    bargain = outcome.bargain
    if not bargain or not (price := prices.choose(state, bargain.npc, entry.who, for_a_deal=True)):
        return None
    offer = Offer(id=entry.id, to=entry.who, bargain=bargain, price=price)
    return offer if _stands(game, state, offer) else None


def _stands(game: AnyGame, state: State, offer: Offer) -> bool:
    try:
        game.grant(state, offer.bargain)
    except Refused:
        return False
    return not prices.is_hostile(state, offer.bargain.npc)


def _lead(state: State, actor: str, target: str | None) -> tuple[State, str]:
    """Something written that the party can build on next time. It is never a secret."""
    npcs = state.scene.npcs
    npc = next((one for one in npcs if one.name in (target, actor)), npcs[0])
    called = state.scene.called(npc.name)
    for kind, telling in (("wants", "what {} wants"), ("fears", "what {} fears")):
        for fact in getattr(npc, kind):
            if not fact.hidden and not factors.is_known(state, kind, npc.name, fact):
                learned = factors.learn(state, factors.fact_id(kind, npc.name, fact))
                lead = f"It was not for nothing. You have seen {telling.format(called)}: {fact.text}"
                return learned, f"{sentence(lead)} That is a place to start, another time."
    memory = state.memory(npc.name)
    if untold := next((fact for fact in npc.knows if fact not in memory.told), None):
        lead = f"It was not for nothing. One thing stays with you: {untold}"
        return state.with_memory(npc.name, memory.having_told([untold])), sentence(lead)
    return state, sentence(f"this way is shut for now, but {called} will not be the only way, or this the only day")
