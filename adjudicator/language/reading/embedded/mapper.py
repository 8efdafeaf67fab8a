"""Reads a message: finds the part that persuades, and then its label, listener, request, facts and answers."""

from collections.abc import Sequence

from adjudicator.core.reading import NONE, SURE, Menu, Precedent, Reading, Use
from adjudicator.language.ports import Brief, Person, Speech
from adjudicator.language.reading.embedded import facts, habits, hints
from adjudicator.language.reading.embedded.honesty import in_the_scene
from adjudicator.language.reading.embedded.labels import label_chances, understood
from adjudicator.language.reading.embedded.layers import CONTEXT_WORDS
from adjudicator.language.reading.embedded.lines import Line
from adjudicator.language.reading.embedded.listeners import Addressed, addressed
from adjudicator.language.reading.embedded.networks import Chances, likeliest, networks, one_thread, shares
from adjudicator.language.reading.embedded.parts import Post, split
from adjudicator.language.reading.embedded.questions import Answerer
from adjudicator.language.reading.embedded.requests import asked_for
from adjudicator.language.reading.embedded.vocabulary import respelled, sure_names
from adjudicator.language.reading.likeness import readable_words
from adjudicator.language.reading.precedents import Precedents
from adjudicator.language.words import forms_of, roots_of

_TARGET, _GOAL = "target", "goal"
_BINDING = 19.0  # a precedent's weight against the reader's own opinion
_IDLE_USE = 0.03
_LONGEST_REQUEST = 80


def read(game: str, menu: Menu, speech: Speech, precedents: Precedents) -> Reading:
    """`game` names the heads to use. With none of that name, every option is learned from the menu's examples."""
    problem = networks().problem
    with one_thread():
        reading = _read(game, menu, speech, precedents.among(menu.labels))
    return reading.but(mapper="embedded", notices=(problem,) if problem else ())


def _read(game: str, menu: Menu, speech: Speech, precedents: Precedents) -> Reading:
    words = respelled(readable_words(speech.text), menu)
    post = split(Line(speech.text, words, _context(speech.brief), sure_names(speech.text, words, menu)))
    same_words = precedents.exact(speech.text)
    rest = "" if same_words else _second_attempt(game, menu, post)
    persuading = ("heard",) if rest else ("heard", "second")
    heard = post.only(*persuading)
    # With nothing heard, the rest is labelled in case it was meant, but it earns nothing.
    line = heard if heard.words else post.only("scenery", "thought", "aside")
    labelled, is_understood = line if line.words else post.whole, understood(heard) > 0.5
    uses = facts.used(heard, menu.levers, speech.brief.goals) if is_understood else ()
    chances = in_the_scene(label_chances(game, labelled, menu), labelled, menu, speech.brief, uses)
    chances = _if_a_fact_is_used(chances, menu, uses)
    chances, precedent = _by_precedent(game, chances, labelled, precedents, same_words)
    if not (line.words or precedent) and "wheedling" in post.parts and NONE in chances:
        chances = shares(chances | {NONE: chances[NONE] + 2})
    ranked = sorted(chances, key=chances.__getitem__, reverse=True)
    reading = Reading(
        label=ranked[0],
        confidence=round(chances[ranked[0]], 3),
        alternatives=tuple(ranked[1:]),
        heard="" if heard is post.whole else post.text_of(*persuading),
        rest=rest,
        precedent=precedent,
        uses=uses,
    )
    to = addressed(post, persuading, menu.actor, _present(menu, speech.brief))
    reading = _of_its_kind(reading, labelled, speech.brief)
    reading = reading.but(called=to.words if to.absent else "") if speech.one_listener else _aimed(reading, menu, to)
    return _in_detail(game, reading, heard, menu, speech.brief, to) if is_understood else reading


def _if_a_fact_is_used(chances: Chances, menu: Menu, uses: Sequence[Use]) -> Chances:
    """Idle talk mentions facts, but hardly ever uses one. Hidden ones are left out, since players see the label."""
    known = {lever.id for lever in menu.levers if lever.known and lever.kind != "tactic"}
    if NONE not in chances or not any(use.id in known for use in uses):
        return chances
    return shares(chances | {NONE: chances[NONE] * _IDLE_USE})


def _by_precedent(
    game: str, chances: Chances, line: Line, precedents: Precedents, same_words: Precedent | None
) -> tuple[Chances, Precedent | None]:
    chances = habits.swayed(game, line, chances, precedents)
    if precedent := same_words or habits.followed(game, line, precedents):
        chances = shares(chances | {precedent.label: chances[precedent.label] + _BINDING})
    return chances, precedent


def _second_attempt(game: str, menu: Menu, post: Post) -> str:
    """The rest of the message, if it surely holds an attempt, and one of another kind than the first."""
    second, first = post.sequel(), post.only("heard")
    if not (second.words and first.words):
        return ""
    labels = {likeliest(label_chances(game, line, menu), SURE) or NONE for line in (first, second)}
    return post.whole.message[second.words[0].start :] if len(labels - {NONE}) == 2 else ""


def _of_its_kind(reading: Reading, line: Line, brief: Brief) -> Reading:
    if reading.label != NONE:
        return reading.but(joins=bool(brief.proposed) and likeliest(line.chances("adds")) == "yes")
    kind = likeliest(line.chances("kind"))
    act = likeliest(line.chances("act")) if kind == "talk" else None
    ends_by_asking = "?" in (word.form for word in line.words[-2:])
    return reading.but(kind=kind, act="question" if act == "remark" and ends_by_asking else act)


def _aimed(reading: Reading, menu: Menu, to: Addressed) -> Reading:
    targets = next((one.options for one in menu.questions if one.key == _TARGET), {})
    people = [name for name in to.people if name in targets] or to.people
    if len(people) == 1:
        return reading.but(listener=people[0], answers={_TARGET: people[0]} if people[0] in targets else {})
    return reading.but(candidates=tuple(people), absent=to.words if to.absent else "")


def _in_detail(game: str, reading: Reading, line: Line, menu: Menu, brief: Brief, to: Addressed) -> Reading:
    questions, people = {one.key: one for one in menu.questions}, {one.name: one for one in _present(menu, brief)}
    targets, goals = questions.pop(_TARGET, None), questions.pop(_GOAL, None)
    listener = reading.listener or (targets and (targets.default or next(iter(targets.options), ""))) or ""
    asked = asked_for(line, goals, listener, {*people, *menu.names})
    said = [root for root in line.roots if root not in roots_of(to.words)]
    request = line.only(line.words[asked.words.start : asked.words.stop]) if asked.words else None
    answers = Answerer(game, line, said, (reading.label, *reading.alternatives), request).answers([*questions.values()])
    mismatch = hints.outmatched(line, menu.hints, reading.label, brief.speaker, people.get(listener), to.words)
    return reading.but(
        answers=reading.answers | answers | ({_GOAL: asked.goal} if asked.goal else {}),
        request=line.quote(asked.words)[:_LONGEST_REQUEST] if asked.words else "",
        hints=(*hints.hinted(line, menu.hints), *mismatch),
    )


def _present(menu: Menu, brief: Brief) -> list[Person]:
    """Everyone but the speaker. A target is also known by the cues that the game gives."""
    people = {one.name: one for one in brief.others}
    for name, option in next((one.options for one in menu.questions if one.key == _TARGET), {}).items():
        person = people.get(name) or Person(name=name)
        people[name] = person.but(aliases=(*person.aliases, *option.cues))
    return list(people.values())


def _context(brief: Brief) -> tuple[str, ...]:
    said = [one.text for one in brief.conversation[-2:] if one.role != "player"]
    return forms_of(said[-1])[-CONTEXT_WORDS:] if said else ()
