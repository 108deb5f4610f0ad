"""The colours and the weather of each season."""

from functools import cache
from math import sin
from random import Random

from msgspec import Struct

from castle_siege.field import HEIGHT, WIDTH
from castle_siege.levels.battlefield import Season
from common.ui.draw import shapes
from common.ui.draw.canvas import Canvas
from common.ui.draw.pictures import Recolouring
from common.ui.draw.theme import Colour

# What the scenery's SVG files are drawn in, and each season replaces.
LEAF_LIT, LEAF_SHADE, BLOSSOM, BLADE, PINE_TIPS = "#7fd06a", "#2f8a4c", "#ffc4dc", "#4c9c44", "#6cc08a"
TURF_LIT, TURF_SHADE = "#d2f090", "#86c45c"
ROOFS = ("#62aefc", "#f08c62")


class Palette(Struct, frozen=True, kw_only=True):
    grass: Colour
    light: Colour
    shade: Colour
    road: Colour
    rut: Colour
    sky: Colour
    marsh: Colour = "#5c9684"
    swaps: Recolouring = ()
    trees: tuple[str, ...] = ("tree", "tree", "pine")
    flakes: Colour
    """Whatever drifts on the wind: petals, seeds, leaves or snow."""
    flake_count: int = 16


# fmt: off
PALETTES: dict[Season, Palette] = {
    "spring": Palette(
        grass="#8ccb62", light="#b2e07c", shade="#5da652", road="#ead29c", rut="#c4a46c", sky="#9fd8fa",
        flakes="#ffe0ee",
    ),
    "summer": Palette(
        grass="#a2c44e", light="#d0dc6c", shade="#6c9e3e", road="#f0d490", rut="#c8a05c", sky="#7cc8fa",
        flakes="#fffbd8", swaps=((LEAF_LIT, "#5cbc50"), (LEAF_SHADE, "#1f7440"), (BLOSSOM, "#ff6a52")),
    ),
    "autumn": Palette(
        grass="#c0bc58", light="#e8cc68", shade="#96943c", road="#f0d4a8", rut="#ac8458", sky="#f8d8a8",
        marsh="#6c8c74", flakes="#e8642c",
        swaps=(
            (LEAF_LIT, "#ffb63c"), (LEAF_SHADE, "#c8482a"), (BLOSSOM, "#e06030"), (BLADE, "#8c7a34"),
            (TURF_LIT, "#f4e48c"), (TURF_SHADE, "#c0b450"),
        ),
    ),
    "winter": Palette(
        grass="#dde8f5", light="#fbfdff", shade="#b0c4e2", road="#c4b8b4", rut="#988c98", sky="#b4c4e4",
        marsh="#7ca4a4", flakes="#ffffff", flake_count=48, trees=("pine",),
        swaps=(
            (LEAF_LIT, "#ffffff"), (LEAF_SHADE, "#8fb0cc"), (BLOSSOM, "#e8506a"), (BLADE, "#9cb0c8"),
            (PINE_TIPS, "#f4faff"), (TURF_LIT, "#ffffff"), (TURF_SHADE, "#d0e0f4"),
            *((roof, "#ffffff") for roof in ROOFS),
        ),
    ),
}
# fmt: on


def draw_weather(world: Canvas, palette: Palette, seconds: float) -> None:
    size = round(4.5 * world.scale)
    flake = shapes.rounded(size, size, size, palette.flakes)
    places = (
        world.at(
            (x - 34 * pace * seconds + 14 * sin(seconds * pace + y)) % WIDTH,
            (y + 26 * pace * seconds) % HEIGHT,
        )
        for x, y, pace in _flakes(palette.flake_count)
    )
    world.surface.fblits([(flake, at) for at in places])


@cache
def _flakes(count: int) -> list[tuple[float, float, float]]:
    random = Random(count)
    return [
        (random.uniform(0, WIDTH), random.uniform(0, HEIGHT), random.uniform(0.7, 1.6)) for _ in range(count)
    ]
