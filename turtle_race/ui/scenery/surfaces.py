"""What lies on one stretch of the track: its patches, and the grass beyond its edges."""

import random
from functools import partial
from math import sin

import pygame
from pygame import FRect

from common.ui.draw.canvas import Canvas
from common.ui.draw.theme import faded
from turtle_race.movement import CURRENTS
from turtle_race.state import WIDTH, Lane, Patch, State, Surface
from turtle_race.tracks.rhythms import is_flooded, tide_turns_in
from turtle_race.tracks.shape import STRETCH, WIDE, lane_at
from turtle_race.ui.scenery.painting import paint_svg, stroke
from turtle_race.ui.scenery.places import Place

SHEETS: dict[Surface, tuple[str, str]] = {
    "left current": ("#7ce0dc", "#c8fcf4"),
    "right current": ("#7ce0dc", "#c8fcf4"),
    "ice": ("#b4e4fc", "#ffffff"),
    "gap": ("#14589c", "#5cb4e8"),
    "flood": ("#3c8ccc", "#b4e4fc"),
}
"""Ground that fills its whole rectangle: a fill, and the colour of its ripples or glints."""
TIDE_WARNING = 90
ARROW_PITCH = 100
KERB_STEPS = 14


def draw_stretch(world: Canvas, state: State, place: Place, row: int, time: float) -> None:
    for patch in reversed(state.ground[row]):
        rect = FRect(patch.left, patch.top, patch.right - patch.left, patch.bottom - patch.top)
        surface = "flood" if patch.surface == "causeway" and is_flooded(state.tick) else patch.surface
        paint = partial(_paint_patch, place, surface, rect)
        world.cached((place, surface), rect, paint, opaque=surface in SHEETS)
        if not rect.colliderect(world.visible):
            continue
        if surface in CURRENTS:
            _draw_flow(world, patch, time)
        elif surface == "causeway" and (left := tide_turns_in(state.tick)) < TIDE_WARNING:
            world.fill(rect, faded(SHEETS["flood"][0], 0.8 * (1 - left / TIDE_WARNING)))
    ends = state.lanes.get(row, WIDE), state.lanes.get(row + 1, WIDE)
    for side, rope in enumerate(WIDE):
        if width := max(abs(end[side] - rope) for end in ends):
            rect = FRect(WIDTH - width - 5 if side else 0, row * STRETCH, width + 5, STRETCH)
            paint = partial(_paint_grass, place, {row: ends[0], row + 1: ends[1]}, side, rect)
            world.cached((place, side, ends[0][side], ends[1][side]), rect, paint, opaque=False)


def _draw_flow(world: Canvas, patch: Patch, time: float) -> None:
    """Arrows that drift with the current."""
    flow = CURRENTS[patch.surface]
    for line in range(4):
        y = patch.top + 35 + 70 * line
        for arrow in range(int(WIDTH / ARROW_PITCH)):
            x = (time * 60 * flow + ARROW_PITCH * (arrow + line / 2)) % WIDTH
            if 12 < x < WIDTH - 12:
                world.sprite("icons/chevron", x, y + 2 * sin(time * 3 + arrow), 26, flip=flow < 0)


def _paint_grass(place: Place, lanes: dict[int, Lane], side: int, rect: FRect, canvas: Canvas) -> None:
    """From a rope to the edge of the track, with a striped kerb along that edge."""
    (fill, dark), rope, luck = place.grass, WIDE[side], random.Random(side)
    heights = [rect.y + STRETCH * step / KERB_STEPS for step in range(KERB_STEPS + 1)]
    edge = [(lane_at(lanes, min(y, rect.bottom - 0.01))[side], y) for y in heights]
    edge = [(edge[0][0], rect.y - 4), *edge, (edge[-1][0], rect.bottom + 4)]
    line = "M" + " L".join(f"{x:.1f} {y}" for x, y in edge)
    shapes = f'<path d="{line} H{rope} V{rect.y - 4}Z" fill="{fill}"/>'
    for _ in range(int(rect.w / 3)):
        y = luck.uniform(rect.y + 10, rect.bottom - 8)
        low, high = sorted((rope, lane_at(lanes, y)[side]))
        if high - low > 40:
            colour, x = luck.choice((dark, dark, "#ffffff")), luck.uniform(low + 10, high - 24)
            shapes += stroke(f"M{x} {y} l2 6 l3 -9 l2 9 l4 -6", colour, 1.6, 0.5)
    shapes += stroke(line, dark, 9) + stroke(line, "#ffffff", 6)
    for (x, y), (next_x, next_y) in zip(edge[1::2], edge[2::2], strict=False):
        shapes += f'<path d="M{x} {y} L{next_x} {next_y}" stroke="#f0485c" stroke-width="6"/>'
    paint_svg(canvas, rect, shapes)


def _paint_patch(place: Place, surface: Surface, rect: FRect, canvas: Canvas) -> None:
    luck = random.Random(rect.w)
    if surface in SHEETS:
        fill, glint = SHEETS[surface]
        canvas.surface.fill(fill)
        paint_svg(canvas, rect, _glints(rect, surface, glint, luck))
    elif surface == "island":
        canvas.panel(rect, place.grass[0], 22, place.grass[1], 3)
        for number in range(7):
            canvas.sprite(
                "turtle_race/bush", rect.centerx + luck.uniform(-3, 3), rect.y + 29 + 37 * number, 52
            )
    elif surface == "mud":
        paint_svg(canvas, rect, _mud(rect, *place.mud, luck))
    else:
        paint_svg(canvas, rect, _road(rect, *place.road, luck))


def _glints(rect: FRect, surface: Surface, colour: str, luck: random.Random) -> str:
    mark = "l22 -16 m-10 16 l12 -9" if surface == "ice" else "q6 5 12 0 q6 5 12 0"
    shapes = ""
    for _ in range(int(rect.w * rect.h / 2500)):
        x, y = luck.uniform(rect.x + 4, rect.right - 30), luck.uniform(rect.y + 18, rect.bottom - 10)
        shapes += stroke(f"M{x} {y} {mark}", colour, 2, 0.7)
    if surface == "gap":
        for y in (rect.y + 2, rect.bottom - 2):
            shapes += stroke(f"M{rect.x} {y} H{rect.right}", "#2a2140", 6)
            stripes = 'stroke="#ffd23f" stroke-width="5" stroke-dasharray="14 14"'
            shapes += f'<path d="M{rect.x} {y} H{rect.right}" {stripes}/>'
    return shapes


def _road(rect: FRect, fill: str, edge: str, luck: random.Random) -> str:
    """A boardwalk, with arrows that say it is fast."""
    shapes, plank = "", rect.h / 12
    for number in range(12):
        x, y, width = rect.x + luck.uniform(1, 5), rect.y + number * plank + 1, rect.w - luck.uniform(6, 10)
        board = f'x="{x}" y="{y}" width="{width}" height="{plank - 2}" rx="3"'
        grain = f"M{x + luck.uniform(16, width - 70)} {y + luck.uniform(6, 14)} h{luck.uniform(20, 50)}"
        shapes += (
            f'<rect {board} fill="{fill}" stroke="{edge}" stroke-width="1.8"/>'
            f'<rect {board} fill="#ffffff" opacity="{luck.uniform(0, 0.14)}"/>'
            f"{stroke(grain, edge, 1, 0.4)}"
        )
        for nail in (x + 7, x + width - 7):
            shapes += f'<circle cx="{nail}" cy="{y + plank / 2 - 1}" r="1.4" fill="{edge}"/>'
    for share in (0.25, 0.55, 0.85):
        arrow = f"M{rect.centerx - 24} {rect.y + rect.h * share} l24 -18 l24 18"
        shapes += stroke(arrow, "#ffffff", 8, 0.4)
    return shapes


def _mud(rect: FRect, fill: str, edge: str, luck: random.Random) -> str:
    inner = rect.inflate(-18, -18)
    corners = [
        pygame.Vector2(p) for p in (inner.topleft, inner.topright, inner.bottomright, inner.bottomleft)
    ]
    rim = [
        start.lerp(end, share) + pygame.Vector2(luck.uniform(-9, 9), luck.uniform(-9, 9))
        for start, end in zip(corners, corners[1:] + corners[:1], strict=True)
        for share in (0.2, 0.35, 0.5, 0.65, 0.8)
    ]
    halfway = [one.lerp(other, 0.5) for one, other in zip(rim, rim[1:] + rim[:1], strict=True)]
    curves = "".join(f" Q{p.x} {p.y} {q.x} {q.y}" for p, q in zip(rim, halfway, strict=True))
    outline = f"M{halfway[-1].x} {halfway[-1].y}{curves}Z"
    shapes = f'<path d="{outline}" fill="{fill}" stroke="{edge}" stroke-width="4"/>'
    for _ in range(14):
        x, y = (
            luck.uniform(inner.left + 26, inner.right - 26),
            luck.uniform(inner.top + 22, inner.bottom - 22),
        )
        size = luck.uniform(4, 15)
        shapes += f'<ellipse cx="{x}" cy="{y}" rx="{size}" ry="{size * 0.6}" fill="{edge}" opacity="0.5"/>'
        shapes += stroke(f"M{x - size / 2} {y + size * 0.7} q{size / 2} 2 {size} 0", "#ffffff", 1.4, 0.25)
    return shapes
