"""Discord's own limits: sizes, Markdown, permissions, threads, and living in someone else's bot."""

import re

import discord
import pytest
from discord.ext import commands
from hypothesis import given, settings
from hypothesis import strategies as st

from adjudicator.hosts.discord.markdown import escape, split, unescape
from adjudicator.table.seats.seat import Seat
from tests.support.discord_group import menu, playing, text_of

MARKUP = st.text("ab1. \n\\*_~|`[]<>#-@é", max_size=120)


@settings(derandomize=True, deadline=None)
@given(MARKUP)
def test_escaped_text_has_no_live_markup_and_reads_back(text):
    live = re.sub(r"\\.", "x", escape(text))
    assert not re.search(r"[*_~|`\[<\\]|^ *[#>-]", live, re.MULTILINE)
    assert unescape(escape(text)) == text


@settings(derandomize=True, deadline=None)
@given(MARKUP)
def test_pages_fit_and_lose_nothing(text):
    pages = split(escape(text), 20)
    assert all(len(page) <= 20 for page in pages)
    assert "".join("".join(map(unescape, pages)).split()) == "".join(text.split())


async def test_long_text_is_split_and_markdown_in_a_name_stays_text(group):
    name = "**Bold** [x](http://a.example) <@1>"
    crowd = [{"name": f"Guard {n} " + "of the very long watch " * 3} for n in range(30)]
    await group.start({"intro": "*" * 4000, "party": [{"name": name}], "npcs": crowd}, (name,), mode="open")
    pages = [message.embeds[0].description for message in group.public("*" * 50)]
    assert sum(page.count(r"\*") for page in pages) == 4000
    assert group.public("plays")[0].embeds[0].description.endswith(r"**\*\*Bold\*\* \[x](http://a.example) \<@1>**.")

    card = await group.ann.tries("_really_ " * 430 + "I threaten to break his arm.")
    card = await group.ann.pick(card, "Change", "Who")
    assert len(menu(card).options) == 25
    card = await group.ann.pick(card, "Who is being addressed? (more)", "Guard 29")
    await group.ann.press(card, "Roll")
    assert group.rolls()[0].target.startswith("Guard 29")
    assert sum(text_of(message).count("_really_") for message in group.public()) == 430


@pytest.mark.parametrize(("permission", "name"), [("send_messages", "Send Messages"), ("embed_links", "Embed Links")])
async def test_a_missing_permission_is_named(group, permission, name):
    denied = {group.env.bot.user: discord.PermissionOverwrite(**{permission: False})}
    muted = group.guild.create_text_channel("muted", overwrites=denied)
    assert f"I lack {name}" in text_of(await group.gm("start", muted))
    assert group.service.names() == []


async def test_a_thread_has_its_own_table_and_its_own_permission(group):
    denied = {group.env.bot.user: discord.PermissionOverwrite(send_messages_in_threads=False)}
    muted = group.guild.create_text_channel("muted", overwrites=denied)
    for parent in (group.channel, muted):
        await group.env.bot.get_channel(parent.id).create_thread(name="side", type=discord.ChannelType.public_thread)
    await group.start()
    assert "You are the GM" in text_of(await group.ann("start", group.channel.threads[0], scene="supper"))
    assert "Second Supper" in text_of(group.channel.threads[0].history()[0]) and not group.public("Second Supper")
    assert "I lack Send Messages in Threads" in text_of(await group.gm("start", muted.threads[0]))


async def test_a_roll_that_could_not_be_posted_is_posted_later(group):
    await group.start()
    group.env.inject_error("POST", "/channels/*/messages", status=403, code=50013, message="Missing Permissions")
    told = await group.ann("roll", dice="3d6")
    assert "Send Messages" in text_of(told) and not group.public("3d6")
    await group.wait()
    assert len(group.public("3d6")) == 1


@pytest.mark.parametrize(("status", "code", "posts"), [(400, 50083, 1), (404, 10008, 0)], ids=["archived", "deleted"])
async def test_a_result_that_cannot_be_edited_stops_nothing(group, status, code, posts):
    await group.start()
    await group.gm.press(await group.gm("gm ruling", character="Jolene", approach="bluff"), "Roll")
    group.env.inject_error("PATCH", "/channels/*/messages/*", status=status, code=code)
    group.table.undo(Seat.gm())
    await group.wait()
    assert len(group.public("Taken back by the GM")) == posts and group.public("takes back Jolene's")


@pytest.mark.parametrize("synced", [True, False])
async def test_one_call_loads_it_into_another_bot_and_leaves_its_commands_alone(tmp_path, monkeypatch, synced):
    monkeypatch.setenv("ADJUDICATOR_DB", str(tmp_path / "play.db"))
    monkeypatch.delenv("ADJUDICATOR_MODEL", raising=False)

    class Theirs(commands.Bot):
        async def setup_hook(self):
            @self.tree.command(name="roll")
            async def roll(interaction: discord.Interaction):
                await interaction.response.send_message("Their own dice")

            if synced:
                await self.tree.sync()
            await self.load_extension("adjudicator.hosts.discord")

    async with playing(tmp_path, lambda: Theirs("!", intents=discord.Intents.default())) as group:
        await group.wait()
        known = {command.name for command in await group.env.bot.tree.fetch_commands()}
        assert known == ({"roll", "adj", "Adjudicate"} if synced else set())
        if synced:
            await group.start()
            await group.ann("say", words="@everyone")
            assert group.pings() == []
            await group.env.bot.remove_cog("Adjudicator")
            assert [command.name for command in group.env.bot.tree.get_commands()] == ["roll"]
