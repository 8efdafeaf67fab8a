"""Words that need no roll: who answers them, and with what."""

from typing import NamedTuple

from adjudicator.core.reading import Act, Occasion
from adjudicator.core.ruling import Attempt
from adjudicator.core.text import listed, sentence
from adjudicator.language.ports import Brief, Talk, Telling
from adjudicator.language.telling.embedded import TEMPLATES
from adjudicator.table.people import prices
from adjudicator.table.play import briefing, storytelling
from adjudicator.table.store.ledger import Change, Ledger, Snapshot
from adjudicator.table.store.records import Answered, Entry


class Response(NamedTuple):
    """Worked out before the table is locked, since finding an answer may be slow."""

    npc: str = ""
    answered: Answered | None = None
    text: str = ""
    notice: str = ""  # why nobody answers


def response(table: Change | Snapshot, brief: Brief, attempt: Attempt) -> Response:
    state, reading = table.state, attempt.reading
    is_talk = reading.kind == "talk" or (reading.kind == "attempt" and attempt.text.endswith("?"))
    if not (is_talk and table.record.settings.npcs_talk and state.scene.is_pc(attempt.actor)) or state.ending:
        return Response()
    if reading.absent:
        return Response(notice=f"Nobody here is “{reading.absent}”.")
    if reading.candidates and table.record.talking_to not in reading.candidates:
        return Response(notice=f"Do you mean {listed(map(state.scene.called, reading.candidates), 'or')}? Say which.")
    if state.scene.is_pc(npc := listener(table, attempt)):
        return Response(notice=f"That is for {npc} to answer." if npc != attempt.actor else "")
    if not state.scene.sheet(npc).can_speak():
        return Response(notice=sentence(f"{state.scene.called(npc)} has no words to answer with"))
    act: Act = reading.act or ("question" if "?" in attempt.text else "remark")
    price = prices.choose(state, npc, attempt.actor) if act == "price" else ""
    return _worded(
        table, brief, npc, Answered(to=attempt.actor, text=reading.heard or attempt.text, act=act, price=price)
    )


def response_to_proposal(ledger: Ledger, proposal_id: int) -> Response | None:
    """For one that needs no roll, and is about to be accepted."""
    with ledger.database.reading() as rows:
        now = ledger.read(rows)
        proposal = next((one for one in now.record.proposals.values() if one.id == proposal_id), None)
        if proposal is None or proposal.ruling:
            return None
        brief = briefing.of_table(rows, ledger.table_id, now, proposal.attempt.actor)
    return response(now, brief, proposal.attempt)


def listener(table: Change | Snapshot, attempt: Attempt) -> str:
    """Whoever is named, or else whoever has been talking, or else whoever the business is with."""
    reading, state = attempt.reading, table.state
    present = [sheet.name for sheet in state.scene.cast]
    if found := next((name for name in (reading.listener, table.record.talking_to) if name in present), None):
        return found
    return storytelling.usual_addressee(table.game, state, attempt.actor, attempt.answer("target"))


def converse(change: Change, attempt: Attempt, found: Response | None = None, proposal: int | None = None) -> None:
    """Words that get no roll enter the conversation, and are answered if they are for an NPC."""
    found = found or Response()
    storytelling.speak(change, attempt.actor, attempt.text, proposal)
    change.notices += [found.notice] if found.notice else []
    if found.answered and any(npc.name == found.npc for npc in change.state.scene.npcs):
        if found.answered.price:
            change.state = prices.named(change.state, found.npc, found.answered.price)
        change.update(talking_to=found.npc)
        _say(change, found)


def remark(change: Change, npc: str, to: str, occasion: Occasion, price: str = "", item: str = "") -> None:
    """An NPC puts in words what the table has settled."""
    if change.record.settings.npcs_talk and change.state.scene.sheet(npc).can_speak():
        answered = Answered(to=to, act=occasion, price=price, item=item)
        _say(change, _worded(change, storytelling.brief(change), npc, answered))


def talk_of(table: Change | Snapshot, brief: Brief, npc: str, answered: Answered, variant: int) -> Talk:
    state = table.state
    return Talk(
        brief=brief,
        npc=briefing.among(brief, state, npc),
        speaker=briefing.among(brief, state, answered.to),
        text=answered.text,
        act=answered.act,
        knows=state.scene.sheet(npc).knows,
        told=state.memory(npc).told,
        price=answered.price,
        item=answered.item,
        offer=state.offers[npc].price if npc in state.offers else "",
        variant=variant,
        secrets_to_model=table.record.settings.hidden_facts == "model",
    )


def reword(change: Change, entry: Entry, telling: Telling | None) -> None:
    """With no telling, the template's words are let through."""
    assert entry.answered
    answered = entry.answered.but(narrating_until=0)
    if telling:
        answered, entry = answered.but(facts=telling.facts, narrator=telling.by), entry.but(text=telling.text)
        change.notices += telling.notices
    _note_told(change, change.put(entry.but(answered=answered)))


def _worded(table: Change | Snapshot, brief: Brief, npc: str, answered: Answered) -> Response:
    telling = TEMPLATES.reply(talk_of(table, brief, npc, answered, table.record.counters.get("answer", 0)))
    return Response(npc, answered.but(facts=telling.facts), telling.text)


def _say(change: Change, found: Response) -> None:
    assert found.answered
    change.count("answer")
    answered = found.answered.but(narrating_until=storytelling.awaited_until(change))
    entry = change.log("speech", who=found.npc, text=found.text, answered=answered)
    if not answered.narrating_until:
        _note_told(change, entry)


def _note_told(change: Change, entry: Entry) -> None:
    if entry.answered and entry.answered.facts and any(npc.name == entry.who for npc in change.state.scene.npcs):
        change.state = change.state.with_memory(
            entry.who, change.state.memory(entry.who).having_told(entry.answered.facts)
        )
