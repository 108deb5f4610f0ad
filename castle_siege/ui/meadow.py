"""The meadow and all else that never moves. It is painted once for each level and size."""

from collections.abc import Iterator
from random import Random

import pygame
from pygame import FRect, Surface

from castle_siege.field import CELL, COLUMNS, HEIGHT, ROWS, WALL_X, WIDTH, Cell, TerrainName, centre
from castle_siege.levels import level_of, terrain_of
from castle_siege.ui import stronghold
from castle_siege.ui.art import INK, Placed, place, put_all, stamp
from castle_siege.ui.outlines import draw_svg, loops, soft_path
from castle_siege.ui.seasons import PALETTES, Palette
from common.ui.canvas import Canvas
from common.ui.theme import Colour

HORIZON = -44
MOONLIGHT = "#6674b8"
# For each terrain: the sprites that stand on it, their width, and how many there are to a cell.
DECOR: dict[TerrainName, tuple[tuple[str, ...], int, float]] = {
    "grass": (("tuft", "tuft", "flower"), 13, 0.5),
    "hill": (("tuft",), 12, 0.6),
    "marsh": (("reeds", "reeds", "lily"), 24, 0.7),
    "moat": (("lily",), 22, 0.25),
    "rocks": (("rock",), 34, 1.3),
    "vein": (("vein",), 42, 1),
}


def paint_meadow(level: int, world: Canvas) -> None:
    palette, random, terrain = PALETTES[level_of(level).season], Random(level), terrain_of(level)
    paint_grass(world, world.visible, palette, random)
    _paint_sky(world, palette, random)
    for name, layers in _ground_layers(palette).items():
        _paint_patches(world, _reaching_out([c for c in terrain if terrain[c] == name], name), layers, random)
    _paint_glints(world, terrain, palette, random)
    put_all(world, [*_decor(world, terrain, palette, random), *_borders(world, palette, random)])
    stronghold.paint_castle(world, palette, HORIZON)
    if level_of(level).twist == "night":
        world.surface.fill(MOONLIGHT, special_flags=pygame.BLEND_RGB_MULT)
        stronghold.paint_torchlight(world)


def paint_grass(canvas: Canvas, area: FRect, palette: Palette, random: Random) -> None:
    """Two octaves of noise: a few random pixels, stretched."""
    pixels = canvas.pixels(area)
    canvas.surface.fill(palette.grass, pixels)
    for grain, strength in ((70, 130), (9, 34)):
        noise = Surface((area.w / grain + 2, area.h / grain * 1.5 + 2), pygame.SRCALPHA)
        shades = [
            bytes(pygame.Color(f"{colour}{strength * step // 4:02x}"))
            for colour in (palette.light, palette.shade)
            for step in range(5)
        ]
        specks = b"".join(random.choices(shades, k=noise.width * noise.height))
        noise = pygame.image.frombytes(specks, noise.size, "RGBA").convert_alpha()
        canvas.surface.blit(pygame.transform.smoothscale(noise, pixels.size), pixels)


Layer = tuple[Colour, Colour, float, float]
"""Fill, edge, the edge's width, and how far down it is shifted."""


def _ground_layers(palette: Palette) -> dict[TerrainName, list[Layer]]:
    return {
        "road": [(palette.rut, palette.rut, 7, 0), (palette.road, palette.road, 2, 1)],
        "forest": [(palette.shade, palette.shade, 8, 0)],
        "rocks": [("#b4aca8", palette.shade, 4, 0)],
        "vein": [("#b89868", palette.rut, 6, 2)],
        "marsh": [(palette.shade, palette.shade, 10, 0), (palette.marsh, "#4c6c50", 2, 0)],
        "ice": [("#ffffff", "#ffffff", 9, 0), ("#a8dcf6", "#78b4e0", 2, 0)],
        "moat": [(palette.rut, palette.road, 9, 0), ("#46a0dc", "#2c6cb0", 3, 0)],
        "hill": [("#a07c54", INK, 6, 7), ("#a07c54", "#a07c54", 3, 7), (palette.light, palette.shade, 3, -3)],
    }


def _reaching_out(cells: list[Cell], name: TerrainName) -> dict[Cell, None]:
    """The road and the moat run on beyond the field, and under the wall."""
    if name == "road":
        cells += [(column + 1 + n, row) for column, row in cells if column == COLUMNS - 1 for n in range(4)]
        cells += [(column - 1, row) for column, row in cells if column * CELL == WALL_X]
    elif name == "moat" and cells:
        cells = [(column, row) for column in range(2, max(cells)[0] + 1) for row in range(-1, ROWS + 5)]
    return dict.fromkeys(cells)


def _paint_patches(world: Canvas, cells: dict[Cell, None], layers: list[Layer], random: Random) -> None:
    paths = [soft_path(loop, random) for loop in loops(cells)]
    if paths:
        outline = "".join(path for path, _ in paths)
        shapes = "".join(
            f'<path d="{outline}" fill="{fill}" stroke="{edge}" stroke-width="{width}" '
            f'transform="translate(0 {drop})"/>'
            for fill, edge, width, drop in layers
        )
        draw_svg(world, paths[0][1].unionall([box for _, box in paths]), shapes)


def _paint_glints(world: Canvas, terrain: dict[Cell, TerrainName], palette: Palette, random: Random) -> None:
    """Ruts on the road, ripples on water and scratches on ice."""
    glints = {"road": palette.rut, "moat": "#a8dcff", "marsh": "#a4c8a8", "ice": "#ffffff"}
    for cell, name in terrain.items():
        for _ in range(2 * (name in glints)):
            x, y = (middle + random.uniform(-11, 11) for middle in centre(cell))
            slant = -6 if name == "ice" else 0
            world.line([(x - 6, y), (x + random.uniform(0, 7), y + slant)], glints[name], 1.6)


def _decor(
    world: Canvas, terrain: dict[Cell, TerrainName], palette: Palette, random: Random
) -> Iterator[Placed]:
    decor = DECOR | {"forest": (palette.trees, 50, 1)}
    for cell, name in terrain.items():
        sprites, width, density = decor.get(name, ((), 0, 0))
        for _ in range(int(density + random.random())):
            x, y = (middle + random.uniform(-8, 8) * (name != "vein") for middle in centre(cell))
            yield plant(
                world, random.choice(sprites), x, y + width / 4, width * random.choice((0.85, 1)), palette
            )


def plant(canvas: Canvas, name: str, x: float, y: float, width: float, palette: Palette) -> Placed:
    return place(canvas, stamp(name, round(width * canvas.scale), 0.85, palette.swaps), x, y)


def _borders(world: Canvas, palette: Palette, random: Random) -> Iterator[Placed]:
    """Hedges and woods mark where the field ends."""
    seen = world.visible
    for x in range(int(WALL_X) + 110, int(seen.right) + 40, 46):
        name = random.choice(("fence", "bush", "bush"))
        yield plant(world, name, x, -6, 48, palette)
        yield plant(world, name, x, HEIGHT + 22, 48, palette)
        if random.random() < 0.6:
            name = "tent" if x > WIDTH - 200 else random.choice(palette.trees)
            yield plant(world, name, x + random.uniform(-14, 14), random.uniform(-34, -16), 52, palette)
        for y in range(int(HEIGHT) + 76, int(seen.bottom) + 70, 38):
            at = x + random.uniform(-16, 16), y + random.uniform(-8, 8)
            yield plant(world, random.choice(palette.trees), *at, 66, palette)


def _paint_sky(world: Canvas, palette: Palette, random: Random) -> None:
    seen = world.visible
    if seen.top >= HORIZON:
        return
    left, right = int(seen.left) - 100, int(seen.right) + 200
    peaks = "".join(
        f"L{x} {HORIZON - random.uniform(14, 34) - x // 90 % 2 * 34:.0f}" for x in range(left, right, 90)
    )
    downs = "".join(f"q70 {-random.uniform(16, 50):.0f} 150 0" for _ in range(left, right, 150))
    sky = FRect(seen.left, seen.top, seen.w, HORIZON - seen.top)
    world.fill(sky, palette.sky)
    for x in range(left, right, 260):
        y = HORIZON - random.uniform(62, 90)
        world.panel(FRect(x, y, 90, 16), "#ffffffcc", 8)
    draw_svg(
        world,
        sky.inflate(0, 2),
        f'<path d="M{left} 0{peaks}V0Z" fill="#7f8cc4" opacity="0.55"/>'
        f'<path d="M{left} 0V{HORIZON}{downs}V0Z" fill="{palette.shade}"/>',
    )
