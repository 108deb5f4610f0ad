"""On open ground the keeper builds fences across the field, with their gaps at opposite ends."""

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
    solid = flow.solid | {cell}

    def steps(here: Cell) -> list[tuple[Cell, float]]:
        return [(to, 1.0) for to in beside(here) if to not in solid and not battlefield.blocks(to)]

    for entry in battlefield.entries:
        mouth = battlefield.mouth_cell(entry)
        if cell in flow.way_from(mouth):  # otherwise today's way stays open
            way_round = search(mouth, battlefield.gate_cells, steps, "astar", estimate=lambda here: here[0])
            if not way_round.path:
                return True
    return False
