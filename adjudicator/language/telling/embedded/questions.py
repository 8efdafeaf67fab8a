"""Takes a question apart: the words that ask it, and whom it is about."""

import re
from typing import NamedTuple

from adjudicator.core.text import fold
from adjudicator.language.ports import Person
from adjudicator.language.prose import QUOTATION, stem, stems
from adjudicator.language.telling.embedded.grammar import AUXILIARY

_LONGEST = 600
_TALK_OF_ASKING = stems(
    """ask inquire enquire wonder whether tell know say mean meant happen exactly anyway anyhow again please sorry
    excuse pardon um uh er hm oh ok okay well hey hi hello oi sir madam maam friend actually really now round around
    ever yet else idea chance find go going whats whos wheres whens hows whys whatd whod whered whend thats hes shes
    theyre youre youve ive dont doesnt didnt isnt arent cant wont anyone anybody someone anything something thing kind
    sort like much many good curious remind right still supposed lately people keep let came come since due way
    tonight today"""
)
_REPORTED = re.compile(r"(?i)\b(?:asks?|asking|[ei]nquires?|wonders?)\b(?: .{0,40}?)??(?= (?:wh\w+|how|if|about)\b)")
_OPENS = re.compile(rf"(?i)(?:wh\w+|how|{AUXILIARY}|any\w*)\b")
_REFERS_BACK = re.compile(
    r"\b(?:s?hes?|(?<!^is )it(?! going)|(?<!do )they(?:re)?|him|her|them|his|its|their|thats?|those"
    r"|(?<!is )(?<!are )there)\b"
)
_OF_LISTENER = re.compile(r"\b(?:your(?:e|self)?|youve|(?<!how do )you(?! (?:know|tell|say|think)))\b")


class Question(NamedTuple):
    text: str
    is_open: bool  # it asks who, where, how or the like
    words: tuple[str, ...]  # those that say what it is about
    refers_back: bool
    of_listener: bool


def question_in(text: str, listener: Person) -> Question:
    core = _core(text[-_LONGEST:].replace("’", "'"), listener)
    folded, words = fold(core), _subject_words(fold(re.sub(r"'(?:s|d|ll|re|ve)\b", "", core)))
    return Question(
        core,
        bool(re.match("wh|how", folded)),
        words,
        bool(_REFERS_BACK.search(folded)),
        bool(_OF_LISTENER.search(folded)),
    )


def _subject_words(folded: str) -> tuple[str, ...]:
    return tuple(word for word in dict.fromkeys(folded.split()) if stems(word) and stem(word) not in _TALK_OF_ASKING)


def _core(text: str, listener: Person) -> str:
    """Without the business around it, the report that it is asked, or the name of whoever is asked."""
    spoken = " ".join(match[1] for match in QUOTATION.finditer(text) if match[1] and " " in match[1])
    text = spoken or re.sub(r"\*[^*]*\*|\([^()]*\)+", " ", text).strip() or text
    passages = re.split(r"(?<!\bMr)(?<!\bMrs)(?<!\bDr)(?<!\bSt)(?<=[.!?]) +", " ".join(text.split()))
    core = next((one for one in reversed(passages) if "?" in one), passages[-1])
    if reported := _REPORTED.search(core):
        core = core[reported.end() :]
    named = stems(" ".join((listener.name, *listener.aliases)))
    parts = [part.strip(" ?.!") for part in core.split(",")]
    # A short part at either end is a form of address, unless it is the question.
    if len(parts) > 1 and len(parts[-1].split()) < 3 and not _OPENS.match(parts[-1]) and len(parts[-2].split()) > 2:
        parts.pop()
    while len(parts) > 1 and len(parts[0].split()) < 4 and not _OPENS.match(parts[0]):
        parts.pop(0)
    words = ", ".join(parts).split()
    while len(words) > 1 and (
        stem(fold(words[0])) in named or fold(words[0]) in ("and", "so", "but", "um", "hey", "ok", "oh")
    ):
        words.pop(0)
    return " ".join(words)
