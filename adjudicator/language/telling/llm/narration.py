"""Narration by a model that is told only the story."""

import re

from adjudicator.core.text import clean
from adjudicator.language import budget
from adjudicator.language.llm.client import Client
from adjudicator.language.ports import Story
from adjudicator.language.prose import sentences
from adjudicator.language.telling.check.grounds import grounds_of
from adjudicator.language.telling.embedded.narration import wanted
from adjudicator.language.telling.llm.fitting import SENTENCES, nearest, reply_tokens
from adjudicator.language.wording import called, one_line, prompt


def write_narration(client: Client, story: Story) -> str:
    """Not yet checked."""
    grounds, most = grounds_of(story), SENTENCES[story.brief.length]
    tokens = reply_tokens(most, story.brief)

    def task(room: budget.Room) -> str:
        return prompt(
            "narrate_task",
            story=story,
            brief=story.brief,
            grounds=grounds,
            facts=nearest(grounds.words, grounds.facts, room.facts // 3),
            actor=called(story.actor, story.brief),
            target=called(story.target, story.brief) if story.target else "",
            price=wanted(story.price, story.target) if story.target else "",
            changes=[line for line in story.lines if not re.search(r"\d", line)],
            sentences=most,
            room=room,
        )

    rules = prompt("narrate_rules")
    room = budget.room_for(lambda room: rules + task(room), tokens)
    reply = one_line(clean(client.write(rules, task(room), tokens)))
    # One sentence over is let pass, since a reaction's point often comes last.
    return " ".join(sentences(reply)[: most + 1])
