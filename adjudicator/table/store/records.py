"""What a table stores. These hold secrets, so hosts never see them: see `views`.

Stored tables must open in every later version: add fields with defaults, and raise `FORMAT` for anything else.
"""

from typing import Any, Literal

from pydantic import Field

from adjudicator.core.memory import Memory
from adjudicator.core.models import Value, Written
from adjudicator.core.reading import Act, Occasion, Precedent
from adjudicator.core.ruling import Attempt, Decision, Outcome, Rolled, Ruling
from adjudicator.core.scene import Ending
from adjudicator.table.store.patches import Patch

FORMAT = 1

Mode = Literal["open", "approve", "unsure"]
Visibility = Literal["open", "private", "blind"]
Status = Literal["offered", "waiting", "queued"]
# An answer to a choice in mid-roll: put it to the player, take its `default`, or take its `best`.
Spending = Literal["ask", "never", "best"]
EntryKind = Literal["scene", "speech", "exchange", "roll", "note"]

_NEW_TABLE = {"hidden_facts": "model", "offers": True, "attitude": True, "fail_forward": True}


class Settings(Written):
    mode: Mode = Field(
        "open", description="open: no GM. approve: the GM approves every ruling. unsure: only doubtful ones"
    )
    npc_turns: Literal["auto", "ask"] | None = Field(None, description="Unset: the GM is asked only in approve mode")
    typed_dice: bool = Field(False, description="Players may type in the dice that they really rolled")
    tone: str = Field("", max_length=200, description="For a model's narration, such as: dry and witty")
    length: Literal["short", "medium", "long"] = "short"
    language: str = Field(
        "", max_length=40, description="For a model's words. Unset: the one that the players write in"
    )
    hidden_facts: Literal["local", "model"] = Field(
        "local", description="Who judges whether a line uses a hidden fact. local: no secret leaves this machine"
    )
    narration: Literal["on", "draft", "off"] = Field("on", description="draft: the GM edits it before players see it")
    npc_talk: bool | None = Field(None, description="NPCs answer talk. Unset: only with no GM, and narration on")
    offers: bool = Field(False, description="After a near miss, an NPC names a price")
    attitude: bool = Field(False, description="An NPC's attitude from earlier scenes modifies rolls")
    fail_forward: bool = Field(False, description="A lost goal gives a setback or a lead")

    def for_a_new_table(self) -> "Settings":
        """A field's default is what a table stored without it keeps. A new table starts with these instead."""
        return self.but(**{key: value for key, value in _NEW_TABLE.items() if key not in self.model_fields_set})

    @property
    def npcs_talk(self) -> bool:
        return (self.mode, self.narration) == ("open", "on") if self.npc_talk is None else self.npc_talk

    @property
    def npcs_play_themselves(self) -> bool:
        return self.npc_turns == "auto" if self.npc_turns else self.mode != "approve"


class Thrown(Value):
    side: str
    sizes: tuple[int, ...]
    faces: tuple[int, ...]


class Proposal(Value):
    """`offered` waits for its player, `waiting` for the GM, and `queued` for someone's choice in an earlier roll."""

    id: int
    attempt: Attempt
    ruling: Ruling | None = None  # None for no roll, or with a refusal
    refusal: str = ""
    status: Status = "offered"
    seen: Ruling | None = None  # the ruling as it was, if play has since changed it
    players_label: str = ""  # before any change by the GM; empty for a ruling by hand
    ruled_on: bool = False  # the GM has amended it
    visibility: Visibility = "open"
    typed: Thrown | None = None
    fresh_dice: bool = False
    redo: bool = False
    spending: Spending | None = None  # for this roll, in place of the standing answer


class Exchange(Value):
    proposal: Proposal
    ruling: Ruling
    gist: str = ""
    number: int | None = None  # only an exchange that rolls dice has one
    tape: tuple[Thrown, ...] = ()
    spares: tuple[Thrown, ...] = ()  # faces from an undone exchange that this one may still reuse
    answers: tuple[tuple[str, str], ...] = ()
    decision: Decision | None = None
    outcome: Outcome | None = None
    narration: str = ""
    narrator: Literal["template", "llm"] = "template"
    tellings: int = 0
    narrating_until: float = 0  # while a model narrates, the template's text is held back; it shows if that never ends
    precedent: int | None = None
    withheld: Literal["draft", "off"] | None = None  # why players are not shown the narration
    sent: bool = False  # by the GM
    price: str = ""  # of the offer that it led to
    way_on: str = ""  # from a loss


class Answered(Value):
    """What an NPC's words are in answer to, so that a model can word them afresh."""

    to: str
    text: str = ""
    act: Act | Occasion
    price: str = ""
    item: str = ""
    facts: tuple[str, ...] = ()
    narrator: Literal["template", "llm"] = "template"
    narrating_until: float = 0


class Shelved(Value):
    """An NPC who is off stage. They are kept in the log, so that a large cast costs a turn nothing."""

    sheet: dict[str, Any]
    memory: Memory
    known: tuple[str, ...] = ()
    met: bool = True


class ByHand(Value):
    """Both sides of a change that the GM made, to the game's state and to the table's settings and rules."""

    was: tuple[Patch, ...]
    became: tuple[Patch, ...]


class Entry(Value):
    """One item of a table's log."""

    id: int
    kind: EntryKind
    at: float
    who: str = ""
    title: str = ""
    text: str = ""
    rolls: tuple[Rolled, ...] = ()
    lines: tuple[str, ...] = ()
    gm_lines: tuple[str, ...] = ()
    visibility: Visibility = "open"
    seat: int = 0
    proposal: int | None = None
    exchange: Exchange | None = None
    ending: Ending | None = None
    reversal: tuple[Patch, ...] = ()  # takes its change to the game's state back
    earlier: int | None = None  # the entry that an undo reaches after this one
    undone: bool = False
    story: bool = False  # a note on what happened in the fiction, and not at the table
    answered: Answered | None = None
    shelved: dict[str, Shelved] = {}  # by folded name
    by_hand: ByHand | None = None


class Record(Value):
    """A table apart from its game's state."""

    format: int = FORMAT
    system: str
    rulebook: str  # the digest of the rules in force, which are stored whole
    house_rules: tuple[dict[str, Any], ...] = ()  # the GM's, which carry on to the next scene
    scene_name: str = ""
    settings: Settings = Settings()
    seed: int | None = None
    throws: int = 0
    counters: dict[str, int] = {}
    proposals: dict[str, Proposal] = {}  # by character: each has at most one
    pending: int | None = None  # the oldest entry whose roll waits on a choice
    also_pending: tuple[int, ...] = ()  # later ones, which went ahead of it
    spending: dict[str, Spending] = {}  # by PC: their standing answer
    latest: int | None = None  # the entry that an undo takes back
    spares: dict[str, tuple[tuple[Thrown, ...], ...]] = {}  # by character: the faces of undone exchanges, next last
    language: str = ""  # the one that a model last found the players writing in
    opening: int = 0  # the entry that opened this scene
    shelf: dict[str, int] = {}  # by folded name: the entry that holds each NPC as they were last left
    talking_to: str = ""  # the NPC who has answered, or been addressed, since the last roll
    drafts: tuple[int, ...] = ()  # entries whose narration waits for the GM
    by_hand: tuple[int, ...] = ()  # entries of this scene whose changes the GM can take back
    watched: tuple[str, ...] = ()  # characters whose last attempt the GM changed, set aside or undid
    secret_spares: dict[str, Visibility] = {}  # by character: how the undone faces were rolled, if not openly

    @property
    def paused(self) -> tuple[int, ...]:
        return () if self.pending is None else (self.pending, *self.also_pending)

    def spending_of(self, who: str, proposal: Proposal | None = None) -> Spending:
        once = proposal.spending if proposal and proposal.attempt.actor == who else None
        return once or self.spending.get(who, "ask")


class Event(Value):
    """All that one command changed."""

    command: str
    seat: str
    at: float
    patches: tuple[Patch, ...] = ()
    entries: tuple[Entry, ...] = ()  # new, or in place of the one with the same id
    precedents: tuple[Precedent, ...] = ()
    forgotten: tuple[int, ...] = ()
    rulebooks: tuple[str, ...] = ()
