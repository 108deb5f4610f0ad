"""The picture behind the level map: one road through the year, from spring to winter."""

from itertools import groupby, pairwise
from math import dist, sin
from random import Random

from pygame import FRect

from castle_siege.levels import LEVELS
from castle_siege.levels.battlefield import Season
from castle_siege.ui.scenery.meadow import paint_grass, plant
from castle_siege.ui.scenery.outlines import draw_svg
from castle_siege.ui.scenery.seasons import PALETTES
from castle_siege.ui.sprites.cutouts import INK, put_all
from common.sim.point import Point
from common.ui.draw.canvas import Canvas
from common.ui.draw.theme import NAVY

MAP_AREA = FRect(24, 80, 920, 620)
MARGIN = 54
CLEARING = 50
"""Nothing stands this near a level."""

BANDS: dict[Season, list[int]] = {
    season: list(numbers)
    for season, numbers in groupby(range(1, len(LEVELS) + 1), lambda number: LEVELS[number - 1].season)
}
BAND_HEIGHT = MAP_AREA.h / len(BANDS)


def _stops() -> dict[int, Point]:
    """The road crosses each season in turn, to the right and then back to the left."""
    stops = {}
    for band, numbers in enumerate(BANDS.values()):
        for step, number in enumerate(numbers):
            along = step / (len(numbers) - 1)
            x = MAP_AREA.x + MARGIN + (MAP_AREA.w - 2 * MARGIN) * (1 - along if band % 2 else along)
            stops[number] = x, MAP_AREA.y + BAND_HEIGHT * (band + 0.54) + 20 * sin(1.15 * step + band)
    return stops


STOPS = _stops()


def next_stop(level: int, dx: int, dy: int) -> int | None:
    """The level that an arrow leads to, if there is one that way."""
    bands, x = list(BANDS.values()), STOPS[level][0]
    band = next(number for number, levels in enumerate(bands) if level in levels) + dy
    if not 0 <= band < len(bands):
        return None
    ahead = [other for other in bands[band] if dy or (STOPS[other][0] - x) * dx > 0]
    return min(ahead, key=lambda other: abs(STOPS[other][0] - x), default=None)


def paint_map(canvas: Canvas) -> None:
    random, road = Random(1), list(STOPS.values())
    bands = {
        season: FRect(MAP_AREA.x, MAP_AREA.y + BAND_HEIGHT * band, MAP_AREA.w, BAND_HEIGHT)
        for band, season in enumerate(BANDS)
    }
    for season, area in bands.items():
        paint_grass(canvas, area, PALETTES[season], random)
    path = f"M{MAP_AREA.x} {road[0][1]} L{road[0][0]} {road[0][1]}" + "".join(map(_bend, pairwise(road)))
    strokes = ((INK, 21, 0.35), (PALETTES["spring"].road, 16, 1))
    draw_svg(
        canvas,
        MAP_AREA,
        "".join(
            f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}" opacity="{opacity}"/>'
            for colour, width, opacity in strokes
        ),
    )
    for season, area in bands.items():
        palette = PALETTES[season]
        # A wood along the top of each band hides the seam between two seasons.
        wood = [(x + random.uniform(-6, 6), area.y + random.uniform(12, 26)) for x in range(90, 890, 19)]
        strays = [
            (x + random.uniform(-9, 9), area.y + random.uniform(46, area.h - 24)) for x in range(100, 870, 42)
        ]
        put_all(
            canvas,
            [plant(canvas, random.choice(palette.trees), x, y, 38, palette) for x, y in wood]
            + [
                plant(canvas, random.choice(("bush", "rock", "house", "bush")), x, y, 26, palette)
                for x, y in strays
                if all(dist((x, y - 12), stop) > CLEARING for stop in road)
            ],
        )
    canvas.panel(MAP_AREA.inflate(16, 16), None, 24, NAVY, 10)


def _bend(ends: tuple[Point, Point]) -> str:
    (from_x, from_y), (x, y) = ends
    if abs(x - from_x) < 1:  # down to the next season
        bulge = 44 if x > MAP_AREA.centerx else -44
        return f"C{x + bulge} {from_y} {x + bulge} {y} {x} {y}"
    return f"C{(from_x + x) / 2} {from_y} {(from_x + x) / 2} {y} {x} {y}"
