"""Makes a map from a seed. It is fair by symmetry: the galaxy looks the same from every HQ."""

from collections.abc import Callable

from common.ai.pathfinding import search
from common.sim.dice import Dice
from galactic_conquest.galaxy import Axial, Galaxy, Sector, chart
from galactic_conquest.options import ConquestOptions

HALF_HEIGHT = {"small": 3, "medium": 4, "large": 5}
"""Rows above the middle one. The small map is 9 × 7, the medium 11 × 9 and the large 13 × 11."""
SHARES: dict[Sector, float] = {
    "planet": 0.15,
    "star": 0.06,
    "asteroids": 0.18,
    "nebula": 0.12,
    "black_hole": 0.08,
}
"""How much of the map each kind of sector takes. The rest is empty space."""

Symmetry = Callable[[int, int], list[Axial]]
SYMMETRIES: dict[int, Symmetry] = {
    2: lambda q, r: [(q, r), (-q, -r)],
    3: lambda q, r: [(q, r), (r, -q - r), (-q - r, q)],
    4: lambda q, r: [(q, r), (-q, -r), (q + r, -r), (-q - r, r)],
}
"""For each number of empires, a cell and its twins: by a half turn, by thirds of a turn, or by mirrors."""


def make_galaxy(seed: int, seats: int, options: ConquestOptions) -> Galaxy:
    dice, twins = Dice.stream(seed, "map"), SYMMETRIES[seats]
    cells, corner = _outline(seats, HALF_HEIGHT[options.size])
    hqs = twins(*corner)
    originals = [cell for cell in cells if cell == min(twins(*cell)) and cell not in hqs]
    deck = [kind for kind, share in SHARES.items() for _ in range(round(share * len(originals)))]
    deck += ["space"] * (len(originals) - len(deck))
    while True:
        dealt = zip(originals, dice.shuffled(deck), strict=True)
        sectors = {twin: kind for cell, kind in dealt for twin in twins(*cell)}
        sectors.update(dict.fromkeys(hqs, "hq"))
        galaxy = chart(sectors, hqs, options)
        if _is_playable(galaxy):
            return galaxy


def _outline(seats: int, half: int) -> tuple[list[Axial], Axial]:
    """The cells and the first seat's corner: of a hexagon for three empires, else of a rectangle."""
    wide = half + 1
    grid = [(q, r) for r in range(-wide, wide + 1) for q in range(-2 * wide, 2 * wide + 1)]
    if seats == 3:
        return [(q, r) for q, r in grid if max(abs(q), abs(r), abs(q + r)) <= wide], (-wide, wide)
    cells = [(q, r) for q, r in grid if abs(r) <= half and abs(2 * q + r) <= 2 * wide]
    return cells, min(cell for cell in cells if cell[1] == half)


def _is_playable(galaxy: Galaxy) -> bool:
    """Every hex can be reached, and no black hole touches an HQ."""
    hq = galaxy.hqs[0]
    reached = search(hq, (), lambda here: [(there, 1) for there in galaxy.neighbours[here]], "bfs").opened
    touching = sum(galaxy.distance(hq, here) == 1 for here in galaxy.hexes)
    return len(reached) == galaxy.open_hexes and len(galaxy.neighbours[hq]) == touching
