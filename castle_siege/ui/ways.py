"""The ways that enemies will take and, on open ground, what a new building would make of them."""

from msgspec import structs

from castle_siege.field import CELL, Cell, centre
from castle_siege.ground import flow_of
from castle_siege.levels.battlefield import Battlefield
from castle_siege.state import Layout
from castle_siege.ui.sprites.cutouts import INK, place, put_all
from common.ui.draw import shapes
from common.ui.draw.canvas import Canvas
from common.ui.draw.theme import ACCENT, DANGER, PINK, TEAL, Colour

ROAD_COLOURS = (ACCENT, PINK, TEAL)
DOT_GAP, DOT_SPEED = 34, 60


def ways_of(layout: Layout) -> list[list[Cell]]:
    flow, battlefield = flow_of(layout), layout.battlefield
    return [flow.way_from(battlefield.mouth_cell(entry)) for entry in battlefield.entries]


def with_building(layout: Layout, cell: Cell) -> Layout:
    return structs.replace(layout, barricades=(*layout.barricades, cell))


def change_of_way(layout: Layout, cell: Cell) -> str:
    """What building there would do, in words."""
    after = with_building(layout, cell)
    if any(flow_of(after).is_sealed(way[0]) for way in ways_of(after)):
        return "No way round: they will smash through"
    gain = sum(map(len, ways_of(after))) - sum(map(len, ways_of(layout)))
    return f"Their way grows by {gain * CELL / len(layout.battlefield.entries):.0f} px" if gain > 0 else ""


def draw_ways(world: Canvas, layout: Layout, colour: Colour = "#fff6dc") -> None:
    """A trail of dots, which is red where they would smash through."""
    size, solid, dots = round(9 * world.scale), flow_of(layout).solid, {}
    for way in ways_of(layout):
        paint = colour if solid.isdisjoint(way) else DANGER
        for cell, after in zip(way, way[1:] + way[-1:], strict=True):
            (x, y), (next_x, next_y) = centre(cell), centre(after)
            dots[x, y] = dots[(x + next_x) / 2, (y + next_y) / 2] = paint
    cutouts = {
        paint: (
            shapes.rounded(size, size, size, paint, f"{INK}90", 1.5 * world.scale),
            -size // 2,
            -size // 2,
        )
        for paint in (colour, DANGER)
    }
    put_all(world, (place(world, cutouts[paint], x, y) for (x, y), paint in dots.items()))


def draw_roads(world: Canvas, battlefield: Battlefield, seconds: float) -> None:
    """A file of dots runs down each road, in its own colour, to show which way it goes at each crossing."""
    size, dots = round(9 * world.scale), []
    for number, road in enumerate(battlefield.lines):
        dot = (
            shapes.rounded(size, size, size, ROAD_COLOURS[number], INK, 1.5 * world.scale),
            -size // 2,
            -size // 2,
        )
        aside = 10 * (number - (len(battlefield.lines) - 1) / 2)
        for along in range(int(seconds * DOT_SPEED) % DOT_GAP, int(road.length), DOT_GAP):
            dots.append(place(world, dot, *road.place(along, aside)))
    put_all(world, dots)


def draw_new_ways(world: Canvas, layout: Layout, cell: Cell) -> None:
    draw_ways(world, with_building(layout, cell), ACCENT)
