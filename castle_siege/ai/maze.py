"""On open ground the keeper builds fences across the field, with their gaps at opposite ends."""

from functools import lru_cache

from castle_siege import shop
from castle_siege.ai.purchases import BuyerParams, Purchase
from castle_siege.commands import Build
from castle_siege.field import ROAD_ROW, ROWS, Cell, beside
from castle_siege.ground import flow_of
from castle_siege.state import Castle
from common.ai.pathfinding import search

FIRST_FENCE, FENCE_GAP = 9, 3
"""In columns. Between two fences there is one for the enemies to walk in, and one for towers."""


def next_fence_post(castle: Castle, params: BuyerParams) -> Purchase | None:
    """A longer way is worth nothing with no towers beside it, so fences and towers grow together."""
    if not castle.battlefield.open_ground or shop.kind_refusal(castle, "barricade"):
        return None
    wanted = min(params.fences, 1 + len(castle.layout.towers) // 2)
    for number in range(wanted):
        for cell in fence(castle, number):
            if not shop.site_refusal(castle, "barricade", cell) and not would_seal(castle, cell):
                return Purchase(Build("barricade", cell), "barricade", shop.price(castle, "barricade"))
    return None


def fence(castle: Castle, number: int) -> list[Cell]:
    """From its closed end toward its gap. The first has its gap at the end far from the gate."""
    column = FIRST_FENCE + FENCE_GAP * number
    gate_is_north = castle.battlefield.gates[0] < ROAD_ROW
    gap_is_south = gate_is_north == (number % 2 == 0)
    rows = range(ROWS - 1) if gap_is_south else range(ROWS - 1, 0, -1)
    return [(column, row) for row in rows]


def would_seal(castle: Castle, cell: Cell) -> bool:
    """Enemies with no way round smash through, and the maze is wasted."""
    battlefield, flow = castle.battlefield, flow_of(castle.layout)
    closed = flow.solid | battlefield.blocked | {cell}
    for entry in battlefield.entries:
        way = flow.way_from(battlefield.mouth_cell(entry))
        if cell not in way:
            continue  # today's way stays open
        if not flow.solid.isdisjoint(way):
            return True  # it is sealed already
        # A way round need only lead from the cell before this one to any that comes after it.
        place = way.index(cell)
        beyond = frozenset([*way[place + 1 :], *battlefield.gate_cells])
        if not is_reachable(way[place - 1], beyond, closed):
            return True
    return False


@lru_cache(maxsize=64)
def is_reachable(start: Cell, goals: frozenset[Cell], closed: frozenset[Cell]) -> bool:
    def steps(here: Cell) -> list[tuple[Cell, float]]:
        return [(to, 1.0) for to in beside(here) if to not in closed]

    return bool(search(start, goals, steps, "bfs").path)
