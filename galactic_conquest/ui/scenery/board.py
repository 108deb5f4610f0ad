"""The map as one picture, in which only the hexes that have changed are painted again."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect, Rect, Surface

from common.sim.point import Point
from common.ui.draw import pictures
from common.ui.draw.canvas import Canvas
from common.ui.draw.theme import ACCENT, DANGER, MUTED, NAVY, SEATS, TEXT
from galactic_conquest.combat import cover
from galactic_conquest.galaxy import DIRECTIONS, HEX_HEIGHT, HEX_WIDTH, Galaxy, Hex
from galactic_conquest.position import HIDDEN, NOBODY, Position
from galactic_conquest.ui.scenery.shapes import (
    ART,
    border,
    draw_emblem,
    draw_shapes,
    draw_ship,
    draw_strength,
    hatching,
    hexagon,
    in_colours,
)
from galactic_conquest.ui.scenery.sky import SKY, paint_sky

GRID = hexagon("#1a1f48", 0.8, "#48529a", 0.9, 0.965)
FOG = hexagon("#06070f", 0.6, size=1) + hatching("#8f98c8")
STARVED = hexagon("#06070f", 0.45, size=1) + hexagon("none", 0, DANGER, 1.2, 0.8, "2 5")
VOID = hexagon("#020208", 0.9, size=1)
CLAIMABLE = hexagon("#ffffff", 0.05, "#aab6ee", 1.3, 0.86, "3 4.6")
SECTOR_WIDTHS = {"planet": 50, "star": 54, "asteroids": 48, "nebula": 56}
MOST_PIPS = 6
LABEL_RISE = 13
"""How far above the centre of a hex its name stands, and any label that covers the name."""


class Tile(NamedTuple):
    """All that decides how a hex looks."""

    owner: int = HIDDEN
    strength: int = 0
    frontier: tuple[int, ...] = ()
    """The sides on which its owner's space ends."""
    foggy: bool = True
    claimable: bool = False
    armour: int | None = None
    """What an HQ adds to its defender; None unless its founder still holds it."""
    cover: int = 0
    """What shelter and a starbase add to it."""
    starbase: bool = False
    cut_off: bool = False


class Board:
    def __init__(
        self, galaxy: Galaxy, camera: tuple[float, float, float, float], size: tuple[int, int]
    ) -> None:
        """`camera` is the scale, origin and ink of a canvas on a picture of this size."""
        self.galaxy = galaxy
        self.centres = [galaxy.centre(here) for here in galaxy.hexes]
        self.black_holes = [self.centres[h] for h in galaxy.hexes if galaxy.sectors[h] == "black_hole"]
        self._terrain = pictures.claimed(Surface(size))
        self.picture = pictures.claimed(pictures.backing(size, self._terrain))
        self._world = Canvas(self.picture, *camera)
        box = FRect(0, 0, HEX_WIDTH + 8, HEX_HEIGHT + 4)
        self._boxes = [self._world.pixels(box.move_to(center=centre)) for centre in self.centres]
        self._tiles: Sequence[Tile] = ()
        self._paint_terrain(Canvas(self._terrain, *camera))

    def show(self, tiles: Sequence[Tile]) -> None:
        if tiles is self._tiles:
            return
        stale = [box for box, new, old in zip(self._boxes, tiles, self._tiles, strict=False) if new != old]
        # Each box cuts into six neighbours, so with many it is quicker to paint everything once.
        if not self._tiles or len(stale) > len(tiles) / 5:
            stale = [self.picture.get_rect()]
        self._tiles = tiles
        for box in stale:
            self._repaint(box)

    def _repaint(self, box: Rect) -> None:
        self.picture.set_clip(box)
        self.picture.blit(self._terrain, box, box)
        touched = box.collidelistall(self._boxes)
        for paint in (self._paint_ground, self._paint_pieces):
            for here in touched:
                paint(here, self._tiles[here])

    def _paint_terrain(self, world: Canvas) -> None:
        sky = Canvas(
            world.surface, max(world.surface.width / SKY.w, world.ink or world.surface.height / SKY.h)
        )
        sky.cached("galactic sky", SKY, paint_sky)
        for sector, energy, (x, y), (q, r) in zip(
            self.galaxy.sectors, self.galaxy.energy, self.centres, self.galaxy.cells, strict=True
        ):
            if sector == "black_hole":
                draw_shapes(world, VOID, (x, y))
                continue
            draw_shapes(world, GRID, (x, y))
            if sector in SECTOR_WIDTHS:
                name = f"planet_{(q * q + r) % 3}" if sector == "planet" else sector
                flip = sector in ("asteroids", "nebula") and q % 2 == 0
                world.sprite(ART + name, x, y - 2 * (sector != "nebula"), SECTOR_WIDTHS[sector], flip=flip)
            if sector != "hq":
                _paint_yield(world, energy, (x, y - 25))

    def _paint_ground(self, here: Hex, tile: Tile) -> None:
        world, at, sector = self._world, self.centres[here], self.galaxy.sectors[here]
        if tile.owner < NOBODY:
            draw_shapes(world, STARVED if tile.cut_off else hexagon(SEATS[tile.owner], 0.22, size=1), at)
            for side in tile.frontier:
                draw_shapes(world, border(tile.owner, side), at)
        if sector == "hq":
            # Everyone knows where the HQs stand. One that its founder has lost is a pale hulk.
            founder = self.galaxy.hqs.index(here)
            in_colours(world, "hq", founder, at, 58, opacity=0.35 if tile.armour is None else 1)
        if tile.starbase:
            in_colours(world, "starbase", tile.owner, (at[0], at[1] - 2), 50)
        if tile.claimable:
            draw_shapes(world, CLAIMABLE, at)
        if tile.foggy and sector != "black_hole":
            draw_shapes(world, FOG, at)

    def _paint_pieces(self, here: Hex, tile: Tile) -> None:
        world, (x, y), sector = self._world, self.centres[here], self.galaxy.sectors[here]
        if sector == "space" and tile.strength < 2 and not tile.foggy and not tile.starbase:
            ink = TEXT if tile.owner < NOBODY else "#8d96c4"
            world.text(self.galaxy.name(here), x, y - LABEL_RISE, 12, ink, align="centre")
        if tile.armour and world.ink:
            unit = world.ink / world.scale
            plate = FRect(0, 0, world.measure(f"+{tile.armour}", 12, "bold") + 7 * unit, 16 * unit)
            plate.center = x, y - LABEL_RISE
            world.panel(plate, MUTED if tile.foggy else TEXT, 4 * unit, NAVY, 1.4 * unit)
            world.text(f"+{tile.armour}", x, y - LABEL_RISE, 12, NAVY, "bold", "centre")
        if tile.cut_off:
            world.sprite(ART + "cut_off", x + 21, y - 6, 16)
        if tile.cover and not tile.armour:
            _paint_cover(world, tile.cover, (x - 19, y - 4))
        if tile.strength:
            if tile.strength > 1 and tile.armour is None and not tile.starbase:
                ship = (x - 4, y - 4) if sector == "space" else (x - 13, y + 10)
                draw_ship(world, tile.owner, ship, tile.strength)
            draw_strength(world, tile.owner, badge_at((x, y)), tile.strength)
        elif tile.owner < NOBODY:
            draw_emblem(world, tile.owner, badge_at((x, y)), 11)


def badge_at(centre: Point) -> Point:
    return centre[0] + 11, centre[1] + 15


def name_spot(galaxy: Galaxy, here: Hex) -> Point:
    """Where empty space has its name. An HQ has its walls there."""
    x, y = galaxy.centre(here)
    return (x - LABEL_RISE, y + LABEL_RISE) if here in galaxy.hqs else (x, y - LABEL_RISE)


def draw_names(world: Canvas, galaxy: Galaxy, hexes: Iterable[Hex]) -> None:
    for here in hexes:
        world.tag(galaxy.name(here), *name_spot(galaxy, here), NAVY, TEXT, 12)


def _paint_cover(world: Canvas, cover: int, at: Point) -> None:
    """A shield with what it adds to the defender. It grows with the map, but stays legible."""
    unit = (world.ink or world.scale) / world.scale
    size = max(round(10 / unit), 12)
    world.sprite(ART + "shield", at[0], at[1] + unit, (size + (6 if cover < 10 else 10)) * unit)
    world.text(str(cover), *at, size, NAVY, "bold", "centre")


def _paint_yield(world: Canvas, energy: int, at: Point) -> None:
    """A pip for each unit of energy that the sector pays."""
    x, y = at
    if energy > MOST_PIPS:
        world.text(f"+{energy}", x, y, 12, ACCENT, "bold", "centre")
        return
    for pip in range(energy):
        world.disc(x + 5.6 * (pip - (energy - 1) / 2), y, 2.7, ACCENT, NAVY, 0.9)


board_for = pictures.CACHE.keeps(2)(Board)
"""A board outlives a scene, since scrubbing the timeline makes a new scene every frame. The second is for
the size that the field is about to take."""


@lru_cache(maxsize=2)
def sides(galaxy: Galaxy) -> list[list[Hex | None]]:
    """For each hex, what lies in each of the six directions."""
    index = {cell: here for here, cell in enumerate(galaxy.cells)}
    return [[index.get((q + dq, r + dr)) for dq, dr in DIRECTIONS] for q, r in galaxy.cells]


@lru_cache(maxsize=2)
def tiles_of(seen: Position, watched: bytes | None, claimer: int | None) -> list[Tile]:
    """`watched` is a table of owners whose fog to draw instead. `claimer` can afford to expand."""
    galaxy, owner, tiles = seen.galaxy, seen.owner, []
    supplied = set(() if claimer is None else seen.supplied(claimer))
    for here, around in enumerate(sides(galaxy)):
        seat, foggy = owner[here], (watched or owner)[here] == HIDDEN
        if seat < NOBODY:
            frontier = [side for side, there in enumerate(around) if there is None or owner[there] != seat]
            tile = Tile(seat, seen.strength[here], tuple(frontier), foggy, cover=cover(seen, here))
            tiles.append(tile._replace(starbase=here in seen.starbases, cut_off=seen.is_cut_off(here)))
        else:
            claimable = seat == NOBODY and not supplied.isdisjoint(galaxy.neighbours[here])
            tiles.append(Tile(seat, 0, (), foggy, claimable))
    for founder, hq in enumerate(galaxy.hqs):
        if owner[hq] == founder or (owner[hq] == HIDDEN and seen.empires[founder].alive):
            tiles[hq] = tiles[hq]._replace(armour=seen.options.hq_defence + tiles[hq].cover)
    return tiles
