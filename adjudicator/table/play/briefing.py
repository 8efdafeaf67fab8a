"""The brief: what the language layer is told of a table. It is drawn from a player's view, so it holds no secret."""

from collections.abc import Iterator, Sequence

from adjudicator.core.board import Board, Card, Viewer
from adjudicator.core.factors import scene_details
from adjudicator.core.game import AnyGame
from adjudicator.core.memory import Memory, Moment
from adjudicator.core.scene import State
from adjudicator.language.ports import Brief, Person, Said
from adjudicator.table.people.prices import offer_text
from adjudicator.table.store.ledger import Change, Snapshot, entry_from, stored_entry
from adjudicator.table.store.records import Entry, Settings
from adjudicator.table.store.rows import LARGEST_ID, Rows

_RECENT_ENTRIES = 8
_MOMENTS = 4
_MOST_HEARSAY = 24


def of_scene(game: AnyGame, state: State, settings: Settings, board: Board, speaker: str = "") -> Brief:
    """`board` is the players' own."""
    people = {card.name: _person(state, card) for card in board.cards}
    return Brief(
        game=game.name,
        title=board.title,
        intro=board.intro,
        facts=tuple(fact for detail in scene_details(state, Viewer()) for fact in detail.items),
        goals=tuple(track.name for track in board.tracks if track.status == "open"),
        speaker=people.pop(speaker, None) or (person(state, speaker) if speaker else None),
        others=tuple(people.values()),
        offers=tuple(offer_text(state, offer) for offer in state.offers.values()),
        tone=settings.tone,
        length=settings.length,
        language=settings.language,
        templates=game.rules.narration,
    )


def of_table(rows: Rows, table_id: int, now: Change | Snapshot, speaker: str = "", before: int = LARGEST_ID) -> Brief:
    """With the conversation up to the entry `before`, and what the speaker has just proposed."""
    brief = of_scene(now.game, now.state, now.record.settings, now.board(players_view(now.state, speaker)), speaker)
    entries = [entry_from(body) for body in rows.latest_entries(table_id, _RECENT_ENTRIES, before)]
    proposal = now.record.proposals.get(speaker)
    return brief.but(
        conversation=tuple(_conversation(now.state, entries)),
        hearsay=_hearsay(rows, table_id, now),
        proposed=proposal.attempt.text if proposal and proposal.ruling else "",
        language=brief.language or now.record.language,
        scene=now.record.opening,
    )


def _hearsay(rows: Rows, table_id: int, now: Change | Snapshot) -> tuple[str, ...]:
    latest = max(now.record.shelf.values(), default=0)
    left = stored_entry(rows, table_id, latest).shelved if latest else {}
    memories = (*((name, one.memory) for name, one in left.items()), *now.state.memories.items())
    return tuple(f"{name}: {fact}" for name, memory in memories for fact in memory.told)[-_MOST_HEARSAY:]


def players_view(state: State, speaker: str) -> Viewer:
    """When the GM speaks for an NPC, the players still see the result, so that NPC's secrets stay out."""
    return Viewer(characters=(speaker,) if state.scene.is_pc(speaker) else ())


def person(state: State, name: str) -> Person:
    if not (sheet := next((sheet for sheet in state.scene.cast if sheet.name == name), None)):
        return Person(name=name)
    memory = state.memory(name)
    return Person(
        name=name,
        about=sheet.about,
        pc=state.scene.is_pc(name),
        aliases=sheet.aliases,
        voice=sheet.voice,
        pronouns=sheet.pronouns,
        attitude=memory.attitude,
        remembers=_most_telling(memory) if memory.moments else (),
    )


def among(brief: Brief, state: State, name: str) -> Person:
    return next((one for one in brief.people if one.name == name), None) or person(state, name)


def _most_telling(memory: Memory) -> tuple[Moment, ...]:
    """The very latest, and then debts, lies and deals before plain attempts."""
    shown = [found for found in memory.in_order() if not found[1].secret]
    earlier = sorted(shown[:-1], key=lambda found: (found[1].owed, found[1].kind != "attempt", found[0]))
    return tuple(moment for _, moment in (*sorted(earlier[1 - _MOMENTS :]), *shown[-1:]))


def said(state: State, who: str, text: str) -> Said:
    if state.scene.is_pc(who):
        return Said(who=who, role="player", text=text)
    return Said(who=who, role="npc", text=text) if who not in ("", "GM") else Said(who="GM", role="gm", text=text)


def _person(state: State, card: Card) -> Person:
    known = {detail.heading: detail.items for detail in card.details}
    return person(state, card.name).but(about=card.about, pc=card.pc, tags=card.tags, known=known)


def _conversation(state: State, entries: Sequence[Entry]) -> Iterator[Said]:
    opening = max((at for at, entry in enumerate(entries) if entry.kind == "scene"), default=0)
    for entry in entries[opening:]:
        if entry.visibility != "open" or entry.undone or not (entry.story or entry.kind in ("speech", "exchange")):
            continue
        if entry.text:
            yield said(state, entry.who, entry.text)
        if entry.exchange and entry.exchange.narration and not entry.exchange.withheld:
            yield said(state, "GM", entry.exchange.narration)
