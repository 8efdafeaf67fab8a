"""What the table hands to the language layer, and what it gets back."""

from typing import Any, Literal, NamedTuple

from adjudicator.core.memory import Attitude, Moment
from adjudicator.core.models import Value
from adjudicator.core.reading import Act
from adjudicator.core.reading import Occasion as Occasion
from adjudicator.core.ruling import Approach, Verdict

Length = Literal["short", "medium", "long"]


class Person(Value):
    name: str
    about: str = ""
    pc: bool = False
    aliases: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()  # how they stand, such as "hostile"
    known: dict[str, tuple[str, ...]] = {}  # what the speaker knows of their sheet, by heading
    voice: str = ""  # how they talk
    pronouns: str = ""  # as the sheet gives them, such as "she/her"; often empty
    attitude: Attitude = "neutral"
    remembers: tuple[Moment, ...] = ()  # an NPC's few most telling, the latest last


class Said(Value):
    who: str
    role: Literal["player", "gm", "npc"]
    text: str


class Brief(Value):
    """The scene as the speaker knows it, and the GM's wishes for its telling. Every call is given this one value."""

    game: str
    title: str
    intro: str = ""
    facts: tuple[str, ...] = ()
    hearsay: tuple[str, ...] = ()  # what NPCs told the party, in this scene and the last
    goals: tuple[str, ...] = ()
    speaker: Person | None = None
    others: tuple[Person, ...] = ()  # everyone else who is present
    conversation: tuple[Said, ...] = ()  # in whole lines, the latest last
    proposed: str = ""  # the speaker's attempt that is waiting to be rolled
    offers: tuple[str, ...] = ()  # those that are open, each as a sentence
    scene: int = 0  # a moment with another is from an earlier scene
    tone: str = ""
    length: Length = "short"
    language: str = ""
    templates: dict[str, tuple[str, ...]] = {}  # house-ruled narration by cue; a user's own, so run it sandboxed

    @property
    def people(self) -> tuple[Person, ...]:
        return (self.speaker, *self.others) if self.speaker else self.others


class Speech(Value):
    text: str
    brief: Brief = Brief(game="", title="")
    one_listener: bool = False  # outside a table, whoever is addressed is the target
    secrets_to_model: bool = False  # hidden facts may go to a model, in a call of their own


class SkillUses(Value):
    """For each skill, the labels that it always serves. One with none serves only where the words put it to use."""

    uses: dict[str, tuple[str, ...]] = {}
    notices: tuple[str, ...] = ()


class Used(Value):
    """A fact that an attempt brought in. `kind` is wants, fears, dislikes, gear, facts, or the name of a hint."""

    kind: str
    text: str  # as it is written on the sheet; empty for a hint
    quote: str


class Story(Value):
    """One stored outcome, holding only what the players may know."""

    brief: Brief
    actor: Person
    target: Person | None
    text: str  # the player's words; empty for an automatic turn
    label: str
    title: str
    verdict: Verdict
    headline: str
    gist: str = ""
    heard: str = ""  # the part of `text` that the listener heard or saw, with no thoughts or asides
    request: str = ""  # what was asked for, or the goal's name
    used: tuple[Used, ...] = ()
    price: str = ""  # the target now offers to grant the request for this
    final: bool = False  # the target will hear no more on it: the goal or the scene is over
    effect: str = ""
    stock: str = ""  # the part of `effect` that is in the rules' own English
    lines: tuple[str, ...] = ()
    revealed: tuple[str, ...] = ()
    cues: tuple[str, ...] = ()
    speech: str = ""
    variant: int = 0  # rises with each telling, so that templates take turns
    secrets_to_model: bool = False  # the check may be shown them

    @property
    def player_characters(self) -> list[str]:
        people = (self.actor, self.target, *self.brief.people)
        return list(dict.fromkeys(person.name for person in people if person and person.pc))


class Talk(Value):
    """Words that need no roll, and all that the NPC may answer from. The players may know all of it."""

    brief: Brief
    npc: Person
    speaker: Person
    text: str = ""
    act: Act | Occasion
    knows: tuple[str, ...] = ()
    told: tuple[str, ...] = ()  # the facts that they have given already, the latest last
    # With `price`, the want that they name, if they will. With `deal`, `kept` or `broken`, what was paid or promised.
    price: str = ""
    item: str = ""  # what was handed over for it; with a `deal` and no item, it is a promise
    offer: str = ""  # the price of the offer that they have open
    variant: int = 0
    secrets_to_model: bool = False


class Telling(Value):
    text: str
    facts: tuple[str, ...] = ()  # of talk: the written ones that it passes on
    by: Literal["template", "llm"] = "template"
    notices: tuple[str, ...] = ()


class Advice(NamedTuple):
    approaches: tuple[Approach, ...]
    notices: tuple[str, ...] = ()

    def but(self, **changes: Any) -> "Advice":
        return self._replace(**changes)
