"""The map: everything about it that never changes. A hex is known by its index in these tables."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from math import sqrt
from typing import Literal, TypeAlias

from msgspec import Struct

from common.sim.point import Point
from galactic_conquest.options import ConquestOptions

Hex: TypeAlias = int
Axial: TypeAlias = tuple[int, int]
"""(q, r): r counts rows downward, and q counts along a row."""
Sector: TypeAlias = Literal["space", "nebula", "asteroids", "planet", "star", "hq", "black_hole"]

DIRECTIONS = ((1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1), (0, 1))
SHIPYARDS = ("hq", "planet")
SHELTERS = ("nebula", "asteroids")
HEX_WIDTH = 64.0
"""In world units, from flat side to flat side. Hexes stand on a point."""
ROW_HEIGHT = HEX_WIDTH * sqrt(3) / 2
HEX_HEIGHT = ROW_HEIGHT * 4 / 3


class Galaxy(Struct, frozen=True, cache_hash=True):
    cells: tuple[Axial, ...]
    sectors: tuple[Sector, ...]
    energy: tuple[int, ...]
    crossing: tuple[int, ...]
    """The range that it takes to enter each hex."""
    neighbours: tuple[tuple[Hex, ...], ...]
    """Black holes have none, and are no one's."""
    hqs: tuple[Hex, ...]
    """One for each seat."""
    origin: Point
    """Where (0, 0) lies in world units, whose own origin is the map's top left."""

    @property
    def hexes(self) -> range:
        return range(len(self.cells))

    @property
    def open_hexes(self) -> int:
        """How many hexes can be owned."""
        return len(self.sectors) - self.sectors.count("black_hole")

    @property
    def extent(self) -> Point:
        """The width and height of the map in world units."""
        xs, ys = zip(*map(self.centre, self.hexes), strict=True)
        return max(xs) + HEX_WIDTH / 2, max(ys) + HEX_HEIGHT / 2

    def centre(self, here: Hex) -> Point:
        x, y = _offset(self.cells[here])
        return self.origin[0] + x, self.origin[1] + y

    def distance(self, a: Hex, b: Hex) -> int:
        """In hexes, as the crow flies."""
        (aq, ar), (bq, br) = self.cells[a], self.cells[b]
        return max(abs(aq - bq), abs(ar - br), abs(aq + ar - bq - br))

    def name(self, here: Hex) -> str:
        """Such as "C4": a letter for the row from the top, and a number from the left."""
        row = self.cells[here][1]
        place = sum(r == row for _, r in self.cells[: here + 1])
        return f"{chr(ord('A') + row - self.cells[0][1])}{place}"


def chart(sectors: Mapping[Axial, Sector], hqs: Sequence[Axial], options: ConquestOptions) -> Galaxy:
    """Works out a galaxy's tables from the kind of each sector."""
    cells = sorted(sectors, key=lambda cell: cell[::-1])
    kinds = tuple(sectors[cell] for cell in cells)
    index = {cell: here for here, cell in enumerate(cells) if sectors[cell] != "black_hole"}

    def around(q: int, r: int) -> tuple[Hex, ...]:
        touching = [(q + dq, r + dr) for dq, dr in DIRECTIONS if (q, r) in index]
        return tuple(index[cell] for cell in touching if cell in index)

    xs, ys = zip(*map(_offset, cells), strict=True)
    return Galaxy(
        cells=tuple(cells),
        sectors=kinds,
        energy=tuple(0 if kind == "black_hole" else getattr(options.yields, kind) for kind in kinds),
        crossing=tuple(options.nebula_cost if kind == "nebula" else 1 for kind in kinds),
        neighbours=tuple(around(*cell) for cell in cells),
        hqs=tuple(index[cell] for cell in hqs),
        origin=(HEX_WIDTH / 2 - min(xs), HEX_HEIGHT / 2 - min(ys)),
    )


@lru_cache(maxsize=2048)
def within(galaxy: Galaxy, here: Hex, radius: int) -> frozenset[Hex]:
    """The hexes no farther than `radius` from this one."""
    return frozenset(there for there in galaxy.hexes if galaxy.distance(here, there) <= radius)


def unreachable(galaxy: Galaxy, start: Hex, among: Iterable[Hex]) -> set[Hex]:
    """A flood fill: the hexes that no chain of neighbours, all of them in `among`, joins to `start`."""
    neighbours = galaxy.neighbours
    unreached = set(among)
    unreached.discard(start)
    reached = [start]
    for here in reached:  # the list grows as the loop goes
        for there in neighbours[here]:
            if there in unreached:
                unreached.remove(there)
                reached.append(there)
    return unreached


def _offset(cell: Axial) -> Point:
    q, r = cell
    return (q + r / 2) * HEX_WIDTH, r * ROW_HEIGHT
