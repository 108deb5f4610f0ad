"""The meadow and all else that never moves. It is painted once for each level and size."""

from collections.abc import Iterator
from random import Random

import pygame
from pygame import FRect, Surface

from castle_siege.field import (
    CELL,
    HEIGHT,
    MOAT_COLUMNS,
    ROWS,
    WALL_COLUMN,
    WALL_X,
    WIDTH,
    Cell,
    TerrainName,
    centre,
)
from castle_siege.levels.battlefield import Battlefield
from castle_siege.ui.scenery import castle, roads
from castle_siege.ui.scenery.outlines import draw_svg, loops, soft_path
from castle_siege.ui.scenery.seasons import PALETTES, Palette
from castle_siege.ui.sprites.cutouts import INK, Placed, cutout, place, put_all
from common.ui.draw.canvas import Canvas
from common.ui.draw.theme import Colour

HORIZON = -44
# For each terrain: the sprites that stand on it, their width, and how many there are to a cell.
DECOR: dict[TerrainName, tuple[tuple[str, ...], int, float]] = {
    "grass": (("tuft", "tuft", "flower"), 14, 0.6),
    "marsh": (("reeds", "reeds", "lily"), 24, 0.7),
    "moat": (("lily",), 22, 0.25),
    "water": (("lily",), 22, 0.25),
    "rocks": (("rock",), 34, 1.3),
    "vein": (("vein",), 42, 1),
    "hill": (("knoll",), 60, 1),
}
UNDER_THE_ROAD: tuple[TerrainName, ...] = ("water", "forest", "rocks", "vein", "hill")
BUILT_ON = ("vein", "hill")
"""Their sprites sit squarely in the cell."""


def paint_meadow(battlefield: Battlefield, world: Canvas) -> None:
    level = battlefield.number
    palette, terrain = PALETTES[battlefield.season], dict(battlefield.terrain)
    # The field has its own randomness, so that no tree moves when more sky comes into view.
    random = Random(level)
    paint_grass(world, world.visible, palette, Random(level))
    _paint_sky(world, palette, Random(level))
    layers = _ground_layers(palette)
    for name in UNDER_THE_ROAD:
        _paint_patches(world, _extent(battlefield, name), layers[name], random)
    roads.paint_roads(world, battlefield, palette, HORIZON)
    for name in [name for name in layers if name not in UNDER_THE_ROAD]:
        _paint_patches(world, _extent(battlefield, name), layers[name], random)
    _paint_glints(world, terrain, random)
    verges = [plant(world, "tuft", x, y + 4, 15, palette) for x, y in roads.verges(battlefield, random)]
    put_all(
        world, [*verges, *_decor(world, terrain, palette, random), *_borders(world, palette, battlefield)]
    )
    castle.paint_castle(world, palette, HORIZON, [centre(gate)[1] for gate in battlefield.gate_cells])
    if battlefield.twist.dark:
        castle.paint_night(world)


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
        "water": [(palette.rut, palette.road, 9, 0), ("#2c6cb0", INK, 4, 0), ("#4aa8e0", "#3a8cd0", 2.5, 3)],
        "forest": [(palette.shade, palette.shade, 8, 0)],
        "rocks": [("#b4aca8", palette.shade, 4, 0)],
        "vein": [("#b89868", palette.rut, 6, 2)],
        "marsh": [
            (palette.shade, palette.shade, 14, 0),
            ("#3e6458", "#6c6c40", 5, 0),
            (palette.marsh, "none", 0, 2),
        ],
        "ice": [("#ffffff", "#ffffff", 9, 0), ("#a8dcf6", "#78b4e0", 2, 0)],
        "moat": [(palette.rut, palette.road, 9, 0), ("#2c6cb0", INK, 4, 0), ("#4aa8e0", "#3a8cd0", 2.5, 3)],
        "hill": [(palette.shade, palette.shade, 14, 4)],
    }


def _extent(battlefield: Battlefield, name: TerrainName) -> dict[Cell, None]:
    """Water runs on under a bridge, and the moat goes beyond the field."""
    cells = [cell for cell, here in battlefield.terrain.items() if here == name]
    if name == "water":
        cells += [cell for cell, _ in roads.bridges(battlefield)]
    elif name == "moat" and cells:
        cells = [(column, row) for column in (WALL_COLUMN - 1, *MOAT_COLUMNS) for row in range(-1, ROWS + 5)]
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


def _paint_glints(world: Canvas, terrain: dict[Cell, TerrainName], random: Random) -> None:
    """Ripples on water and scratches on ice."""
    glints = {"moat": "#a8dcff", "water": "#a8dcff", "marsh": "#a4c8a8", "ice": "#ffffff"}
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
        if cell[0] == WALL_COLUMN:  # in the wall's shadow
            continue
        sprites, width, density = decor.get(name, ((), 0, 0))
        for _ in range(int(density + random.random())):
            stray = 0 if name in BUILT_ON else 1
            x, y = (middle + random.uniform(-8, 8) * stray for middle in centre(cell))
            size = width * (1 - 0.15 * stray * random.randrange(2))
            yield plant(
                world, random.choice(sprites), x, y + width * (0.25 if stray else 0.36), size, palette
            )


def plant(canvas: Canvas, name: str, x: float, y: float, width: float, palette: Palette) -> Placed:
    return place(canvas, cutout(name, round(width * canvas.scale), 0.85, palette.swaps), x, y)


def _borders(world: Canvas, palette: Palette, battlefield: Battlefield) -> Iterator[Placed]:
    """Hedges and woods mark where the field ends."""
    seen, level = world.visible, battlefield.number
    mouths = [battlefield.mouth(entry) for entry in battlefield.entries]
    for x in range(int(WALL_X) + 110, int(seen.right) + 40, 46):
        random = Random(level * x)
        name = random.choice(("fence", "bush", "bush"))
        # A road that comes in at the top or the bottom has a gap left for it.
        gaps = [y for mouth_x, y in mouths if abs(mouth_x - x) < 1.3 * CELL and mouth_x < WIDTH - 2]
        top, bottom = all(y > CELL for y in gaps), all(y < CELL for y in gaps)
        for y in [-1.0] * top + [HEIGHT + 17] * bottom:
            yield plant(world, name, x, y + random.uniform(-3, 3) * (name == "bush"), 48, palette)
        if random.random() < 0.6 and top:
            name = "tent" if x > WIDTH - 200 else random.choice(palette.trees)
            yield plant(world, name, x + random.uniform(-14, 14), random.uniform(-34, -16), 52, palette)
        for y in range(int(HEIGHT) + 76, int(seen.bottom) + 70, 38) if bottom else ():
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
        y = HORIZON - random.uniform(52, 72)
        for puff in (FRect(x, y, 96, 16), FRect(x + 16, y - 9, 34, 22), FRect(x + 38, y - 14, 36, 28)):
            world.panel(puff, "#ffffff", 14)
    draw_svg(
        world,
        sky.inflate(0, 2),
        f'<path d="M{left} 0{peaks}V0Z" fill="#7f8cc4" opacity="0.55"/>'
        f'<path d="M{left} 0V{HORIZON}{downs}V0Z" fill="{palette.shade}"/>',
    )
