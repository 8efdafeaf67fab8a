"""What an NPC says when nothing is rolled. It repeats written facts and stock lines, so it can concede nothing."""

import re
from collections.abc import Iterator

from adjudicator.core.memory import Moment
from adjudicator.core.text import mentions, sentence
from adjudicator.language.ports import Talk, Telling
from adjudicator.language.telling.embedded import grammar
from adjudicator.language.telling.embedded.answers import Answer, answer_to
from adjudicator.language.telling.embedded.echo import claimed
from adjudicator.language.telling.embedded.narration import wanted
from adjudicator.language.telling.embedded.questions import question_in
from adjudicator.language.telling.embedded.voices import voice_of
from adjudicator.language.wording import called, fill, lines

_GESTURE_EVERY = 3
_TAG_EVERY = 5
# A sheet's saying might read as a yes, so it goes only where nothing has been asked for.
_TAKES_A_SAYING = ("greet", "farewell", "known")
_OF_THEMSELVES = ("name", "self", "memory", "health")
_MOST_TELLING = ("promise.owed", "promise.broken", "lie.found_out", "lie.believed", "promise.kept", "threat", "deal")


def reply(talk: Talk) -> Telling:
    voice = _Speaker(talk)
    if talk.act in ("question", "why", "remark"):
        return _answering(talk, voice, answer_to(talk))
    # "Good morning. Who is in charge?" is owed more than a good morning.
    if talk.act in ("greet", "thanks") and ("?" in talk.text or question_in(talk.text, talk.npc).is_open):
        answer = answer_to(talk)
        if answer.facts or answer.kind in _OF_THEMSELVES:
            return _answering(talk, voice, answer)
    if talk.act == "met_again":
        return voice.remembering() or voice.says("met")
    return voice.says(_stock_key(talk), want=wanted(talk.price or talk.offer, talk.npc))


def _stock_key(talk: Talk) -> str:
    if talk.act == "greet" and any(said.who == talk.npc.name for said in talk.brief.conversation):
        return "greet_again"
    if talk.offer and talk.act in ("accept", "price") and talk.price in ("", talk.offer):
        return "terms"
    if talk.act == "price" and not talk.price:
        return "no_price"
    return "paid" if talk.act == "deal" and talk.item else talk.act


def _answering(talk: Talk, voice: "_Speaker", answer: Answer) -> Telling:
    if answer.kind == "memory":
        return voice.remembering() or voice.says("stranger")
    if answer.kind == "self":
        return Telling(text=f"“{voice.line('self')}” {sentence(talk.npc.about)}")
    if not answer.words:
        return voice.says(answer.kind)
    words = grammar.in_their_own_words(answer.words, talk.npc, talk.brief.people)
    words = grammar.with_name_as(words, grammar.names_for(talk.speaker, talk.brief.people), grammar.YOU)
    told = voice.says(answer.kind, words=sentence(words), clause=grammar.mid_sentence(words))
    return told.but(facts=answer.facts)


class _Speaker:
    def __init__(self, talk: Talk) -> None:
        self._talk, self._voice = talk, voice_of(talk.npc.voice)
        self._recent = " ".join(said.text for said in talk.brief.conversation if said.role != "player")

    def says(self, key: str, **values: str) -> Telling:
        talk = self._talk
        speech = self._in_character(self.line(key, **values), key)
        gesture = self.line("gesture") if talk.variant % _GESTURE_EVERY == 1 and self._may_gesture() else ""
        return Telling(text=f"“{_within_quotes(speech)}” {gesture}".strip())

    def line(self, key: str, **values: str) -> str:
        """The next in turn that has not just been heard."""
        talk, pronouns = self._talk, grammar.pronouns_of(self._talk.npc)
        name = called(talk.npc, talk.brief)
        values = {"pc": talk.speaker.name, "npc": name, "they": pronouns.they if pronouns else name} | values
        values |= {"item": _handed_over(talk.item), "s": "" if pronouns == grammar.THEY else "s"}
        values |= {key.title(): text[:1].upper() + text[1:] for key, text in values.items()}
        sources = self._sources(key)
        start = talk.variant % len(sources)
        said = [fill(source, **values) for source in sources[start:] + sources[:start]]
        return next((line for line in said if not mentions(self._recent, line)), said[0])

    def remembering(self) -> Telling | None:
        """The most telling thing that passed between them and the party."""
        known = [(key, moment) for moment in reversed(self._talk.npc.remembers) for key in _memory_key(moment)]
        if not known:
            return None
        key, moment = min(known, key=lambda one: (*_MOST_TELLING, one[0]).index(one[0]))
        claim = grammar.said_back(grammar.mid_sentence(claimed(moment.words)))
        key = key if claim else key.replace("lie.", "story.")
        who = moment.who or self._talk.speaker.name
        return self.says(f"met.{key}", pc=who, claim=claim, want=wanted(moment.text, self._talk.npc))

    def _sources(self, key: str) -> list[str]:
        """Hostility drowns any manner. Otherwise manner and attitude take turns, and plain lines fill out the rest."""
        stock, attitude = lines("lines", "answers"), self._talk.npc.attitude
        felt, mannered = (stock.get(f"{key}.{way}", []) for way in (attitude, self._voice.manner))
        if attitude == "hostile" and felt:
            return felt
        suits_plain = not felt and self._voice.manner != "curt"
        return [*mannered, *felt, *stock[key][: 2 * suits_plain]] if mannered or felt else stock[key]

    def _in_character(self, speech: str, key: str) -> str:
        tag, saying, turn = self._voice.tag, self._voice.saying, self._talk.variant
        if tag and (key == "greet" or turn % _TAG_EVERY in (0, 2)) and self._talk.speaker.name not in speech:
            return f"{speech[:-1]}, {tag}{'' if tag[-1] in '?!' else speech[-1]}"
        if saying and key in _TAKES_A_SAYING and not mentions(self._recent, saying):
            if self._voice.opens or " " not in saying:
                return f"{sentence(saying)} {speech}"
            # After a question of their own, it would seem to answer it.
            return speech if speech.endswith("?") else f"{speech} {sentence(saying)}"
        return speech

    def _may_gesture(self) -> bool:
        """Their name has just been shown, so with no pronoun a gesture would say it twice running."""
        return bool(grammar.pronouns_of(self._talk.npc))


def _memory_key(moment: Moment) -> Iterator[str]:
    if moment.kind == "promise":
        key = "promise.owed" if moment.owed else f"promise.{moment.status}"
    elif moment.kind == "attempt":
        key = "threat" if moment.label == "intimidate" else f"attempt.{moment.status.replace('partial', 'failure')}"
    else:
        key = "deal" if moment.kind == "deal" else f"{moment.kind}.{moment.status}"
    if not moment.secret and f"met.{key}" in lines("lines", "answers"):
        yield key


def _handed_over(item: str) -> str:
    item = grammar.mid_sentence(item)
    return item if re.match(rf"(?:{grammar.DETERMINER}|\d+|two|ten)\b|\w+'s ", item) else f"the {item}"


def _within_quotes(speech: str) -> str:
    return re.sub(r'["“]([^"“”]*)["”]', r"‘\1’", speech)
