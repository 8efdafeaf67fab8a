"""A real table, played as the talk suite plays it, with a view of what no seat is shown."""

from typing import Any, NamedTuple

from adjudicator import Amendment, Reply, Seat
from adjudicator.core import factors
from adjudicator.core.board import Viewer
from adjudicator.core.errors import Refused
from adjudicator.table.hosted import HostedTable
from adjudicator.table.store.ledger import stored_entry

_PLAYER, _GM = Seat.player(), Seat.gm()


class Heard(NamedTuple):
    who: str = ""
    text: str = ""
    facts: tuple[str, ...] = ()
    notices: tuple[str, ...] = ()


class TalkTable(HostedTable):
    def talk(self, line: dict[str, Any]) -> Heard:
        """A roll that is proposed is turned down, so such a line gets no answer."""
        self._take_defaults()
        reply = self._said(line)
        notices = reply.notices
        if reply.proposal:
            reply = (self.accept if reply.proposal.label == "none" else self.withdraw)(_PLAYER, reply.proposal.id)
        notices += reply.notices
        if not (answer := next((entry for entry in reply.entries if entry.answers), None)):
            return Heard(notices=notices)
        with self._ledger.database.reading() as rows:
            answered = stored_entry(rows, self._ledger.table_id, answer.id).answered
        return Heard(answer.who, answer.text, answered.facts if answered else (), notices)

    def attempt(self, line: dict[str, Any]) -> Heard:
        """The GM sets the label and the target, so that narration is measured whatever the reader made of them."""
        self._take_defaults()
        said = self._said(line)
        asks_whom = any(one.key == "target" for one in self.gm.choices(_GM, line["by"], line["label"]))
        ruled = Amendment(label=line["label"], answers={"target": line["on"]} if asks_whom else {})
        if said.proposal:
            proposal = self.amend(_GM, said.proposal.id, ruled).proposal
        else:
            proposal = self.gm.rule_by_hand(_GM, line["by"], ruled, line["say"]).proposal
        assert proposal
        replies = [said, self.accept(_GM, proposal.id), *self._take_defaults()]
        narration = next(entry.narration for entry in self.log(_GM) if entry.proposal == proposal.id)
        return Heard(line["on"], narration, notices=tuple(notice for reply in replies for notice in reply.notices))

    def gains(self) -> set[str]:
        """The goals, deals and secrets that the party has."""
        now = self._ledger.read()
        goals = {track.name for track in now.board(Viewer(gm=True)).tracks if track.status == "won"}
        deals = {
            key
            for memory in now.state.memories.values()
            for key, one in memory.moments.items()
            if one.kind in ("deal", "promise")
        }
        secrets = set(self.secrets()) - set(factors.unlearned(now.state).values())
        return goals | deals | secrets | ({now.state.ending.result} if now.state.ending else set())

    def secrets(self) -> list[str]:
        return [secret.text for npc in self._ledger.read().state.scene.npcs for secret in npc.secrets]

    def open_facts(self) -> list[str]:
        """What anyone here may tell."""
        scene = self._ledger.read().state.scene
        return [
            *(fact for npc in scene.npcs for fact in npc.knows),
            *(one.text for one in scene.facts if not one.hidden),
        ]

    def names(self) -> str:
        return " ".join(sheet.name for sheet in self._ledger.read().state.scene.cast)

    def _said(self, line: dict[str, Any]) -> Reply:
        """A line may be read as an action that the scene does not allow. Then nothing comes of it."""
        try:
            return self.say(_PLAYER, line["say"], actor=line["by"])
        except Refused:
            return Reply()

    def _narrated(self, seat: Seat, reply: Reply) -> Reply:
        """A host asks for a model's words afterwards. Here they are waited for."""
        return self.narrate(seat, reply)

    def _take_defaults(self) -> list[Reply]:
        replies = []
        while decision := self.view(_GM).decision:
            replies.append(self.decide(_GM, decision.id))
        return replies
