"""Colours source text with Pygments."""

import re
from functools import cache, lru_cache
from typing import Any, TypeAlias

from pygments.lexers import get_lexer_by_name
from pygments.token import Comment, Keyword, Name, Number, Operator, String

from common.ui.draw.theme import PINK, PLAYER, RIVAL, TEAL, TEXT, VIOLET, Colour

COMMENT = "#97a1cf"
COLOURS = (
    (Comment, COMMENT),
    (String.Doc, COMMENT),
    (String, TEAL),
    (Number, RIVAL),
    (Keyword.Constant, RIVAL),
    (Keyword, VIOLET),
    (Operator.Word, VIOLET),
    (Name.Function, PLAYER),
    (Name.Class, PLAYER),
    (Name.Decorator, PLAYER),
    (Name.Builtin.Pseudo, PINK),
    (Name.Builtin, PLAYER),
)
# A blank line parts two paragraphs, unless it is inside a string. The other choices skip such strings.
GAPS = re.compile(r'''"""[\s\S]*?(?:"""|\Z)|\'\'\'[\s\S]*?(?:\'\'\'|\Z)|#.*|"[^"\n]*"|'[^'\n]*'|(\n\n)''')

Span: TypeAlias = tuple[str, Colour]


def coloured_line(text: str, number: int, language: str) -> tuple[Span, ...]:
    """The pieces of one line, counted from 1.

    Paragraphs are coloured apart, so that opening a file costs only what is in view, and a keystroke only
    its own paragraph.
    """
    paragraph, place = _paragraphs_by_line(text)[number - 1]
    return _paragraph(paragraph, language)[place]


@lru_cache(8)
def _paragraphs_by_line(text: str) -> list[tuple[str, int]]:
    """For each line, its paragraph and its place in that."""
    paragraphs, start = [], 0
    for gap in GAPS.finditer(text):
        if gap[1]:
            paragraphs.append(text[start : gap.start() + 1])
            start = gap.end()
    paragraphs.append(text[start:])
    return [(paragraph, place) for paragraph in paragraphs for place in range(paragraph.count("\n") + 1)]


@lru_cache(2048)
def _paragraph(text: str, language: str) -> list[tuple[Span, ...]]:
    lines: list[list[Span]] = [[]]
    for _, kind, words in lexer(language).get_tokens_unprocessed(text + "\n"):
        colour = _colour_of(kind)
        for number, piece in enumerate(words.split("\n")):
            if number:
                lines.append([])
            if piece:
                lines[-1].append((piece, colour))
    return [tuple(line) for line in lines[:-1]]


@cache
def _colour_of(kind: Any) -> Colour:
    return next((colour for family, colour in COLOURS if kind in family), TEXT)


@cache
def lexer(language: str) -> Any:
    return get_lexer_by_name(language)
