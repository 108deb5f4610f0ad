"""What the X-ray adds to the map: fleets over a heat map, hex names, and an earlier run's ghost."""

import re
from functools import lru_cache

from common.sim.why import Why
from common.ui.draw.canvas import Canvas
from common.ui.draw.theme import MUTED, SEATS
from common.ui.inspect.dock.scores import listed
from common.ui.scene import Label
from galactic_conquest.galaxy import Galaxy, Hex
from galactic_conquest.position import HIDDEN, NOBODY, Position
from galactic_conquest.ui.scenery.board import badge_at, name_spot
from galactic_conquest.ui.scenery.shapes import (
    draw_emblem,
    draw_shapes,
    draw_strength,
    hexagon,
)


def draw_fleets_again(world: Canvas, seen: Position) -> None:
    """The larger fleets' numbers, over a heat map that would tint them."""
    for here, fleet in enumerate(seen.strength):
        if fleet > 1:
            draw_strength(world, seen.owner[here], badge_at(seen.galaxy.centre(here)), fleet)


def hex_names(galaxy: Galaxy, why: Why) -> list[Label]:
    """Of the hexes that a decision's sentence or its listed options speak of."""
    words = " ".join([why.sentence, *(option.label for option in listed(why).values())])
    by_name = _hexes_by_name(galaxy)
    hexes = dict.fromkeys(by_name[word] for word in re.findall(r"\w+", words) if word in by_name)
    # Shifted, a name would lie on another hex.
    return [Label(galaxy.name(here), name_spot(galaxy, here), may_shift=False) for here in hexes]


@lru_cache(maxsize=2)
def _hexes_by_name(galaxy: Galaxy) -> dict[str, Hex]:
    return {galaxy.name(here): here for here in galaxy.hexes}


def differences(earlier: Position, now: Position) -> list[Hex]:
    """The hexes that are in sight in both runs, and that had another owner in the earlier one."""
    pairs = enumerate(zip(earlier.owner, now.owner, strict=True))
    return [here for here, pair in pairs if pair[0] != pair[1] and HIDDEN not in pair]


def draw_ghost(world: Canvas, earlier: Position, now: Position) -> None:
    for here in differences(earlier, now):
        seat, (x, y) = earlier.owner[here], now.galaxy.centre(here)
        colour = MUTED if seat == NOBODY else SEATS[seat]
        draw_shapes(world, hexagon(colour, 0.1, colour, 1.6, 0.72, "5 4"), (x, y))
        if seat != NOBODY:
            draw_emblem(world, seat, (x - 19, y - 8), 13, 0.7)
