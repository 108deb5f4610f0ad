"""Adds up a map over a disc of cells, in one subtraction for each row of the disc.

Along a row of 1, 4, 2, 5 the running totals are 0, 1, 5, 7, 12. The middle two cells then add up to 7 − 1.
"""

from functools import lru_cache
from itertools import accumulate

from castle_siege.field import COLUMNS, ROWS, Cell, half_widths

PARTS = 1_000_000_000
"""It counts in whole parts this small, so that equal sums come out exactly equal."""


class RunningTotals:
    def __init__(self, values: dict[Cell, float]) -> None:
        """A cell that is left out counts as 0."""
        grid = [[0] * COLUMNS for _ in range(ROWS)]
        for (column, row), value in values.items():
            grid[row][column] = round(value * PARTS)
        self.rows = [list(accumulate(row, initial=0)) for row in grid]

    def within(self, cell: Cell, radius: float) -> float:
        """The sum over the cells whose centres lie within `radius` of this one's."""
        total = 0
        for row, first, past_the_last in strips(cell, radius):
            running = self.rows[row]
            total += running[past_the_last] - running[first]
        return total / PARTS


@lru_cache(maxsize=4096)
def strips(cell: Cell, radius: float) -> list[tuple[int, int, int]]:
    """A disc, cut into rows: each is its row, its first column, and the column after its last."""
    column, row = cell
    return [
        (row + down, max(column - half, 0), min(column + half + 1, COLUMNS))
        for down, half in half_widths(radius)
        if 0 <= row + down < ROWS
    ]
