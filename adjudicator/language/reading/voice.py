"""Whom a post is written as, where one person writes for several characters."""

import re
from collections.abc import Iterable

from adjudicator.core.text import fold

_QUOTED = re.compile(r'"[^"]*"|“[^”]*”|\(\([^()]*\)\)')
_OPENING = re.compile(r"[\s*_>]*(?:the\s+)?", re.IGNORECASE)
_FIRST_PERSON = frozenset(("i", "im", "ill", "id", "ive", "me", "my", "we", "our", "us"))
_SECOND_PERSON = frozenset(("you", "your", "youre", "please"))
# What is narrated is set off by marks, or stands beside speech in quotation marks.
_NARRATED = re.compile(r'\s*[*_]|.*["“]', re.DOTALL)
# With no marks, a deed in the present tense is narrated ("Mira bows"), but a state is spoken of ("Mira knows").
_STATES = (
    "is|was|has|does|always|knows|needs|wants|loves|likes|hates|fears|deserves|means|owes|owns|believes|thinks|works"
    "|lives|belongs|seems|speaks|comes"
)
_A_DEED = re.compile(rf"\s*(?:(?:[A-Z][\w-]* ){{1,3}}|[\w-]+ )(?:\w+ly )?(?!(?:{_STATES})\b)[a-z]+[^\Ws]s\b")


def written_as(text: str, names: Iterable[str]) -> str | None:
    """The character whose name opens a post's third-person narration: "*Mira's hands are shaking.*".

    Plain speech about someone ("Mira is innocent") is not narration, and names nobody.
    """
    if not (_NARRATED.match(text) or _A_DEED.match(text)):
        return None
    narration = _QUOTED.sub(" ", text)
    first = re.split(r"[.!?:*_]", _OPENING.sub("", narration, count=1), maxsplit=1)[0]
    words = fold(re.sub(r"['’]s\b", "", first)).split()
    if not (_FIRST_PERSON | _SECOND_PERSON).isdisjoint(words):
        return None
    called = {name: [fold(name).split(), *([word] for word in fold(name).split())] for name in names}
    fits = [name for name, forms in called.items() if any(words[: len(form)] == form for form in forms)]
    whole = [name for name in fits if words[: len(called[name][0])] == called[name][0]]
    return max(whole, key=len) if whole else fits[0] if len(fits) == 1 else None
