"""A remembered moment, in words."""

from adjudicator.core.memory import Moment
from adjudicator.core.text import sentence

_HOW_IT_STANDS = {
    "success": "It worked.",
    "partial": "It half worked.",
    "failure": "It failed.",
    "believed": "The lie is believed.",
    "found_out": "The lie was found out.",
    "open": "It is still owed.",
    "due": "It is due now.",
    "kept": "It was kept.",
    "broken": "It was broken.",
}


def claimed(moment: Moment) -> str:
    """What was claimed in a lie, or promised."""
    return f"“{moment.words}”" if moment.kind == "lie" and moment.words else moment.text


def in_words(moment: Moment) -> str:
    bought = f", for {moment.words}" if moment.words else ""
    told = {
        "promise": f"{moment.who or 'The party'} promised: {moment.text}{bought}",
        "deal": f"{moment.who} paid with {moment.item}{bought}",
        "lie": f"{moment.who or 'The party'} claimed {claimed(moment)}",
    }.get(moment.kind, moment.text)
    return f"{sentence(told)} {_HOW_IT_STANDS.get(moment.status, '')}".strip()
