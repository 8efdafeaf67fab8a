"""Picks the written fact that answers a question. No answer is better than a wrong one."""

import re
from typing import NamedTuple

from adjudicator.core.text import fold
from adjudicator.language.ports import Talk
from adjudicator.language.prose import sentences, stem, stems
from adjudicator.language.telling.embedded import grammar
from adjudicator.language.telling.embedded.questions import Question, question_in
from adjudicator.language.wording import lines
from adjudicator.language.words import forms_of

_MOST_READ = 6
_FAR_BEHIND = 0.2  # in likeness
_ENOUGH, _TO_VOLUNTEER, _TO_REPEAT, _IF_ALIKE = 2.2, 1.3, 6.0, 2.0  # in log odds. A wrong fact is worse than none
_SPAN = r"(?i)\b(?:minute|hour|day|night|week|month|year|season|winter|summer)s?\b"
_PLACE = r"\b(?:in|at|on|by|near|above|below|under|behind|beside|inside|outside|upstairs|downstairs)\b"
_FARING = r"I (?:am|feel) (?:\w+ )?(?:well|fine|happy|unwell|ill|sick|tired|hungry|lonely|homesick)(?:$|[,.]| and )"
_SAME_TOPIC = 0.72
_TOUCHES_ON = 0.2
_SHORT_STATEMENT = 8  # words
_FAVOUR = re.compile(
    r"(?:(?:can|could|may) (?:i|we)|(?:will|would|wont) you|(?:can|could) you)(?! (?:ask|tell|say|know))\b"
)


class Answer(NamedTuple):
    kind: str  # a key of prompts/lines/answers.yaml, or `memory`
    words: str = ""
    facts: tuple[str, ...] = ()


def answer_to(talk: Talk) -> Answer:
    question = question_in(talk.text, talk.npc)
    topic = _small_talk(question)
    if topic == "name":
        return _name(talk)
    # Put to someone with no dealings to remember, "what do we owe?" may be asking for a fact.
    if topic == "health" or (topic == "self" and talk.npc.about) or (topic == "memory" and talk.npc.remembers):
        return _of_themselves(talk, question, topic)
    if talk.act == "why" and not question.words and not _has_just_told(talk):
        return Answer("why_refused")
    if not (question.words or question.is_open) and _asks_a_favour(question, talk):
        return Answer("favour")
    weighed = _weighed(question, talk)
    fact = max(weighed, key=weighed.__getitem__, default="")
    unasked = talk.act == "remark" and not question.is_open
    worth_saying = not unasked or (fact not in talk.told and bool(stems(" ".join(question.words)) & stems(fact)))
    if fact and worth_saying and weighed[fact] >= _ENOUGH + _TO_VOLUNTEER * unasked:
        return Answer("again" if fact in talk.told else "volunteered" if unasked else "known", fact, (fact,))
    asks_where = not question.words and fold(question.text).startswith("where")
    if asks_where and talk.told and re.search(_PLACE, talk.told[-1]):
        return Answer("again", talk.told[-1], talk.told[-1:])
    if topic == "memory":
        return Answer(topic)
    if unasked:
        return Answer("remark")
    return _from_the_intro(question, talk) or Answer(_way_of_not_knowing(question, talk))


def _weighed(question: Question, talk: Talk) -> dict[str, float]:
    """The likeliest facts, each with the log odds that it is the answer."""
    from adjudicator.language.reading.embedded.networks import networks
    from adjudicator.language.reading.embedded.pairs import answering
    from adjudicator.language.reading.likeness import readable, vector_of

    facts, before = list(dict.fromkeys((*talk.knows, *talk.brief.facts))), _before(talk)
    asked = stems(" ".join(question.words))
    has_every_word = [fact for fact in facts if asked and asked <= stems(fact)]
    if not (reader := networks().pairs):
        return dict.fromkeys(has_every_word, _ENOUGH)
    said = readable(talk.text)
    follows = question.refers_back or not question.words
    topic = readable(f"{before} {question.text}") if follows else said
    facts = [facts[at] for at in topic.shortlist(facts)]
    alike = sorted(facts, key=lambda fact: -float(topic.vector @ vector_of(fact)))[:_MOST_READ]
    likeness = {fact: float(said.vector @ vector_of(fact)) for fact in alike}
    weighed = {}
    for fact in alike:
        # A fact that was just told is seldom the answer to a follow-up, but it is to the same question asked again.
        lead = before if fact not in talk.told or (question.refers_back and asked) else ""
        pair = answering(said.forms, lead, grammar.in_their_own_words(fact, talk.npc))
        near_the_likest = max(0.0, 1 - (max(likeness.values()) - likeness[fact]) / _FAR_BEHIND)
        weighed[fact] = reader.odds(pair) + _IF_ALIKE * (near_the_likest + (fact in has_every_word))
        weighed[fact] -= _TO_REPEAT * (fact in talk.told and bool(asked - stems(fact)))
    return weighed


def _before(talk: Talk) -> str:
    """What a follow-up may lean on: the last fact told, and any question since that got none."""
    asked = [said.text for said in talk.brief.conversation if said.role == "player" and said.text != talk.text]
    return " ".join((*talk.told[-1:], *(() if _has_just_told(talk) else asked[-1:])))


def _small_talk(question: Question) -> str:
    """Which of the things that anyone can be asked this is, if any."""
    from adjudicator.language.encoder import similarities

    topics = {asked: topic for topic, ways in lines("lines", "small_talk").items() for asked in ways}
    likeness, nearest = max(zip(similarities(fold(question.text), list(topics)), topics, strict=True))
    beyond = {stem(word) for word in question.words} - stems(" ".join(lines("lines", "small_talk")[topics[nearest]]))
    return topics[nearest] if likeness >= _SAME_TOPIC and not beyond and not question.refers_back else ""


def _name(talk: Talk) -> Answer:
    for fact in talk.knows:
        if re.search(
            r"(?i)\bmy (?:\w+ )?name is\b|\bI am (?:called|named)\b", grammar.in_their_own_words(fact, talk.npc)
        ):
            return Answer("known", fact, (fact,))
    return Answer("name")


def _of_themselves(talk: Talk, question: Question, topic: str) -> Answer:
    from adjudicator.language.encoder import similarities

    for fact in talk.knows if topic == "health" else ():
        if re.match(_FARING, grammar.in_their_own_words(fact, talk.npc)):
            return Answer("plain", fact, (fact,))
    about = next(iter(sentences(talk.npc.about)), "")
    if topic == "health" and re.search(_SPAN, about) and similarities(question.text, [about])[0] >= _TOUCHES_ON:
        for forms in grammar.GENDERED:
            about = grammar.with_pronoun(about, forms, grammar.ME)
        return Answer("plain", about)
    return Answer(topic)


def _has_just_told(talk: Talk) -> bool:
    heard = [said.text for said in talk.brief.conversation if said.role != "player"]
    return bool(talk.told) and (
        not heard or 2 * len(stems(talk.told[-1]) & stems(heard[-1])) >= len(stems(talk.told[-1]))
    )


def _from_the_intro(question: Question, talk: Talk) -> Answer | None:
    """An intro holds the party's plans too, so only a short statement that was all but asked for is repeated."""
    asked = {stem(word) for word in question.words}
    for told in sentences(talk.brief.intro) if asked and not question.is_open else ():
        if stems(told) == asked and len(told.split()) <= _SHORT_STATEMENT:
            return Answer("plain", told)
    return None


def _way_of_not_knowing(question: Question, talk: Talk) -> str:
    if talk.act == "why" and not question.words:
        return "why"
    if _asks_a_favour(question, talk):
        return "favour"
    if question.of_listener:
        return (
            "why_refused"
            if talk.act == "why" and re.search(r"\b(?:not|wont|cant)\b", fold(question.text))
            else "personal"
        )
    return "unknown"


def _asks_a_favour(question: Question, talk: Talk) -> bool:
    return bool(_FAVOUR.match(fold(question.text))) or _angles_for_a_goal(question, talk)


def _angles_for_a_goal(question: Question, talk: Talk) -> bool:
    """As "is there any way in?" does, to which "I don't know" would be an odd reply from whoever keeps the door."""
    from adjudicator.language.reading.embedded.networks import networks
    from adjudicator.language.reading.embedded.pairs import bearing_out

    reader, said = networks().pairs, forms_of(question.text)
    if not (reader and {"we", "us", "i", "me"} & {*said}):
        return False
    return any(reader.odds(bearing_out("goal", goal, said)) > 0 for goal in talk.brief.goals[:_MOST_READ])
