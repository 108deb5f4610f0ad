"""The ground: sand, shores, ropes and props. Each slow picture is painted once."""

import random
from collections.abc import Iterator
from functools import partial
from itertools import product
from math import ceil, floor, sin, tau
from typing import NamedTuple

import pygame
from pygame import FRect, Surface

from common.turns import TURNS
from common.ui.draw import pictures
from common.ui.draw.canvas import Canvas
from common.ui.draw.theme import ACCENT, NAVY
from turtle_race.state import MIDDLE, WIDTH, State
from turtle_race.tracks.shape import STRETCH
from turtle_race.ui.scenery.painting import paint_svg, stroke
from turtle_race.ui.scenery.places import PLACES, PROP_WIDTHS, Bank, Place
from turtle_race.ui.scenery.surfaces import draw_stretch

TILE = FRect(MIDDLE - 560, 0, 1120, 360)
"""The backdrop repeats down the track."""
NARROW_TILE = FRect(MIDDLE - 280, 0, 560, TILE.h)
"""All that a pane of a split screen needs. It is quicker to paint, and to copy."""
SHAKE_ROOM = 24
SHORE = MIDDLE + 62
"""From the middle of the track to either bank."""
PROP_ROW = 120
LANDMARK_ROWS = 7
CHEQUER = 20
GRAINS = 160
"""Along each side of the patch of grain, which repeats."""
PAINTED_AHEAD = 100
"""How far beyond the view the track is drawn, which readies its pictures."""
FINISH_SIGN = FRect(MIDDLE - 90, -236, 180, 52)


def draw_ground(world: Canvas, state: State, time: float) -> None:
    place, seen = PLACES[state.level - 1], world.visible
    tile = NARROW_TILE if seen.w + SHAKE_ROOM < NARROW_TILE.w else TILE
    for row in _rows(seen.top, seen.bottom, TILE.h):
        top = row * TILE.h
        world.cached(place, tile.move(0, top), partial(_paint_backdrop, place, tile, top))
        for side, bank in _banks(place):
            if bank.liquid:
                _draw_surf(world, side, bank, top, time)
    for row in _rows(max(seen.top - PAINTED_AHEAD, 0), min(seen.bottom, state.length), STRETCH):
        draw_stretch(world, state, place, row, time)
    for y in (state.length - 56, -CHEQUER):
        if seen.top - PAINTED_AHEAD < y + CHEQUER and y < seen.bottom:
            _draw_line(world, y)
    if seen.top < FINISH_SIGN.bottom:
        if world.ink:  # a small picture has no text, and the sign would be blank
            world.panel(FINISH_SIGN, NAVY, 14, ACCENT, 3)
        world.text("FINISH", *FINISH_SIGN.center, 46, ACCENT, "title", "centre")
    _draw_props(world, state.level, time)


def _draw_props(world: Canvas, level: int, time: float) -> None:
    seen, scale, placed = world.visible, world.scale, []
    rows, reach = _rows(seen.top - 90, seen.bottom + 90, PROP_ROW), round(seen.w / 2)
    _paint_props(level, rows.start - 1, scale, reach)
    for row in rows:
        for picture, x, y, sways in _cut_props(level, row, scale, reach):
            bob = round(3 * scale * sin(time * 1.6 + y / scale)) if sways else 0
            placed.append((picture, (world.x + x + bob, world.y + y)))
    world.surface.fblits(placed)


@pictures.CACHE.ahead
def _paint_props(level: int, row: int, scale: float, reach: int) -> None:
    _cut_props(level, row, scale, reach)


@pictures.CACHE.keeps(48)
def _cut_props(level: int, row: int, scale: float, reach: int) -> list[tuple[Surface, int, int, bool]]:
    """Those within `reach` of the middle, each with its picture and the pixels to its top left corner."""
    cut = []
    for name, x, y, size, sways in _props(level, row):
        if abs(x - MIDDLE) < reach + 70:
            picture = pictures.art(f"turtle_race/{name}", round(PROP_WIDTHS[name] * size * scale))
            left, top = round(x * scale - picture.width / 2), round(y * scale - picture.height / 2)
            cut.append((picture, left, top, sways))
    return cut


def _rows(top: float, bottom: float, height: float) -> range:
    return range(floor(top / height), ceil(bottom / height))


def _banks(place: Place) -> Iterator[tuple[int, Bank]]:
    return zip((-1, 1), (place.left, place.right), strict=True)


class Prop(NamedTuple):
    name: str
    x: float
    y: float
    size: float
    sways: bool


def _props(level: int, row: int) -> list[Prop]:
    place, luck = PLACES[level - 1], random.Random(level * 100_003 + row)
    props = []
    for side, bank in _banks(place):
        if luck.random() < 0.45:
            name, x = luck.choice(place.litter), MIDDLE + side * (MIDDLE + luck.uniform(27, 35))
            props.append(Prop(name, x, (row + luck.uniform(0, 0.6)) * PROP_ROW, 1, name == "crab"))
        for column, beyond in enumerate((72, 172, 272)):
            landmark = bank.landmark if column == 0 and row % LANDMARK_ROWS == 0 else ""
            if name := landmark or luck.choice(bank.props):
                x = MIDDLE + side * (SHORE + beyond + luck.uniform(-16, 22))
                y = (row + column % 2 / 2 + luck.uniform(-0.2, 0.2)) * PROP_ROW
                props.append(Prop(name, x, y, 1 if landmark else luck.choice((0.75, 0.9, 1)), bank.liquid))
    return props


def _shore(side: int, beyond: float, phase: float = 0) -> str:
    """A wavy line down the tile, whose ends meet."""
    points = []
    for y in range(-12, int(TILE.h) + 18, 6):
        turn = y / TILE.h * tau + side + phase
        points.append(f"{MIDDLE + side * (SHORE + beyond + 7 * sin(turn) + 4 * sin(3 * turn + 1)):.1f} {y}")
    return "M" + " L".join(points)


def _paint_backdrop(place: Place, tile: FRect, top: float, canvas: Canvas) -> None:
    canvas = Canvas(canvas.surface, canvas.scale, canvas.x, canvas.y + top * canvas.scale)
    canvas.surface.fill(place.verge)
    canvas.fill(FRect(0, 0, WIDTH, TILE.h + 2), place.sand)
    luck, shapes = random.Random(1), ""
    for side, bank in _banks(place):
        outside = MIDDLE + side * TILE.w / 2
        stops = f'<stop offset="0" stop-color="{bank.near}"/><stop offset="0.6" stop-color="{bank.far}"/>'
        start, end = ("100%", "0%") if side < 0 else ("0%", "100%")
        shapes += (
            f'<linearGradient id="bank{side}" x1="{start}" x2="{end}">{stops}</linearGradient>'
            f"{stroke(_shore(side, -4), NAVY, 16, 0.06)}"
            f'<path d="{_shore(side, 0)} H{outside} V-12Z" fill="url(#bank{side})"/>'
            f"{stroke(_shore(side, 0), bank.rim, 3)}"
        )
        for _ in range(22):  # wavelets on water, blades on land
            x, y = MIDDLE + side * (SHORE + luck.uniform(40, 290)), luck.uniform(10, TILE.h - 10)
            mark = "q5 4 10 0 q5 4 10 0" if bank.liquid else "l2 5 l3 -7 l2 7 l3 -4"
            shapes += stroke(f"M{x} {y} {mark}", bank.rim, 1.4, 0.35)
    for _ in range(16):  # ripples in the sand
        x, y = luck.uniform(10, WIDTH - 60), luck.uniform(10, TILE.h - 14)
        ripple = f"M{x} {y} q12 -5 24 0 t24 0 m-38 7 q8 -3 16 0"
        shapes += stroke(ripple, place.verge, 1.8)
    paint_svg(canvas, tile, shapes)
    _add_grain(canvas.surface, luck)
    for x in (-4, WIDTH + 4):
        canvas.fill(FRect(x - 1.5, 0, 3, TILE.h + 2), "#b9854c")
        for y in range(30, int(TILE.h), 60):
            canvas.sprite("turtle_race/post", x, y, 16)


def _add_grain(surface: Surface, luck: random.Random) -> None:
    noise = pygame.image.frombytes(luck.randbytes(GRAINS * GRAINS), (GRAINS, GRAINS), "P")
    noise.set_palette([(shade // 36,) * 3 for shade in range(256)])
    patch = pygame.transform.scale_by(noise.convert(surface), 2)
    for corner in product(range(0, surface.width, patch.width), range(0, surface.height, patch.height)):
        TURNS.give_way()
        surface.blit(patch, corner, special_flags=pygame.BLEND_RGB_SUB)


def _draw_surf(world: Canvas, side: int, bank: Bank, top: float, time: float) -> None:
    strip = FRect(MIDDLE + side * (SHORE + 18) - 38, 0, 76, TILE.h)

    def paint(canvas: Canvas) -> None:
        lines = stroke(_shore(side, 0), bank.rim, 9) + stroke(_shore(side, 32, 0.8), bank.rim, 2, 0.55)
        paint_svg(canvas, strip, lines)

    wash = side * 3.5 * sin(time * 1.5)
    world.cached((bank, side), strip.move(wash, top), paint, opaque=False)


def _draw_line(world: Canvas, y: float) -> None:
    def paint(canvas: Canvas) -> None:
        canvas.surface.fill("#ffffff")
        for square in range(2 * int(WIDTH / CHEQUER)):
            canvas.fill(
                FRect(square * CHEQUER / 2, y + square % 2 * CHEQUER / 2, CHEQUER / 2, CHEQUER / 2), NAVY
            )

    world.cached("chequers", FRect(0, y, WIDTH, CHEQUER), paint)
