"""The castle: its stones, which are painted once, and its banners and wounds, which change."""

from collections.abc import Iterator
from random import Random

from pygame import BLEND_RGB_MULT, FRect

from castle_siege.field import HEIGHT, WALL_X
from castle_siege.ui.scenery.seasons import Palette
from castle_siege.ui.sprites.cutouts import Placed, bent, cutout, place, put
from common.ui.draw.canvas import Canvas

WALL_MIDDLE, WALL_TILE = WALL_X - 22, 44
TURRET_FEET = (212, 394, 132, 292, 474)
"""Where one may stand along the wall, the best places first."""
TURRET_X = WALL_X - 28
WOUNDS = (424, 90, 488, 36, 262, 452, 64, 506)
"""Where the wall cracks, in the order that it does. The last few also burn."""
MOONLIGHT, TORCHLIGHT = "#6880bc", "#ffd8a0"
FLUTTER = tuple(bent(cape=degrees) for degrees in (-6, -2, 3, 7, 3, -2))


def turrets(gates: list[float]) -> list[int]:
    """Two, at most, and none that would hide a gate."""
    return sorted([foot for foot in TURRET_FEET if all(not -34 < foot - gate < 124 for gate in gates)][:2])


def paint_castle(world: Canvas, palette: Palette, top: float, gates: list[float]) -> None:
    seen, random = world.visible, Random(0)

    def build(name: str, x: float, y: float, width: float, foot: float = 0.9) -> None:
        put(world, cutout(name, round(width * world.scale), foot, palette.swaps), x, y)

    world.fill(FRect(seen.left, top, WALL_X - 30 - seen.left, seen.bottom - top), palette.road)
    for y in range(int(top) + 4, int(seen.bottom), 9):
        for x in range(int(seen.left), int(WALL_X) - 50, 24):
            world.panel(FRect(x + random.uniform(0, 14), y, 9, 5), f"{palette.rut}88", 2.5)
    for name, x, y, width in (
        ("house", 36, -6, 56),
        ("tree", 22, 52, 46),
        ("house", 34, 108, 58),
        ("bush", 22, 142, 36),
        ("keep", 32, 306, 80),
        ("bush", 20, 346, 36),
        ("house", 34, 412, 58),
        ("tree", 26, 486, 48),
        ("house", 34, 556, 56),
    ):
        build(name, x, y, width)
    for y in range(int(top), int(seen.bottom), WALL_TILE - 1):
        build("wall", WALL_MIDDLE, y, 64, 0)
    build("turret", TURRET_X, top + 22, 70)
    for gate in gates:
        build("gate", WALL_X - 26, gate, 56, 0.52)
    for foot in (*turrets(gates), HEIGHT + 110):
        build("turret", TURRET_X, foot, 70)


def paint_night(world: Canvas) -> None:
    """Multiplies the picture by a map of the light: moonlight everywhere, and torches along the wall."""
    light = Canvas(world.surface.copy(), world.scale, world.x, world.y)
    light.surface.fill(MOONLIGHT)
    for y in range(0, int(HEIGHT) + 1, 130):
        light.glow(TURRET_X, y, 260, TORCHLIGHT)
    world.surface.blit(light.surface, (0, 0), special_flags=BLEND_RGB_MULT)


def castle_life(world: Canvas, wall: float, seconds: float, gates: list[float]) -> Iterator[Placed]:
    """Banners in the wind, and cracks and fires as `wall`, the share that is left, falls."""
    frame, scale = int(seconds * 8), world.scale
    for number, (x, y) in enumerate([(28, 198), *((TURRET_X - 3, y - 85) for y in turrets(gates))]):
        yield place(world, cutout("flag", round(30 * scale), 0.95, FLUTTER[(frame + number) % 6]), x + 11, y)
    for number, y in enumerate(WOUNDS[: round((1 - wall) * len(WOUNDS))]):
        yield place(world, cutout("crack", round(26 * scale)), WALL_X - 13, y, 0)
        if number >= len(WOUNDS) // 2:
            flame = cutout("flame", round(26 * scale), 0.9, FLUTTER[(2 * frame + number) % 6])
            yield place(world, flame, WALL_X - 28, y)
