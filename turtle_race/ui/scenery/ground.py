"""The ground: sand, shores, ropes, props, road and mud. Each slow picture is painted once."""

import random
from collections.abc import Iterator
from functools import lru_cache, partial
from math import ceil, floor, sin, tau
from typing import NamedTuple

import pygame
from pygame import FRect

from common.ui.draw import pictures
from common.ui.draw.canvas import Canvas
from common.ui.draw.theme import ACCENT, NAVY
from turtle_race.state import MIDDLE, WIDTH, State, Surface
from turtle_race.tracks import STRETCH
from turtle_race.ui.scenery.places import PLACES, PROP_WIDTHS, Bank, Place

TILE = FRect(MIDDLE - 560, 0, 1120, 360)
"""The backdrop repeats down the track."""
SHORE = MIDDLE + 62
"""From the middle of the track to either bank."""
PROP_ROW = 120
LANDMARK_ROWS = 7
CHEQUER = 20
FINISH_SIGN = FRect(MIDDLE - 90, -236, 180, 52)


def draw_ground(world: Canvas, state: State, time: float) -> None:
    place, seen = PLACES[state.level - 1], world.visible
    for row in _rows(seen.top, seen.bottom, TILE.h):
        world.cached(place, TILE.move(0, row * TILE.h), partial(_paint_backdrop, place, row * TILE.h))
        for side, bank in _banks(place):
            if bank.liquid:
                _draw_surf(world, side, bank, row * TILE.h, time)
    for row in _rows(max(seen.top, 0), min(seen.bottom, state.length), STRETCH):
        for patch in state.ground[row]:
            rect = FRect(patch.left, patch.top, patch.right - patch.left, patch.bottom - patch.top)
            if rect.colliderect(seen):
                paint = partial(_paint_patch, place, patch.surface, rect)
                world.cached((place, patch.surface), rect, paint, opaque=False)
    for y in (state.length - 56, -CHEQUER):
        _draw_line(world, y)
    if seen.top < FINISH_SIGN.bottom:
        world.panel(FINISH_SIGN, NAVY, 14, ACCENT, 3)
        world.text("FINISH", *FINISH_SIGN.center, 46, ACCENT, "title", "centre")
    for row in _rows(seen.top - 90, seen.bottom + 90, PROP_ROW):
        for name, x, y, size, sways in _props(state.level, row):
            if seen.left - 70 < x < seen.right + 70:
                bob = 3 * sin(time * 1.6 + y) if sways else 0
                world.sprite(f"turtle_race/{name}", x + bob, y, PROP_WIDTHS[name] * size)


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


@lru_cache(maxsize=32)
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


def _paint_svg(canvas: Canvas, rect: FRect, shapes: str) -> None:
    """Fills a cached picture with shapes in world units."""
    width, height = canvas.surface.size
    box = f"{rect.x} {rect.y} {width / canvas.scale} {height / canvas.scale}"
    source = f'<svg width="{width}" height="{height}" viewBox="{box}">{shapes}</svg>'
    canvas.surface.blit(pictures.svg(source, width, height))


def _stroke(path: str, colour: str, width: float, opacity: float = 1) -> str:
    style = f'stroke="{colour}" stroke-width="{width}" opacity="{opacity}" stroke-linecap="round"'
    return f'<path d="{path}" fill="none" {style}/>'


def _shore(side: int, beyond: float, phase: float = 0) -> str:
    """A wavy line down the tile, whose ends meet."""
    points = []
    for y in range(-12, int(TILE.h) + 18, 6):
        turn = y / TILE.h * tau + side + phase
        points.append(f"{MIDDLE + side * (SHORE + beyond + 7 * sin(turn) + 4 * sin(3 * turn + 1)):.1f} {y}")
    return "M" + " L".join(points)


def _paint_backdrop(place: Place, top: float, canvas: Canvas) -> None:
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
            f"{_stroke(_shore(side, -4), NAVY, 16, 0.06)}"
            f'<path d="{_shore(side, 0)} H{outside} V-12Z" fill="url(#bank{side})"/>'
            f"{_stroke(_shore(side, 0), bank.rim, 3)}"
        )
        for _ in range(22):  # wavelets on water, blades on land
            x, y = MIDDLE + side * (SHORE + luck.uniform(40, 290)), luck.uniform(10, TILE.h - 10)
            mark = "q5 4 10 0 q5 4 10 0" if bank.liquid else "l2 5 l3 -7 l2 7 l3 -4"
            shapes += _stroke(f"M{x} {y} {mark}", bank.rim, 1.4, 0.35)
    for _ in range(16):  # ripples in the sand
        x, y = luck.uniform(10, WIDTH - 60), luck.uniform(10, TILE.h - 14)
        ripple = f"M{x} {y} q12 -5 24 0 t24 0 m-38 7 q8 -3 16 0"
        shapes += _stroke(ripple, place.verge, 1.8)
    _paint_svg(canvas, TILE, shapes)
    _add_grain(canvas.surface, luck)
    for x in (-4, WIDTH + 4):
        canvas.fill(FRect(x - 1.5, 0, 3, TILE.h + 2), "#b9854c")
        for y in range(30, int(TILE.h), 60):
            canvas.sprite("turtle_race/post", x, y, 16)


def _add_grain(surface: pygame.Surface, luck: random.Random) -> None:
    size = surface.width // 2 + 1, surface.height // 2 + 1
    noise = pygame.image.frombytes(luck.randbytes(size[0] * size[1]), size, "P")
    noise.set_palette([(shade // 36,) * 3 for shade in range(256)])
    surface.blit(pygame.transform.scale_by(noise.convert(surface), 2), special_flags=pygame.BLEND_RGB_SUB)


def _draw_surf(world: Canvas, side: int, bank: Bank, top: float, time: float) -> None:
    strip = FRect(MIDDLE + side * (SHORE + 18) - 38, 0, 76, TILE.h)

    def paint(canvas: Canvas) -> None:
        lines = _stroke(_shore(side, 0), bank.rim, 9) + _stroke(_shore(side, 32, 0.8), bank.rim, 2, 0.55)
        _paint_svg(canvas, strip, lines)

    wash = side * 3.5 * sin(time * 1.5)
    world.cached((bank, side), strip.move(wash, top), paint, opaque=False)


def _paint_patch(place: Place, surface: Surface, rect: FRect, canvas: Canvas) -> None:
    luck = random.Random(rect.w)
    shapes = _road(rect, *place.road, luck) if surface == "road" else _mud(rect, *place.mud, luck)
    _paint_svg(canvas, rect, shapes)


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
            f"{_stroke(grain, edge, 1, 0.4)}"
        )
        for nail in (x + 7, x + width - 7):
            shapes += f'<circle cx="{nail}" cy="{y + plank / 2 - 1}" r="1.4" fill="{edge}"/>'
    for share in (0.25, 0.55, 0.85):
        arrow = f"M{rect.centerx - 24} {rect.y + rect.h * share} l24 -18 l24 18"
        shapes += _stroke(arrow, "#ffffff", 8, 0.4)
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
        shapes += _stroke(f"M{x - size / 2} {y + size * 0.7} q{size / 2} 2 {size} 0", "#ffffff", 1.4, 0.25)
    return shapes


def _draw_line(world: Canvas, y: float) -> None:
    def paint(canvas: Canvas) -> None:
        canvas.surface.fill("#ffffff")
        for square in range(2 * int(WIDTH / CHEQUER)):
            canvas.fill(
                FRect(square * CHEQUER / 2, y + square % 2 * CHEQUER / 2, CHEQUER / 2, CHEQUER / 2), NAVY
            )

    world.cached("chequers", FRect(0, y, WIDTH, CHEQUER), paint)
