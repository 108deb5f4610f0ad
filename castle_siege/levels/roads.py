"""A road as a smooth line, with a mark every few px, so that finding a place on it is one look-up."""

from functools import lru_cache
from itertools import pairwise
from math import trunc
from typing import TypeAlias

from msgspec import Struct

from castle_siege.field import CELL, COLUMNS, ENTRY_X, HEIGHT, WALL_X, Cell, cell_at, centre
from common.ai.steering import capped, distance, seek
from common.sim.point import Point

Corners: TypeAlias = tuple[Cell, ...]
"""The cells in which a road turns, from the edge of the field to its gate."""

MARK_GAP = 4.0
BEND_RADIUS = 0.9 * CELL
BEND_PIECES = 6


class Road(Struct, frozen=True):
    marks: tuple[tuple[float, float, float, float], ...]
    """For each: x and y on the centre line, then the direction of travel."""
    length: float
    cells: tuple[tuple[Cell, float], ...]
    """Each cell that the centre line enters, in order, with how far along it does."""

    def place(self, along: float, offset: float = 0.0) -> Point:
        """So far along the road, and so far to the side of its centre line."""
        number = trunc(along / MARK_GAP)
        x, y, dx, dy = self.marks[number]
        beyond = along - MARK_GAP * number
        return x + dx * beyond + dy * offset, y + dy * beyond - dx * offset


@lru_cache(maxsize=128)
def road_through(corners: Corners) -> Road:
    middles = [centre(corner) for corner in corners]
    line = _rounded([_mouth(corners[0]), *middles, (WALL_X, middles[-1][1])])
    marks: list[tuple[float, float, float, float]] = []
    length = 0.0
    for start, end in pairwise(line):
        dx, dy = seek(start, end, 1.0)
        piece = distance(start, end)
        while (into_piece := len(marks) * MARK_GAP - length) < piece:
            marks.append((start[0] + dx * into_piece, start[1] + dy * into_piece, dx, dy))
        length += piece
    cells: list[tuple[Cell, float]] = []
    for number, (x, y, _, _) in enumerate(marks):
        if x >= WALL_X and (not cells or cells[-1][0] != cell_at(x, y)):
            cells.append((cell_at(x, y), number * MARK_GAP))
    return Road(tuple(marks), length, tuple(cells))


def _mouth(cell: Cell) -> Point:
    """Where a road that starts in this cell crosses the edge of the field."""
    x, y = centre(cell)
    if cell[0] == COLUMNS - 1:
        return ENTRY_X, y
    return x, 1.0 if cell[1] == 0 else HEIGHT - 1


def _rounded(points: list[Point]) -> list[Point]:
    """Each corner becomes a curve."""
    line = [points[0]]
    for before, (x, y), after in zip(points, points[1:], points[2:], strict=False):
        in_x, in_y = capped(((before[0] - x) / 2, (before[1] - y) / 2), BEND_RADIUS)
        out_x, out_y = capped(((after[0] - x) / 2, (after[1] - y) / 2), BEND_RADIUS)
        for piece in range(BEND_PIECES + 1):
            done = piece / BEND_PIECES
            leaving, joining = (1 - done) * (1 - done), done * done
            line.append((x + in_x * leaving + out_x * joining, y + in_y * leaving + out_y * joining))
    return [*line, points[-1]]
