"""Narration from templates: the scene's own first, then the game's, then the ones that suit any game."""

import re
from collections.abc import Iterator
from itertools import chain

from adjudicator.core.errors import BadInput
from adjudicator.core.text import clean, fold, mentions, sentence
from adjudicator.language.ports import Person, Story, Telling
from adjudicator.language.prose import QUOTATION, name_pattern, sentences
from adjudicator.language.telling.embedded import grammar
from adjudicator.language.telling.embedded.echo import heart
from adjudicator.language.telling.embedded.reported_speech import Point, innocent
from adjudicator.language.wording import called, fill, in_turn, lines, tidy


def plain_narration(story: Story) -> Telling:
    own, notices = _scenes_own(story)
    if own:
        return Telling(text=_framed(own, story))
    if not story.target or story.target.pc:
        return Telling(text=_framed(next(_reactions(story)), story), notices=notices)
    target, echo = story.target, _echo(story)
    name = called(target, story.brief)
    # With no pronoun to use, another reaction may spare the name, and an echo may do without one.
    reactions = chain((_after(echo, one, story) for one in _reactions(story)), [echo] * bool(echo and story.effect))
    tellings = (_with_pronouns(_framed(reaction, story), name, target) for reaction in reactions)
    first = next(tellings)
    return Telling(
        text=next((one for one in chain([first], tellings) if not _harps_on(one, name)), first), notices=notices
    )


def _framed(reaction: str, story: Story) -> str:
    parts = [with_consequences(reaction, story)]
    if story.target and not story.target.pc:
        if story.brief.length == "long":
            parts.insert(0, _general(story, "opening"))
        if story.price:
            parts.append(_general(story, "offer", want=wanted(story.price, story.target)))
        elif story.brief.length != "short":
            parts.append(_general(story, "beat.final" if story.final else f"beat.{story.verdict}"))
    return " ".join(parts)


def wanted(want: str, npc: Person) -> str:
    """A want from a sheet as its owner would name it, to follow "I want"."""
    want = grammar.mid_sentence(
        want.replace("’", "'"), common="money gold praise peace respect news proof help revenge"
    )
    own = grammar.pronouns_of(npc)
    for forms in [own] if own in (*grammar.GENDERED, grammar.THEY) else grammar.GENDERED:
        # In "the baron to pay his debts", it is somebody else's.
        if forms and not re.search(rf"\b(?:the \w+|[A-Z]\w+) to \w+ (?:\w+ )?{forms.their}\b", want):
            want = grammar.with_pronoun(want, forms, grammar.ME)
    return want


def _echo(story: Story) -> str:
    """The target's repeating of what was offered, claimed, threatened or pleaded."""
    if not (story.text and story.target and story.actor.pc):
        return ""
    cues = [f"{one.quote} {one.text}" for one in story.used]
    point = heart(story.heard or story.text, story.target.name, cues)
    if not point and (shown := next((one.text for one in story.used if one.kind == "gear"), "")):
        point = Point("thing", f"the {re.sub(r'(?i)^(?:an?|the) ', '', innocent(shown))}")
    if not point and (want := next((one.text for one in story.used if one.kind == "wants"), "")):
        return fill(in_turn(lines("narration", "echoes")["want"], story.variant), words=wanted(want, story.target))
    if not point:
        return ""
    stock = lines("narration", "echoes")
    sources = stock.get(f"{point.kind}.{story.verdict}") or stock.get(point.kind) or stock["any"]
    words = point.words
    if point.kind == "thing":
        words = re.sub(r"^(?:my|our)\b", lambda _: f"{story.actor.name}'s", words)
    else:
        words = grammar.said_back(words.replace('"', "'"))
    return fill(in_turn(sources, story.variant), words=words, Words=words[:1].upper() + words[1:])


def _after(echo: str, reaction: str, story: Story) -> str:
    """An echo runs on into a reaction that opens with speech, and must otherwise be seen to be the target's."""
    if not echo.endswith("”"):
        return f"{echo} {reaction}".strip()
    if reaction.startswith("“"):
        return f"{echo[:-1]} {reaction[1:]}"
    name = _names(story)["target"]
    if reaction.casefold().startswith(name.casefold()):
        return f"{echo} {reaction}"
    return f"{re.sub(r'[.]”$', ',”', echo)} says {name}. {reaction}"


def _with_pronouns(text: str, name: str, person: Person) -> str:
    """A sentence that opens with the name takes a pronoun, if the last one told of them too."""
    if not (pronouns := grammar.pronouns_of(person)):
        return text
    told, in_view = [], False
    for passage in sentences(text):
        named = _names_them(QUOTATION.sub("", passage), name)
        opening = re.match(rf"(?i){re.escape(name)}('s)?(?= )", passage)
        if in_view and opening:
            rest = passage[opening.end() :]
            passage = sentence(
                pronouns.their + rest if opening[1] else pronouns.they + grammar.agreeing(rest, pronouns.they)
            )
        elif in_view and (last := _last_mention(passage, name)):
            passage = passage[: last.start()] + (pronouns.their if last[1] else pronouns.them) + passage[last.end() :]
        in_view = named or (in_view and passage.startswith("“"))
        told.append(passage)
    return " ".join(told)


def _last_mention(passage: str, name: str) -> re.Match[str] | None:
    """One that is plainly a possessive or an object, in a sentence with no speech."""
    ways = rf"(?<= ){re.escape(name)}('s)(?= )|(?<= (?:on|of|to|at|in) ){re.escape(name)}(?=[.,])"
    return None if "“" in passage else re.search(ways, passage)


def _names_them(passage: str, name: str) -> bool:
    return bool(re.search(rf"(?i)(?<!\w){re.escape(name)}(?!\w)", passage))


def _harps_on(text: str, name: str) -> bool:
    return "111" in "".join(str(int(_names_them(passage, name))) for passage in sentences(text))


def with_consequences(narration: str, story: Story) -> str:
    """The narration, followed by whatever it leaves out of the NPC's line, the effect and the secrets won."""
    parts = [narration]
    if story.speech and not mentions(narration, story.speech):
        parts.append(_general(story, "speech", words=spoken(story.speech)))
    if effect := " ".join(part for part in sentences(story.effect) if not _told(part, narration)):
        target = story.target
        if target:
            # Where a sentence opens with the bare name, so that "Doorman agrees" becomes "The Doorman agrees".
            name = sentence(called(target, story.brief))[:-1] if target.name[-1].isalnum() else target.name
            effect = re.sub(rf"(?:^|(?<=[.!?] )){re.escape(target.name)}(?!\w)", lambda _: name, effect)
        parts.append(sentence(effect))
    untold = [secret for secret in story.revealed if not mentions(" ".join(parts), secret)]
    for offset, secret in enumerate(untold):
        told_of = story.target and about_themselves(secret, story.target)
        parts.append(_general(story, "secret", offset, words=sentence(secret) if told_of else spoken(secret)))
    return " ".join(parts)


def _told(words: str, narration: str) -> bool:
    return any(fold(words).removeprefix("the ") == fold(one).removeprefix("the ") for one in sentences(narration))


def about_themselves(fact: str, npc: Person) -> bool:
    """Whether a fact speaks of an NPC in the third person, and so would sound odd in their own mouth."""
    return bool(re.match(rf"(?i)(?:s?he|his|her|(?:the )?{name_pattern(npc.name)})\b", fact))


def spoken(words: str) -> str:
    words = sentence(words)
    return words if words.startswith(('"', "“")) else f"“{words}”"


def _scenes_own(story: Story) -> tuple[str, tuple[str, ...]]:
    # A scene's own template for a broad cue outranks ours for a narrow one: its author wrote it for this scene.
    if cue := next((cue for cue in (*story.cues, story.verdict) if story.brief.templates.get(cue)), None):
        from adjudicator.language.telling.embedded.sandbox import render_untrusted

        try:
            return tidy(render_untrusted(in_turn(story.brief.templates[cue], story.variant), **_names(story))), ()
        except BadInput as error:
            return "", (f'The narration template "{clean(cue)[:60]}" was passed over: {error}. Mend it in the rules.',)
    return "", ()


def _reactions(story: Story) -> Iterator[str]:
    """All that would do, starting with the one whose turn it is."""
    bundled = lines("narration", story.brief.game)
    whom = "alone." if story.target is None else "on_pc." if story.target.pc else ""
    fitting = ([line for line in bundled.get(cue, ()) if story.target or "target" not in line] for cue in story.cues)
    sources = next(filter(None, fitting), None) or lines("narration", "default")[whom + story.verdict]
    # The usual lines for a near miss invite another try.
    if story.final and story.verdict == "partial" and not whom:
        sources = lines("narration", "default")["final.partial"]
    return (fill(in_turn(sources, story.variant + step), **_names(story)) for step in range(len(sources)))


def _general(story: Story, key: str, offset: int = 0, **values: str) -> str:
    return fill(in_turn(lines("narration", "default")[key], story.variant + offset), **_names(story), **values)


def _names(story: Story) -> dict[str, str]:
    return {
        "actor": called(story.actor, story.brief),
        "target": called(story.target, story.brief) if story.target else "",
    }
