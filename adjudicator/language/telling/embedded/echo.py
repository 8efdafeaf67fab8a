"""Finds the heart of what a player said: the offer, claim, threat or plea that a narration should answer."""

import re
from collections.abc import Sequence

from adjudicator.language.ports import Person
from adjudicator.language.prose import QUOTATION, sentences, stems
from adjudicator.language.telling.embedded import grammar
from adjudicator.language.telling.embedded.reported_speech import (
    Point,
    in_first_person,
    innocent,
    is_speech,
    points,
    without_filler,
)
from adjudicator.language.wording import one_line

_LONGEST_POST = 1200
_LONGEST_QUOTE = 100
_LONGEST = 18  # words
_ASIDE = re.compile(r"(?im)\(+[^()]*\)*|\[+[^\[\]]*\]*|\|\|.*?\|\||(?://|\booc\b).*$|<[^<>]*>|:\w+:")
_THOUGHT = re.compile(
    r"(?i)(?:\S+ ){0,2}(?:thinks|thinking|thought|wonders|hopes|hoping|remembers|knows|secretly|privately|inwardly"
    r"|to (?:my|him|her)self|in (?:my|his|her) head)\b"
)
# What a player tells the table about their own words.
_CONFESSION = re.compile(
    r"(?i)[,;]? (?:(?:even |al)?though|which (?:is|isn't|I|we)|but (?:really|actually|it's a lie|I'm lying|I don't)"
    r"|when (?:really|in fact)|hoping|knowing|secretly|to (?:see if|distract|buy time))\b.*|, \w+ing .*"
)
_PAUSE = re.compile(r"[;:—–]| - |, (?=(?:and|but|so|or|I|we|you|it|they|he|she|the)\b)| (?=(?:or|but|because) )")
_NEW_SUBJECT = re.compile(r"(?i)(?: and| that| so)? (?=(?:I|we)(?:'\w+| will| am| are| have| can| promise| swear)\b)")
# "Do this, or else that" and "do this and you get that": the second half is the point.
_ORDER = rf"(?i)(?!(?:I|we|you|it|he|she|they|there|{grammar.DETERMINER}|{grammar.AUXILIARY}|if|wh\w+)\b).+?"
_ULTIMATUM = re.compile(rf"{_ORDER},? or (?:else,? )?((?:I|we|you|he|she|they|{grammar.DETERMINER})\b.+ .+)")
_REWARD = re.compile(rf"{_ORDER},? and ((?:I|we|you|my|our|your|all|this|it)\b.+ .+)")
_OPENER = re.compile(
    r"(?i)^(?:(?:and|but|so|or(?: else)?|because|well|oh|now|please|just|then|also)\b[, ]+"
    r"|(?!if|when|no )\w+(?: \w+)?, )+"
)
_VOCATIVE = re.compile(r", (?:my |old |good )?\w+$")
_ASKS = re.compile(r"(?i)(?:let (?:us|me)|(?:will|would|can|could|won't) you|(?:can|may|could) (?:I|we))\b")
_STAKE = re.compile(r"(?i)\d|\b(?:I|we)(?:'ll|'m|'re| will| am| are| have| can)\b|\b(?:yours|if|unless)\b")
_UNDERTAKES = re.compile(
    r"(?i)\b(?:promis\w+|swears?|vows?|(?:my|our) word|offers? to|(?:I|we)(?:'ll| will| shall| can| could))\b"
)
_LITTLE = "|".join((grammar.PREPOSITION, grammar.CONJUNCTION, grammar.DETERMINER, grammar.AUXILIARY))
_NOT_IN_A_NAME = rf"(?!(?:{_LITTLE}|I|him|them|\w+ly|\w+ed(?= *$|[,.]))\b)"
_THING = re.compile(
    rf"\b(my|our|\d+|two|three|five|ten|\w+ty|an?|some|his|her|the)(?: {_NOT_IN_A_NAME}[\w'-]+){{1,3}}"
    rf"(?: of(?: {_NOT_IN_A_NAME}[\w'-]+){{1,2}})?(?= *$|[,.!?;:]| (?!{_NOT_IN_A_NAME}))"
)
# What comes before a place, or before the listener, and so before no prop.
_NO_PROP_FOLLOWS = re.compile(r"\b(?:on|in|at|across|under|over|behind|off|into|towards?|for|to|to \w+) $")
_NOT_THE_POINT = re.compile(r"\b(?:eyes?|voice|hands?|head|breath|step|moment|best|way|throat|arms|while|bit|lot)$")
# Of several points, what is put on the table matters more than what is asked for it.
_ASKING = (
    "request",
    "request_doing",
    "request_not",
    "demand",
    "wish",
    "need",
    "topic",
    "question",
    "indirect_question",
)
_CLAIMS = {"identity": "I am {}", "own": "I {}", "statement": "{}", "connection": "I know {}"}


def heart(text: str, listener: str = "", cues: Sequence[str] = ()) -> Point | None:
    """In the speaker's own person. `cues` are the words that the ruling rests on. `said` is the kind for speech."""
    text = _ASIDE.sub(" ", text[:_LONGEST_POST]).replace("’", "'")
    quoted = [words for match in QUOTATION.finditer(text) if len((words := match[1] or match[2] or "").split()) > 2]
    # In a post, what is in quotation marks is spoken, or else what is outside the asterisks.
    found = _spoken(" ".join(quoted) or (re.sub(r"\*[^*]*\*", " ", text) if "*" in text else ""))
    if not found:
        told = " ".join(part for part in sentences(one_line(text.replace("*", ""))) if not _is_thought(part))
        told = in_first_person(without_filler(told))
        found = [_trimmed(point) for point in points(told, listener)]
        if is_speech(told, bool(found)):
            found = _spoken(told)
        elif all(point.kind in _ASKING for point in found):
            found += _things(_CONFESSION.sub("", told), listener, " ".join(point.words for point in found))
    cued = stems(" ".join(cues))
    usable = [point for point in found if len(point.words.split()) <= _LONGEST]
    return max(usable, key=lambda point: _weight(point, cued), default=None)


def _is_thought(passage: str) -> bool:
    return bool(_THOUGHT.match(passage))


def _trimmed(point: Point) -> Point:
    words = _CONFESSION.sub("", point.words)
    return point._replace(words=words if len(words.split()) <= _LONGEST else _PAUSE.split(words)[0].strip())


def _spoken(speech: str) -> list[Point]:
    found = []
    for passage in re.split(r"(?<!\bMr)(?<!\bMrs)(?<!\bDr)(?<!\bSt)[.!?…]+(?: |$)", without_filler(speech)):
        if ultimatum := _ULTIMATUM.fullmatch(passage):
            found.append(Point("ultimatum", re.sub(r"\bi\b", "I", ultimatum[1])))
            continue
        if reward := _REWARD.fullmatch(passage):
            passage = reward[1]
        whole = len(passage.split()) <= _LONGEST - 4 and not _ASKS.match(_OPENER.sub("", passage))
        for part in [passage] if whole else _clauses(passage):
            words = _VOCATIVE.sub("", _OPENER.sub("", part.strip(" ,*")))
            if stems(words):
                found.append(Point("said", re.sub(r"\bi\b", "I", words)))
    return found


def _clauses(passage: str) -> list[str]:
    """One that runs on with no pause is cut where a new subject begins."""
    return [
        clause
        for part in _PAUSE.split(passage)
        for clause in (_NEW_SUBJECT.split(part) if len(part.split()) > _LONGEST - 4 else [part])
    ]


def _things(description: str, listener: str, asked_for: str) -> list[Point]:
    """The likeliest prop or subject in a description of what someone does."""
    taken, things = stems(f"{listener} {asked_for}"), []
    for found in _THING.finditer(description):
        before, thing = description[: found.start()], re.sub(r"^(?:his|her)\b", "the", found[0])
        # In "I wow the doctor by juggling", the doctor is who it is done to.
        done_to = (
            found[1] == "the"
            and len(before.split()) < 4
            and re.match(r" (?:up )?(?:by|with)\b", description[found.end() :])
        )
        if not (done_to or stems(thing) & taken or _NOT_THE_POINT.search(thing) or _NO_PROP_FOLLOWS.search(before)):
            things.append((found[1] in ("my", "our"), found[1] != "the", -found.start(), innocent(thing)))
    return [Point("thing", max(things)[-1])] if things else []


def _weight(point: Point, cued: set[str]) -> float:
    words = stems(point.words)
    asks = point.kind in _ASKING or bool(_ASKS.match(point.words))
    stakes = point.kind in (*_CLAIMS, "ultimatum", "threat", "offer", "promise") or bool(_STAKE.search(point.words))
    return 3 * len(words & cued) + min(len(words), 6) / 2 + 2 * stakes - 5 * asks


def gives_word(words: str) -> bool:
    """Whether the speaker undertakes something for later, and does not do it there and then."""
    return bool(_UNDERTAKES.search(words.replace("’", "'")))


def claimed(words: str) -> str:
    """What the words assert, as a clause in the speaker's own person. Empty if that cannot be told."""
    point = heart(words)
    if point and point.kind == "said" and re.match(r"(?i)(?:I|we|my|our|the|it|this|there)\b", point.words):
        return point.words
    return _CLAIMS[point.kind].format(point.words) if point and point.kind in _CLAIMS else ""


def claim(words: str, speaker: Person | None = None) -> str:
    """To follow "claimed" in a journal: "that she was the hired singer", or else the words in quotation marks."""
    clause = grammar.mid_sentence(claimed(words))
    retold = _retold(clause, speaker) if speaker else clause
    if retold and not grammar.is_personal(retold):
        return f"that {retold}"
    return f"“{one_line(clause or _ASIDE.sub(' ', words[:_LONGEST_POST]), _LONGEST_QUOTE)}”"


def _retold(clause: str, speaker: Person) -> str:
    """Only what needs no conjugating is changed."""
    pronouns = grammar.pronouns_of(speaker)
    they, their = (pronouns.they, pronouns.their) if pronouns else (speaker.name, f"{speaker.name}'s")
    forms = {"I am": f"{they} {'were' if they == 'they' else 'was'}", "I have": f"{they} had", "my": their}
    forms |= {"I'm": forms["I am"], "we are": "they were", "we're": "they were", "we have": "they had", "our": "their"}
    return re.sub(rf"\b(?:{'|'.join(forms)})\b", lambda found: forms[found[0]], clause)
