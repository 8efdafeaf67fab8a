"""Lessons as words with their marks, in batches of like length."""

from collections.abc import Iterable
from operator import itemgetter
from random import Random
from typing import NamedTuple

from adjudicator.language.pretrained import Pieces
from adjudicator.language.reading.embedded.layers import CONTEXT_WORDS, PARTS
from adjudicator.language.words import forms_of, words_of
from evals.training.examples import MARK
from evals.training.lessons import Lesson

UNKNOWN = -100  # what torch's losses skip

_PART_OF = {f"{{{mark}}}": at for at, mark in enumerate("/STOWN")}
_MOST_WORDS = 200
_LEAST_A_LINE = 16  # tokens that a line is counted as, however short
_BLUR = 4  # tokens, so that a batch mixes lines of several lengths


class Row(NamedTuple):
    lesson: Lesson
    words: tuple[str, ...]
    context: tuple[str, ...]
    marks: list[tuple[int, int, int]]  # for each word, its class in each of the heads that mark words


def row_of(lesson: Lesson) -> Row:
    text, by_letter = "", []
    part, addressee, request, at = PARTS.index("heard"), False, False, 0
    for mark in [*MARK.finditer(lesson.marked), None]:
        piece = lesson.marked[at : mark.start() if mark else None]
        spans = (int(addressee), int(request)) if lesson.spans_marked else (UNKNOWN, UNKNOWN)
        text += piece
        by_letter += [(part if lesson.parts_marked else UNKNOWN, *spans)] * len(piece)
        if mark:
            at, part = mark.end(), _PART_OF.get(mark[0], part)
            addressee = mark[0] == "<" or (addressee and mark[0] != ">")
            request = mark[0] == "[[" or (request and mark[0] != "]]")
    words = words_of(text)[:_MOST_WORDS]
    context = forms_of(lesson.context)[-CONTEXT_WORDS:]
    return Row(lesson, tuple(word.form for word in words), context, [by_letter[word.start] for word in words])


def batches(rows: Iterable[Row], random: Random, pieces: Pieces | None, tokens: int) -> list[list[Row]]:
    def size(row: Row) -> int:
        return len(pieces.of_words(row.words, row.context)[0] if pieces else row.words)

    found: list[list[Row]] = [[]]
    sized = [(size(row) + _BLUR * random.random(), row) for row in rows if row.words]
    for length, row in sorted(sized, key=itemgetter(0)):
        if len(found[-1]) * max(length, _LEAST_A_LINE) > tokens:
            found.append([])
        found[-1].append(row)
    random.shuffle(found)
    return found
