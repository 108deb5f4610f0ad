"""The seat's earlier decisions, in whatever room the dock has left. A click goes back to one."""

import re
from bisect import bisect_left
from collections.abc import Callable
from functools import partial

from pygame import FRect

from common.sim.explain.words import seconds_in_words
from common.sim.replay import Replay, by_tick
from common.ui.draw.theme import HOVER, MUTED, TEXT
from common.ui.input.focus import Control
from common.ui.inspect.dock.blocks import Sheet
from common.ui.session.session import Session

FIGURE = re.compile(r"−?\b\d+(\.\d+)?\b")
ROW = 37
MOST_ROWS = 12
FURTHEST_BACK = 400
"""Decisions of all seats together."""


class History:
    """Keeps the sentences that it has seen, so that looking back makes no brain think again."""

    def __init__(self) -> None:
        self._replay: Replay | None = None
        self._said: dict[tuple[int, int], str] = {}

    def before(self, session: Session, seat: int, tick: int) -> list[tuple[int, str]]:
        """Newest first. A run of decisions whose sentences differ only in figures counts as its first."""
        replay = session.replay
        if replay is not self._replay:
            self._replay, self._said = replay, {}
        for match in (session.match, session.playback):
            self._said.update({(seat, at): said for at, said in match.seats[seat].said} if match else {})
        end = bisect_left(replay.decisions, tick, key=by_tick)
        rows: list[tuple[int, str]] = []
        gist = None
        for moment in reversed(replay.decisions[max(end - FURTHEST_BACK, 0) : end]):
            if moment.seat != seat:
                continue
            if (sentence := self._said.get((seat, moment.tick))) is None:
                break
            newer_gist, gist = gist, FIGURE.sub("", sentence)
            if not sentence:
                continue
            if rows and gist == newer_gist:
                rows.pop()
            elif len(rows) == MOST_ROWS:
                break
            rows.append((moment.tick, sentence))
        return rows


def add_history(sheet: Sheet, rows: list[tuple[int, str]], room: float, seek: Callable[[int], None]) -> None:
    def draw(number: int, tick: int, sentence: str, row: FRect) -> None:
        key = f"earlier {number}"
        sheet.widgets.place(Control(key, row.inflate(0, -4), partial(seek, tick + 1)), 4)
        if sheet.widgets.hovered(row):
            sheet.canvas.panel(row.inflate(8, 0), HOVER, 6)
        sheet.canvas.text(seconds_in_words(tick), row.x, row.y + 10, 12, MUTED, width=44)
        words = FRect(row.x + 48, row.y + 2, row.w - 48, ROW - 4)
        sheet.canvas.paragraph(sentence, words, 12, TEXT)
        if len(sheet.canvas.wrapped(sentence, words.w, 12)) > 2:
            sheet.hints[key] = sentence

    rows = rows[: max(int((room - 32) // ROW), 0)]
    if rows:
        sheet.heading("EARLIER DECISIONS")
    for number, (tick, sentence) in enumerate(rows):
        sheet.add(ROW, partial(draw, number, tick, sentence))
