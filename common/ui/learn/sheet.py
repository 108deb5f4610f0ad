"""Lays Markdown out at one width: as words, panels and things to click, from y = 0 downward."""

import keyword
import re
from collections.abc import Container, Iterator, Sequence
from textwrap import wrap
from typing import Literal

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode as Node
from msgspec import Struct
from pygame import FRect

from common.files.shell import with_commands
from common.ui.draw import pictures
from common.ui.draw.canvas import Canvas
from common.ui.draw.theme import (
    ACCENT,
    CONTROL,
    GOOD,
    MUTED,
    NAVY,
    PLAYER,
    RIVAL,
    TEAL,
    TEXT,
    VIOLET,
    Colour,
    Face,
)

SIZE, PITCH, GAP, INDENT = 16, 24, 12, 26
CODE_SIZE, CODE_PITCH, PADDING = 14, 20, 12
CODE_COLOURS = {"comment": MUTED, "string": GOOD, "keyword": VIOLET, "number": RIVAL}
CODE_PARTS = re.compile(
    r'(?P<comment>#[^\n]*)|(?P<string>"""[\s\S]*?"""|"[^"\n]*")'
    rf"|(?P<keyword>\b(?:{'|'.join(keyword.kwlist)})\b)|(?P<number>\b\d[\d._]*)|\w+"
)
FOLD_OPENS = re.compile(r"<details>\s*<summary>(.*)</summary>")


class Style(Struct, frozen=True):
    size: float = SIZE
    colour: Colour = TEXT
    face: Face = "text"
    link: str = ""


class Words(Struct):
    x: float
    y: float
    text: str
    style: Style


class Target(Struct, frozen=True):
    """Something to click: a hidden answer to open, a link to follow, code to copy, or a quiz's choice."""

    rect: FRect
    kind: Literal["fold", "link", "code", "choice"]
    value: str


def parse(markdown: str) -> list[Node]:
    return Node(MarkdownIt().enable("table").parse(with_commands(markdown, anywhere=True))).children


class Sheet:
    def __init__(self, canvas: Canvas, nodes: Sequence[Node], width: float, opened: Container[str]) -> None:
        """`opened` holds the summaries of the <details> that the reader has asked to see."""
        self.canvas, self.width, self.height = canvas, width, 0.0
        self.words: list[Words] = []
        self.panels: list[tuple[FRect, Colour]] = []
        self.targets: list[Target] = []
        rest = iter(nodes)
        for node in rest:
            if node.type == "html_block" and (fold := FOLD_OPENS.match(node.content)):
                inside = list(_until_fold_closes(rest))
                self._fold(fold[1], inside if fold[1] in opened else None)
            else:
                self._block(node, 0)

    def _block(self, node: Node, left: float) -> None:
        if node.type == "heading":
            self.height += GAP / 2 if self.height else 0
            self._flow(node, left, self.width, Style(20, ACCENT, "title"))
            self.height += GAP / 2
        elif node.type == "paragraph":
            self._flow(node, left, self.width, Style())
            self.height += GAP / 2 if node.hidden else GAP
        elif node.type in ("bullet_list", "ordered_list"):
            for number, item in enumerate(node.children, int(node.attrs.get("start", 1))):
                bullet = f"{number}." if node.type == "ordered_list" else "•"
                self.words.append(
                    Words(left + 2, self.height + PITCH / 2, bullet, Style(SIZE, ACCENT, "bold"))
                )
                for child in item.children:
                    self._block(child, left + INDENT)
            self.height += GAP / 2
        elif node.type == "blockquote":
            for child in node.children:
                self._block(child, left + INDENT)
        elif node.type in ("fence", "code_block"):
            self._code(node.content.rstrip("\n"), node.info, left)
        elif node.type == "table":
            self._table([row.children for group in node.children for row in group.children], left)

    def _fold(self, summary: str, inside: list[Node] | None) -> None:
        top, label = self.height, f"Show: {summary}" if inside is None else summary
        style = Style(SIZE, NAVY if inside is None else GOOD, "bold")
        self.words.append(Words(PADDING + 4, top + 18, label, style))
        self.height += 36
        if inside is None:
            rect = FRect(0, top, self._measure(label, style) + 2 * PADDING + 8, 36)
            self.panels.append((rect, GOOD))
            self.targets.append(Target(rect, "fold", summary))
        else:
            for node in inside:
                self._block(node, PADDING + 4)
            self.panels.append((FRect(0, top + 6, 4, self.height - top - GAP - 4), GOOD))
        self.height += GAP

    def _flow(self, node: Node, left: float, right: float, style: Style) -> None:
        """Fills lines word by word. Neighbours in one style are joined, so that they are drawn as one."""
        x, run = left, None
        for word in _unbreakable(list(_spans(node, style))):
            if x > left and x + sum(self._measure(text.rstrip(), look) for text, look in word) > right:
                x, run, self.height = left, None, self.height + PITCH
            for text, look in word:
                if run is None or run.style != look:
                    self.words.append(run := Words(x, self.height + PITCH / 2, "", look))
                    if look.link:
                        rect = FRect(x, self.height, self._measure(text.rstrip(), look), PITCH)
                        self.targets.append(Target(rect, "link", look.link))
                run.text += text
                x = run.x + self._measure(run.text, look)
        self.height += PITCH if run else 0

    def _code(self, code: str, language: str, left: float) -> None:
        letter = self._measure("m" * 100, Style(CODE_SIZE, face="code")) / 100
        room, top = int((self.width - left - 2 * PADDING) / letter), self.height
        lines = [part for line in code.split("\n") for part in _wrapped(line, room)]
        x, y = left + PADDING, top + PADDING / 2 + CODE_PITCH / 2
        for text, colour in _coloured("\n".join(lines), language):
            for number, piece in enumerate(text.split("\n")):
                x, y = (left + PADDING, y + CODE_PITCH) if number else (x, y)
                self.words.append(Words(x, y, piece, Style(CODE_SIZE, colour, "code")))
                x += letter * len(piece)
        rect = FRect(left, top, self.width - left, CODE_PITCH * len(lines) + PADDING)
        self.panels.append((rect, NAVY))
        if language == "sh":
            self.targets.append(Target(rect, "code", code))
        self.height = rect.bottom + GAP

    def _table(self, rows: list[list[Node]], left: float) -> None:
        """Each column gets its longest word, and a share of the rest by how much more it could use."""
        styles = [Style(15, ACCENT, "bold"), *[Style(15)] * (len(rows) - 1)]
        least, most = [], []
        for column in zip(*rows, strict=True):
            cells = [
                [
                    sum(self._measure(*piece) for piece in word)
                    for word in _unbreakable(list(_spans(cell, style)))
                ]
                for cell, style in zip(column, styles, strict=True)
            ]
            least.append(max(max(cell, default=0) for cell in cells) + 2 * PADDING)
            most.append(max(map(sum, cells)) + 2 * PADDING + 4)
        share = min((self.width - left - sum(least)) / (sum(most) - sum(least)), 1)
        widths = [low + share * (high - low) for low, high in zip(least, most, strict=True)]
        for row, style in zip(rows, styles, strict=True):
            top, bottom, x = self.height + 3, self.height + PITCH, left
            for cell, width in zip(row, widths, strict=True):
                self.height = top
                self._flow(cell, x, x + width - PADDING, style)
                bottom, x = max(bottom, self.height), x + width
            self.panels.append((FRect(left, bottom + 3, sum(widths), 1), CONTROL))
            self.height = bottom + 4
        self.height += GAP

    def _measure(self, text: str, style: Style) -> float:
        return (
            pictures.font(style.face, self.canvas.measured_pixels(style.size)).size(text)[0]
            / self.canvas.scale
        )


def _wrapped(line: str, room: int) -> list[str]:
    """What does not fit goes on further in, and a comment stays a comment."""
    margin = line[: len(line) - len(line.lstrip())][: room // 2]
    indent = margin + ("# " if line.lstrip().startswith("# ") else "    ")
    return wrap(line, room, subsequent_indent=indent, break_on_hyphens=False) or [""]


def _until_fold_closes(nodes: Iterator[Node]) -> Iterator[Node]:
    for node in nodes:
        if node.type == "html_block":
            return
        yield node


def _spans(node: Node, style: Style) -> Iterator[tuple[str, Style]]:
    if node.type in ("text", "softbreak"):
        yield node.content or " " * (node.type == "softbreak"), style
    elif node.type == "code_inline":
        yield node.content, Style(style.size - 1, PLAYER if style.link else TEAL, "code", style.link)
    elif node.type == "strong":
        style = Style(style.size, "#ffffff", "bold")
    elif node.type == "em":
        style = Style(style.size, ACCENT, style.face)
    elif node.type == "link":
        style = Style(style.size, PLAYER, style.face, str(node.attrs["href"]))
    for child in node.children if node.type != "image" else ():
        yield from _spans(child, style)


def _unbreakable(spans: list[tuple[str, Style]]) -> list[list[tuple[str, Style]]]:
    """The words, each with its trailing space. One can change style on the way, as `sight`'s does."""
    words: list[list[tuple[str, Style]]] = [[]]
    for text, style in spans:
        for piece in re.findall(r"[^ ]+ ?| ", text):
            words[-1].append((piece, style))
            if piece.endswith(" "):
                words.append([])
    return words


def _coloured(code: str, language: str) -> Iterator[tuple[str, Colour]]:
    position = 0
    for part in CODE_PARTS.finditer(code if language in ("python", "toml") else ""):
        if part.lastgroup:
            yield code[position : part.start()], TEXT
            yield part[0], CODE_COLOURS[part.lastgroup]
            position = part.end()
    yield code[position:], TEXT
