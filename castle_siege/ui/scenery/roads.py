"""Roads that wind, and the bridges on them."""

from collections.abc import Iterator
from random import Random

from pygame import FRect

from castle_siege.field import CELL, CENTRE_Y, WALL_X, WIDTH, Cell, centre
from castle_siege.levels.battlefield import Battlefield
from castle_siege.ui.scenery.outlines import draw_svg
from castle_siege.ui.scenery.seasons import Palette
from castle_siege.ui.sprites.cutouts import INK
from common.sim.point import Point
from common.ui.draw.canvas import Canvas

ROAD_WIDTH, BEYOND_THE_EDGE = 37, 300
PLANK, PLANK_GAP = "#c89058", "#7c5028"


def centre_lines(battlefield: Battlefield) -> list[list[Point]]:
    """Each runs in from beyond the edge of the field."""
    if battlefield.straight:
        return [[(WIDTH + BEYOND_THE_EDGE, CENTRE_Y), (WALL_X, CENTRE_Y)]]
    lines = []
    for road in battlefield.lines:
        x, y, dx, dy = road.marks[0]
        far_off = x - dx * BEYOND_THE_EDGE, y - dy * BEYOND_THE_EDGE
        lines.append([far_off, *(mark[:2] for mark in road.marks[::3]), (WALL_X, road.marks[-1][1])])
    return lines


def paint_roads(world: Canvas, battlefield: Battlefield, palette: Palette, horizon: float) -> None:
    def stroke(lines: list[list[Point]], colour: str, width: float) -> str:
        path = "".join("M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in line) for line in lines)
        return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}"/>' if lines else ""

    lines = centre_lines(battlefield)
    if battlefield.open_ground:  # only the ground at each entry and gate is trodden bare
        mouths = [battlefield.mouth(entry) for entry in battlefield.entries]
        lines = [[(x + BEYOND_THE_EDGE, y), (x - 20, y)] for x, y in mouths]
        lines += [[centre(gate), (WALL_X, centre(gate)[1])] for gate in battlefield.gate_cells]
    track = [[centre(cell) for cell in battlefield.track]] if len(battlefield.track) > 1 else []
    shapes = (
        stroke(track, palette.rut, 26)
        + stroke(lines, palette.rut, ROAD_WIDTH + 6)
        + stroke(track, palette.road, 20)
        + stroke(lines, palette.road, ROAD_WIDTH)
        + stroke(list(_chevrons(battlefield)), palette.rut, 3)
    )
    seen = world.visible
    top = max(seen.top, horizon)
    draw_svg(world, FRect(seen.left, top, seen.w, seen.bottom - top), shapes)
    for cell, runs_across in bridges(battlefield):
        _paint_bridge(world, cell, runs_across)


def _chevrons(battlefield: Battlefield) -> Iterator[list[Point]]:
    """They point the way. A stretch that several roads share gets only the first's."""
    marked: set[Cell] = set()
    for road in battlefield.lines:
        for cell, along in road.cells[2:-2:3]:
            if cell not in marked:
                yield [road.place(along + 12, -7), road.place(along + 21), road.place(along + 12, 7)]
        marked.update(cell for cell, _ in road.cells)


def bridges(battlefield: Battlefield) -> Iterator[tuple[Cell, bool]]:
    """Each road cell with water on both sides, and whether the road there runs across the screen."""
    terrain = battlefield.terrain
    for (column, row), name in terrain.items():
        for across, down in ((0, 1), (1, 0)) if name == "road" else ():
            sides = (terrain.get((column + across * side, row + down * side)) for side in (-1, 1))
            if all(side == "water" for side in sides):
                yield (column, row), down == 1


def _paint_bridge(world: Canvas, cell: Cell, runs_across: bool) -> None:
    x, y = centre(cell)

    def part(along: float, aside: float, length: float, width: float) -> FRect:
        if runs_across:
            return FRect(x + along, y + aside, length, width)
        return FRect(x + aside, y + along, width, length)

    world.fill(part(-CELL / 2, -22, CELL, 44), PLANK_GAP)
    for along in range(-CELL // 2, CELL // 2, 8):
        world.fill(part(along, -21, 6.5, 42), PLANK)
    for aside in (-25, 19):
        world.panel(part(-CELL / 2 - 2, aside, CELL + 4, 6), PLANK, 2, INK, 1.5)


def verges(battlefield: Battlefield, random: Random) -> Iterator[Point]:
    """Places where grass creeps over the edge of a road."""
    for road in battlefield.lines:
        for along in range(20, int(road.length) - 2 * CELL, 55):
            yield road.place(along, random.choice((-23, 23)))
