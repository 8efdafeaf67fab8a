"""A table, and the commands of ordinary play. Every command carries a seat, and stores its change before returning."""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar

from adjudicator.core.errors import NotAllowed, NotFound
from adjudicator.core.game import AnyGame
from adjudicator.core.notation import typed_faces
from adjudicator.core.reading import NONE, SURE
from adjudicator.core.ruling import Amendment, Attempt
from adjudicator.core.scene import State
from adjudicator.core.text import clean_speech, pick
from adjudicator.language.layer import Language
from adjudicator.language.ports import Brief, SkillUses, Speech
from adjudicator.language.reading.voice import written_as
from adjudicator.library.catalogue import addable, party_level
from adjudicator.table.limits import Allowance
from adjudicator.table.people import deals, talk
from adjudicator.table.play import (
    answering,
    briefing,
    by_hand,
    exchanges,
    hearing,
    helping,
    narrating,
    pauses,
    proposals,
    storytelling,
    undoing,
)
from adjudicator.table.seats.seat import Seat, own_party, require_gm, require_voice, viewer
from adjudicator.table.store import receipts
from adjudicator.table.store.ledger import Change, Ledger, Snapshot, entry_from, stored_entry
from adjudicator.table.store.records import Entry, Event, Proposal, Thrown, Visibility
from adjudicator.table.store.rows import LARGEST_ID
from adjudicator.table.views import bargains, outbound, ruling_terms
from adjudicator.table.views.replies import replying
from adjudicator.table.views.shapes import Choice, DecisionView, EntryView, Reply, TableView

T = TypeVar("T")

RECENT_ENTRIES = 40


class Table:
    """Safe to share between threads. No lock is held during a model call."""

    def __init__(self, ledger: Ledger, language: Language, model_calls: Allowance) -> None:
        self._ledger, self._language, self._model_calls = ledger, language, model_calls

    @property
    def name(self) -> str:
        return self._ledger.name

    def say(
        self, seat: Seat, text: str, *, actor: str | None = None, accept: bool = False, key: str | None = None
    ) -> Reply:
        """Reads what a character tries, and proposes a ruling; chatter just enters the conversation.

        With `accept`, takes the first reading and the default of each choice that follows, unless the words are for
        someone who is not here. A plain answer to an open choice or proposal, such as "yes", is taken as that.
        Given the same `key` again, it only repeats its reply.
        """
        return self._once(seat, key, lambda: self._say(seat, clean_speech(text), actor, accept))

    def _say(self, seat: Seat, text: str, actor: str | None, accept: bool) -> Reply:
        now = self._ledger.read()
        actor = proposals.speaker(seat, now.game, now.state, actor or written_as(text, characters_of(seat, now.state)))
        if answered := self._answered(seat, text, actor, now):
            return answered
        if now.state.ending:
            with self._ledger.change(seat, "say") as change:
                storytelling.speak(change, actor, text)
                change.notices.append("The scene is over, so nothing more is rolled.")
                return replying(change, seat)
        brief, skills, attempt = self._heard(seat, text, actor, now)
        response = talk.response(now, brief, attempt) if attempt.label == NONE else None
        with self._ledger.change(seat, "say") as change:
            change.notices += (*skills.notices, *attempt.reading.notices)
            if skills.uses:
                change.state = change.game.settle_skills(change.state, actor, skills.uses)
            change.update(language=attempt.reading.language or change.record.language)
            reply = replying(change, seat, self._take_up(change, seat, attempt, accept, response))
        return self._narrated(seat, reply)

    def amend(self, seat: Seat, proposal_id: int, amendment: Amendment) -> Reply:
        """Changes an open proposal. A player may take another approach, or change what is theirs to choose."""
        with self._ledger.change(seat, "amend") as change:
            if not (proposal := proposals.own_proposal(change.record, change.state, seat, proposal_id)):
                raise proposals.closed()
            return replying(change, seat, proposals.amend(change, seat, proposal, amendment))

    def accept(
        self,
        seat: Seat,
        proposal_id: int,
        *,
        revision: str | None = None,
        dice: str | None = None,
        visibility: Visibility = "open",
        fresh_dice: bool = False,
    ) -> Reply:
        """Rolls a proposal, or passes it to the GM where the table's mode says so. Twice gives the first outcome.

        If its ruling has changed since the seat saw it, it comes back unrolled. `dice` are faces really rolled.
        """
        if visibility != "open" or fresh_dice:
            require_gm(seat, "roll in secret or call for fresh dice")
        response = talk.response_to_proposal(self._ledger, proposal_id)
        with self._ledger.change(seat, "accept") as change:
            if not (proposal := proposals.own_proposal(change.record, change.state, seat, proposal_id)):
                if (body := change.rows.entry_for(change.table_id, proposal_id)) is None:
                    raise proposals.closed()
                return replying(change, seat, also=entry_from(body))
            if _unseen(proposal, seat, revision):
                change.notices.append("The ruling has changed since you saw it. Look again before you roll.")
                reply = replying(change, seat, proposal)
                if revision is None:
                    proposals.keep(change, proposal.but(seen=None))
                return reply
            if seat.is_gm:
                proposal = proposal.but(visibility=visibility, fresh_dice=fresh_dice)
            self._approve(change, seat, _with_dice(change, seat, proposal, dice), response)
            reply = replying(change, seat, proposal)
        return self._narrated(seat, reply)

    def withdraw(self, seat: Seat, proposal_id: int) -> Reply:
        """Drops an open proposal, at no cost."""
        with self._ledger.change(seat, "withdraw") as change:
            if proposal := proposals.own_proposal(change.record, change.state, seat, proposal_id):
                proposals.drop(change, proposal)
                if seat.is_gm and proposal.status == "waiting":
                    proposals.watch(change, proposal.attempt.actor)
            return replying(change, seat)

    def decide(self, seat: Seat, decision_id: str, option: str | None = None) -> Reply:
        """Answers a choice in mid-roll; with no option, takes its default. Twice is the same as once.

        Where there is no GM, any player may take the default for one who is away.
        """
        require_voice(seat)
        with self._ledger.change(seat, "decide") as change:
            waiting = next(
                (one for one in pauses.waiting(change) if outbound.decision_id(one.entry) == decision_id), None
            )
            if not waiting:
                if not (entry_id := decision_id.partition(".")[0][:9]).isdecimal():
                    raise NotFound("There is no such choice. Look at the table for the one that is waiting.")
                return replying(change, seat, also=change.entry(int(entry_id)))
            entry, exchange, decision = waiting
            stands_in = option is None and change.record.settings.mode == "open"
            if not (viewer(seat, change.state.scene).sees_all_of(decision.who) or stands_in):
                raise NotAllowed("That choice is someone else's. Wait for them, or ask the GM to take its default.")
            if not viewer(seat, change.state.scene).sees_all_of(decision.who):
                change.log(
                    "note", text=f"{seat.name or 'Another player'} takes the default of {decision.who}'s choice."
                )
            exchanges.resume(change, waiting, pick(option or decision.default, decision.options, "option"))
            reply = replying(change, seat, exchange.proposal, entry)
        return self._narrated(seat, reply)

    def answer_offer(self, seat: Seat, offer_id: int, *, accept: bool) -> Reply:
        """Takes or refuses an NPC's offer. Plain words to `say` do the same, and can counter it."""
        with self._ledger.change(seat, "answer_offer") as change:
            deals.answer(change, seat, offer_id, accept)
            reply = replying(change, seat)
        return self._narrated(seat, reply)

    def undo(self, seat: Seat, entry_id: int | None = None, *, key: str | None = None) -> Reply:
        """Takes back the latest exchange, with all that it did. Its proposal reopens for the GM to amend and redo.

        With the id of an entry that `can_undo`, takes back that change by hand instead. `key` is as for `say`.
        """
        require_gm(seat, "undo")
        return self._once(seat, key, lambda: self._undo(seat, entry_id))

    def _undo(self, seat: Seat, entry_id: int | None) -> Reply:
        with self._ledger.change(seat, "undo") as change:
            if entry_id not in (None, change.record.latest):
                by_hand.take_back(change, change.entry(entry_id or 0))
                return replying(change, seat)
            undoing.undo(change)
            return replying(change, seat, next((one for one in change.record.proposals.values() if one.redo), None))

    def view(self, seat: Seat, *, since: int | None = None) -> TableView:
        """The table as a seat may see it, with the latest entries or those changed after version `since`."""
        table_id = self._ledger.table_id
        with self._ledger.database.reading() as rows:
            now = self._ledger.read(rows)
            if since is None:
                bodies = rows.latest_entries(table_id, RECENT_ENTRIES, LARGEST_ID)
            else:
                bodies = rows.changed_entries(table_id, since, now.version)
            waiting = [stored_entry(rows, table_id, entry_id) for entry_id in now.record.paused]
        return self._drawn(seat, now, bodies, waiting)

    def _drawn(self, seat: Seat, now: Snapshot, bodies: list[str], waiting: list[Entry]) -> TableView:
        record, game, scene = now.record, now.game, now.state.scene
        looking = viewer(seat, scene)
        own = [one for one in record.proposals.values() if looking.sees_all_of(one.attempt.actor)]
        decisions = outbound.decision_views(waiting, seat, scene)
        return TableView(
            name=self.name,
            version=now.version,
            system=game.name,
            game=game.title,
            scene=record.scene_name,
            seat=seat,
            characters=characters_of(seat, now.state),
            settings=record.settings,
            seeded=record.seed is not None,
            model=self._language.cost.model,
            labels=_labels(game),
            board=now.board(looking),
            entries=tuple(outbound.entry_view(entry_from(body), seat, looking) for body in bodies),
            proposals=tuple(
                outbound.proposal_view(now, one, seat.is_gm) for one in sorted(own, key=lambda one: one.id)
            ),
            decision=next(iter(decisions), None),
            decisions=decisions,
            spending={name: record.spending_of(name) for name in own_party(seat, scene)},
            house_options=_house_options(game),
            addable=addable(game) if seat.is_gm else (),
            can_undo=seat.is_gm and record.latest is not None,
            offers=bargains.offer_views(now.state, seat),
            promises=bargains.promise_views(now.state, record.settings, seat),
            drafts=record.drafts if seat.is_gm else (),
            next_scene=scene.next,
            party_level=party_level(scene),
        )

    def log(self, seat: Seat, *, count: int | None = None, before: int | None = None) -> tuple[EntryView, ...]:
        """The log in order: all of it, or the last `count` entries before the one with id `before`."""
        with self._ledger.database.reading() as rows:
            looking = viewer(seat, self._ledger.read(rows).state.scene)
            bodies = rows.latest_entries(self._ledger.table_id, max(1, count or LARGEST_ID), before or LARGEST_ID)
        return tuple(outbound.entry_view(entry_from(body), seat, looking) for body in bodies)

    def _once(self, seat: Seat, key: str | None, work: Callable[[], T]) -> T | Reply:
        """If a command with this key has been stored, gives what it did, as things now stand."""
        if not key:
            return work()
        try:
            with receipts.keyed(seat, key):
                with self._ledger.database.reading() as rows:
                    receipts.check(rows, self._ledger.table_id)
                return work()
        except receipts.AlreadyDone as done:
            view = self.view(seat, since=done.version - 1)
            with self._ledger.database.reading() as rows:
                event = Event.model_validate_json(rows.event(self._ledger.table_id, done.version))
        logged = {entry.id for entry in event.entries}
        about = {path[2] for path, *_ in event.patches if path[:2] == ("table", "proposals") and path[2:]}
        return Reply(
            entries=tuple(entry.but(narrating=False) for entry in view.entries if entry.id in logged),
            proposal=next((one for one in view.proposals if one.actor in about), None),
            decision=view.decision,
            offers=view.offers,
        )

    def _heard(self, seat: Seat, text: str, actor: str, now: Snapshot) -> tuple[Brief, SkillUses, Attempt]:
        reader = self._language.reader
        self._model_calls.spend(seat.id, reader.cost.calls)
        with self._ledger.database.reading() as rows:
            brief = briefing.of_table(rows, self._ledger.table_id, now, actor)
        skills = hearing.skill_uses(reader, now.game, now.state, actor)
        speech = Speech(text=text, brief=brief, secrets_to_model=now.record.settings.hidden_facts == "model")
        state = now.game.settle_skills(now.state, actor, skills.uses) if skills.uses else now.state
        attempt = hearing.attempt(reader, now.game, state, speech, self._ledger.precedents(now.record))
        return brief, skills, hearing.continuing(now.game, state, attempt, now.record.talking_to)

    def _own_choice(self, seat: Seat, now: Snapshot) -> DecisionView | None:
        decision = self.view(seat, since=now.version).decision if now.record.pending else None
        return decision if decision and decision.options else None

    def _answered(self, seat: Seat, text: str, actor: str, now: Snapshot) -> Reply | None:
        if decision := self._own_choice(seat, now):
            if option := answering.option_meant(text, decision):
                return self.decide(seat, decision.id, option)
            if option is not None:
                return Reply(decision=decision, notices=(answering.ask_again(decision),))
        if not (proposal := now.record.proposals.get(actor)) or not answering.may_be_an_answer(text):
            return None
        card = outbound.proposal_view(now, proposal, seat.is_gm)
        if not (answer := answering.about_the_card(text, card, list(now.game.labels()))):
            return None
        if answer.amendment:
            return self.amend(seat, card.id, answer.amendment)
        if answer.accept:
            return self.accept(seat, card.id)
        return self.withdraw(seat, card.id).but(notices=("Withdrawn. Nothing was rolled.",))

    def _take_up(
        self, change: Change, seat: Seat, attempt: Attempt, accept: bool, response: talk.Response | None
    ) -> Proposal | None:
        reading, earlier = attempt.reading, change.record.proposals.get(attempt.actor)
        own = [attempt.actor, *viewer(seat, change.state.scene).characters]
        # What may be only chatter never pushes aside an attempt or a choice.
        is_waiting = bool(earlier and earlier.ruling) or any(pauses.waiting(change, own))
        if not (reading.joins and earlier) and deals.answered_in_words(change, seat, attempt):
            return None
        if reading.joins and earlier and earlier.ruling:
            proposal = proposals.extend(change, earlier, attempt)
        elif reading.label == NONE and (accept or reading.confidence >= SURE or is_waiting):
            if earlier and not earlier.ruling and reading.kind == "talk":
                self._approve(change, seat, earlier)  # by talking on, they agree that it needed no roll
            talk.converse(change, attempt, response)
            return None
        else:
            proposals.require_room(change, seat, attempt.actor)
            exchanges.take_defaults(change, own, aloud=True)
            attempt = helping.without_unoffered(change, seat, attempt)
            attempt = attempt if accept else proposals.first_allowed(change, attempt)
            proposal = proposals.propose(change, attempt, players_label=attempt.label)
        if accept and (doubt := outbound.doubt_about(change, proposal)) and doubt.not_here:
            change.notices.append(f"{doubt.question} Nothing was rolled.")
        elif accept:
            self._approve(change, seat, proposal)
            exchanges.take_defaults(change, characters_of(seat, change.state))
        return proposal

    def _approve(self, change: Change, seat: Seat, proposal: Proposal, response: talk.Response | None = None) -> None:
        proposal = (
            proposal.but(ruling=proposals.ruling_for(change.game, change.state, proposal.attempt))
            if proposal.refusal
            else proposal
        )
        if proposal.status != "queued" and not seat.is_gm and proposals.needs_gm(change.record, proposal):
            proposals.keep(change, proposal.but(status="waiting", seen=None))
        else:
            exchanges.roll(change, proposal, response)

    def _narrated(self, seat: Seat, reply: Reply) -> Reply:
        """The reply with a model's narration for each of its entries that awaits one."""
        entries, notices = {entry.id: entry for entry in reply.entries}, list(reply.notices)
        for entry in reply.entries:
            if entry.narrating:
                told = self._tell(seat, entry.id)
                entries[entry.id] = told.entries[0]
                notices += told.notices
        return reply.but(entries=tuple(entries.values()), notices=tuple(dict.fromkeys(notices)))

    def _tell(self, seat: Seat, entry_id: int, again: bool = False) -> Reply:
        return narrating.tell(self._ledger, self._language.teller, seat, entry_id, again)


def characters_of(seat: Seat, state: State) -> tuple[str, ...]:
    """Whom a seat may act as."""
    looking = viewer(seat, state.scene)
    return tuple(sheet.name for sheet in state.scene.cast if looking.sees_all_of(sheet.name))


@lru_cache(maxsize=64)
def _labels(game: AnyGame) -> dict[str, str]:
    return {label: option.about for label, option in (game.labels() | {NONE: game.rules.none}).items()}


@lru_cache(maxsize=64)
def _house_options(game: AnyGame) -> tuple[Choice, ...]:
    return tuple(map(outbound.choice, game.house_options()))


def _unseen(proposal: Proposal, seat: Seat, revision: str | None) -> bool:
    if revision is None:
        return bool(ruling_terms.changes(proposal.seen, proposal.ruling, seat.is_gm))
    return revision != ruling_terms.revision(proposal.ruling, seat.is_gm)


def _with_dice(change: Change, seat: Seat, proposal: Proposal, typed: str | None) -> Proposal:
    if not typed or not proposal.ruling or not proposal.ruling.dice:
        return proposal
    if not (seat.is_gm or change.record.settings.typed_dice):
        raise NotAllowed("This table rolls its own dice. The GM can allow typed dice in its settings.")
    sizes, faces = typed_faces(proposal.ruling.dice, typed)
    return proposal.but(typed=Thrown(side="actor", sizes=sizes, faces=faces))
