"""Proposals: making one, amending it, and keeping it true as play moves on."""

from adjudicator.core.errors import AdjudicatorError, BadInput, NotAllowed, Refused
from adjudicator.core.game import AnyGame
from adjudicator.core.reading import NONE, SURE
from adjudicator.core.ruling import Amendment, Attempt, Ruling
from adjudicator.core.scene import State
from adjudicator.core.text import clean_speech, listed, pick
from adjudicator.language.wording import one_line
from adjudicator.table.play import hearing, helping
from adjudicator.table.seats.seat import Seat, require_voice, viewer
from adjudicator.table.store.ledger import Change
from adjudicator.table.store.records import Proposal, Record, Status

_CLOSE_RUNNERS_UP = 3


def speaker(seat: Seat, game: AnyGame, state: State, named: str | None) -> str:
    """The character that a seat acts as: the one named, or else one of its own whose turn it is."""
    require_voice(seat)
    scene = state.scene
    own = [sheet.name for sheet in scene.cast] if seat.is_gm else viewer(seat, scene).characters
    if not own:
        party = listed((pc.name for pc in scene.party), "or")
        raise Refused(f"{listed(seat.characters) or 'Your character'} is not in this scene. Take a seat as {party}.")
    if named:
        return pick(named, own, "character of yours called")
    return next((name for name in game.up_next(state) if name in own), own[0])


def ruling_for(game: AnyGame, state: State, attempt: Attempt) -> Ruling | None:
    if attempt.label == NONE:
        return None
    if state.ending:
        raise Refused("This scene is over. Move on to another scene, or play this one again.")
    pick(attempt.label, game.labels(), "approach called")
    return game.rule(state, attempt)


def first_allowed(change: Change, attempt: Attempt) -> Attempt:
    """A guess that the rules refuse gives way to a close runner-up. A sure reading keeps its refusal."""
    reading = attempt.reading
    if reading.confidence >= SURE or not (refusal := _refusal(change, attempt)):
        return attempt
    for label in reading.alternatives[:_CLOSE_RUNNERS_UP]:
        others = tuple(other for other in reading.alternatives if other != label)
        other = attempt.but(reading=reading.but(label=label, alternatives=(*others, reading.label)))
        if label != NONE and not _refusal(change, other):
            change.notices.append(f"{refusal} Here is the next likeliest reading.")
            return other
    return attempt


def _refusal(change: Change, attempt: Attempt) -> str:
    try:
        ruling_for(change.game, change.state, attempt)
    except Refused as refusal:
        return str(refusal)
    return ""


def propose(change: Change, attempt: Attempt, status: Status = "offered", **fields: object) -> Proposal:
    """Rules on an attempt. It replaces the character's earlier proposal, if there is one."""
    ruling = ruling_for(change.game, change.state, attempt)
    if (earlier := change.record.proposals.get(attempt.actor)) and earlier.attempt.text not in ("", attempt.text):
        waited = "was waiting for the GM" if earlier.status == "waiting" else "was not rolled"
        change.notices.append(f"This takes the place of “{one_line(earlier.attempt.text, 60)}”, which {waited}.")
    if any(npc.name == attempt.reading.listener for npc in change.state.scene.npcs):
        change.update(talking_to=attempt.reading.listener)
    proposal = Proposal(id=change.count("proposal"), attempt=attempt, ruling=ruling, status=status)
    return keep(change, proposal.but(**fields))


def require_room(change: Change, seat: Seat, actor: str) -> None:
    """The GM's words do not push aside what a player has sent them."""
    earlier = change.record.proposals.get(actor)
    sent = earlier and earlier.status != "offered" and earlier.players_label and not earlier.redo
    if sent and seat.is_gm and change.state.scene.is_pc(actor):
        raise Refused(f"{actor}'s own attempt is waiting for you. Roll it, amend it or set it aside first.")


def watch(change: Change, actor: str) -> None:
    """Their next attempt comes to the GM too, or saying it again would be a way round the ruling."""
    if change.record.settings.mode == "unsure" and actor not in change.record.watched:
        change.update(watched=(*change.record.watched, actor))


def extend(change: Change, proposal: Proposal, addition: Attempt) -> Proposal:
    """Joins more words to an open proposal, which goes back to its player with the GM's changes kept."""
    attempt = hearing.joined(proposal.attempt, addition)
    clean_speech(attempt.text)
    ruling = ruling_for(change.game, change.state, attempt)
    return keep(change, proposal.but(attempt=attempt, ruling=ruling, refusal="", seen=None, status="offered"))


def keep(change: Change, proposal: Proposal) -> Proposal:
    change.update(proposals=change.record.proposals | {proposal.attempt.actor: proposal})
    return proposal


def drop(change: Change, proposal: Proposal) -> None:
    change.update(proposals={actor: kept for actor, kept in change.record.proposals.items() if kept.id != proposal.id})


def own_proposal(record: Record, state: State, seat: Seat, proposal_id: int) -> Proposal | None:
    """An open proposal, which must be this seat's to handle."""
    require_voice(seat)
    proposal = next((one for one in record.proposals.values() if one.id == proposal_id), None)
    if proposal and not viewer(seat, state.scene).sees_all_of(proposal.attempt.actor):
        raise NotAllowed("That proposal is someone else's. Only they and the GM can act on it.")
    return proposal


def closed() -> Refused:
    return Refused("That proposal is no longer open: it was rolled, withdrawn or replaced. Say what you try now.")


def amended(game: AnyGame, state: State, seat: Seat, attempt: Attempt, amendment: Amendment) -> Attempt:
    """The attempt with a seat's changes, which are checked against the lists that it may choose from."""
    given = amendment.model_dump(exclude_defaults=True).keys()
    if not seat.is_gm and given - {"label", "answers"}:
        raise NotAllowed(
            "Only the GM can change modifiers or grant a success. You can pick another approach or target."
        )
    if amendment.label:
        amendment = amendment.but(label=pick(amendment.label, (*game.labels(), NONE), "approach called"))
    if amendment.answers:
        questions = {one.key: one for one in game.questions(state, attempt.actor) if seat.is_gm or one.players_choice}
        answers = {}
        for key, answer in amendment.answers.items():
            question = questions[pick(key, questions, "part of a ruling for you to choose called")]
            answers[question.key] = pick(answer, question.options, question.key.replace("_", " "))
        amendment = amendment.but(answers=answers)
    return attempt.but(amendment=attempt.amendment.then(amendment))


def amend(change: Change, seat: Seat, proposal: Proposal, amendment: Amendment) -> Proposal:
    attempt = amended(change.game, change.state, seat, proposal.attempt, amendment)
    if not seat.is_gm and proposal.ruled_on:
        raise NotAllowed("The GM has already ruled on this. Take it as it is, or withdraw it and say something else.")
    changed = {
        key: answer for key, answer in attempt.amendment.answers.items() if answer != proposal.attempt.answer(key)
    }
    helping.require_offered(change, seat, attempt.actor, changed)
    if seat.is_gm:
        watch(change, attempt.actor)
    ruling = ruling_for(change.game, change.state, attempt)
    switchable = [one.key for one in ruling.modifiers] if ruling else []
    if unknown := [key for key in amendment.switches if key not in switchable]:
        raise BadInput(
            f'This ruling has no modifier "{unknown[0][:40]}". Its modifiers are: {listed(switchable) or "none"}.'
        )
    proposal = proposal.but(attempt=attempt, ruling=ruling, refusal="", seen=None, ruled_on=seat.is_gm)
    return keep(change, proposal if seat.is_gm else proposal.but(players_label=attempt.label, status="offered"))


def needs_gm(record: Record, proposal: Proposal) -> bool:
    """It rests on nothing hidden, so a wait for the GM tells a player no secret."""
    reading, ruling, mode = proposal.attempt.reading, proposal.ruling, record.settings.mode
    doubtful = reading.confidence < SURE or proposal.attempt.label != reading.label
    doubtful = doubtful or bool(reading.absent or reading.candidates) or proposal.redo
    doubtful = doubtful or (proposal.attempt.actor in record.watched and not proposal.ruled_on)
    return ruling is not None and (mode == "approve" or (mode == "unsure" and (doubtful or ruling.marked)))


def refresh(change: Change) -> None:
    """Rules again on every open proposal, with no model call. One whose ruling is the same is left alone."""
    for proposal in change.record.proposals.values():
        try:
            ruling, refusal = ruling_for(change.game, change.state, proposal.attempt), ""
        except AdjudicatorError as error:
            ruling, refusal = proposal.ruling, str(error)
        if refusal and not change.state.scene.is_pc(proposal.attempt.actor):
            drop(change, proposal)
        elif (ruling, refusal) != (proposal.ruling, proposal.refusal):
            keep(change, proposal.but(ruling=ruling, refusal=refusal, seen=proposal.seen or proposal.ruling))
