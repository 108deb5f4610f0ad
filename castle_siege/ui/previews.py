"""Marks on the field that show what a click would do: ranges, free cells and the cursor."""

from itertools import product

import pygame
from pygame import FRect, Surface

from castle_siege import shop
from castle_siege.blueprints import Blueprint, Kind
from castle_siege.field import CELL, CELLS, PIT_RADIUS, ROWS, TERRAIN, Cell, centre, on_field
from castle_siege.state import Building, Castle, State
from castle_siege.ui.controls import Controls
from castle_siege.ui.sprites.buildings import draw_model
from castle_siege.ui.sprites.cutouts import INK, cutout, place, put, put_all
from castle_siege.ui.ways import change_of_way, draw_new_ways, draw_ways
from castle_siege.ui.words import describe_enemy
from common.ui.draw import pictures, shapes
from common.ui.draw.canvas import Canvas
from common.ui.draw.theme import ACCENT, DANGER, NAVY, PLAYER, Colour

WHITE = "#ffffff"
LARGEST_PICTURE = 340
"""A zone with a larger radius is a plain ring, since its picture would take megabytes."""


def draw_zone(world: Canvas, x: float, y: float, radius: float, colour: Colour, filled: bool = True) -> None:
    """A circle that shows on grass and on snow. Until its picture is painted, it is a plain ring."""
    pixels, line = round(radius * world.scale), round(2 * world.scale)
    if radius <= LARGEST_PICTURE and _paint_zone(pixels, line, colour, filled):
        middle_x, middle_y = map(round, world.at(x, y))
        for is_left, is_top in product((False, True), repeat=2):
            quarter = _quarter(pixels, line, colour, filled, is_left, is_top)
            corner = middle_x - is_left * quarter.width, middle_y - is_top * quarter.height
            world.surface.blit(quarter, corner)
    else:
        pygame.draw.circle(world.surface, INK, world.at(x, y), pixels + line, 2 * line + 1)
        pygame.draw.circle(world.surface, colour, world.at(x, y), pixels + line // 2, line)


@pictures.CACHE.ahead
def _paint_zone(radius: int, line: int, colour: Colour, filled: bool) -> None:
    for is_left, is_top in product((False, True), repeat=2):
        _quarter(radius, line, colour, filled, is_left, is_top)


def _quarter(radius: int, line: int, colour: Colour, filled: bool, is_left: bool, is_top: bool) -> Surface:
    """Rasterising is slow, so three of a zone's quarters are mirror images of the fourth."""

    def make() -> Surface:
        if is_left or is_top:
            original = _quarter(radius, line, colour, filled, is_left=False, is_top=False)
            # A transform locks its picture, which another thread may be drawing, so it gets a copy.
            return pygame.transform.flip(original.copy(), is_left, is_top)
        size = radius + 2 * line
        circle = f'<circle cx="0" cy="0" r="{radius}"'
        fill = f'fill="{colour}" fill-opacity="0.16"' if filled else 'fill="none"'
        source = (
            f'<svg width="{size}" height="{size}">'
            f'{circle} {fill} stroke="{INK}" stroke-opacity="0.7" stroke-width="{2 * line + 1}"/>'
            f'{circle} fill="none" stroke="{colour}" stroke-width="{line}"/></svg>'
        )
        return pictures.svg(source, size, size)

    return pictures.CACHE.get((radius, line, colour, filled, is_left, is_top, "zone"), make)


def _draw_reach(world: Canvas, kind: Kind, stats: Blueprint, cell: Cell, colour: Colour) -> None:
    if radius := PIT_RADIUS if kind == "pit" else stats.range:
        draw_zone(world, *centre(cell), radius, colour)
    if stats.blind:
        draw_zone(world, *centre(cell), stats.blind, DANGER, filled=False)


class Previews:
    def __init__(self, controls: Controls) -> None:
        self.controls = controls
        self.on_field = False
        """The cursor is in use: the keys have it, or the mouse is over the field."""
        self.shockwave = False
        """Its card is being looked at."""
        self.refusal = ""
        """What is written by the cursor in this frame."""
        self._free: tuple[object, list[Cell]] = (None, [])

    def draw_under(self, world: Canvas, state: State) -> None:
        controls, castle = self.controls, state.castle
        if self.shockwave and (hero := state.hero) and hero.alive:
            draw_zone(world, hero.x, hero.y, hero.stats.shock_radius, PLAYER)
        if opened := controls.opened(state):
            self._draw_opened(world, state, opened)
            return
        if controls.kind:
            self._draw_free_cells(world, state, controls.kind)
        if not self.on_field or not on_field(controls.cell):
            return
        if building := castle.buildings.get(controls.cell):
            _draw_reach(world, building.kind, building.stats, building.cell, WHITE)
        elif kind := controls.kind:
            colour = DANGER if shop.build_refusal(castle, kind, controls.cell) else WHITE
            _draw_reach(world, kind, shop.stats_at(castle, kind, controls.cell), controls.cell, colour)

    def _draw_opened(self, world: Canvas, state: State, building: Building) -> None:
        _draw_reach(world, building.kind, building.stats, building.cell, WHITE)
        _draw_cursor(world, building.cell, ACCENT)
        choices = self.controls.choices(state, building)
        choice = choices[min(self.controls.row, len(choices) - 1)]
        if choice.name == "upgrade":
            better = shop.stats_at(
                state.castle, building.kind, building.cell, building.tier + 1, choice.speciality
            )
            draw_zone(world, *centre(building.cell), better.range, ACCENT, filled=False)

    def _would_block(self, state: State) -> bool:
        """On open ground, the card in hand could stand under the cursor, in a walker's way."""
        kind, castle = self.controls.kind, state.castle
        if not castle.battlefield.open_ground or not self.on_field or kind is None or kind == "pit":
            return False
        return not shop.site_refusal(castle, kind, self.controls.cell)

    def draw_ways(self, world: Canvas, state: State, live: bool) -> None:
        if live and self._would_block(state):
            draw_new_ways(world, state.castle.layout, self.controls.cell)
        elif state.castle.battlefield.open_ground:
            draw_ways(world, state.castle.layout)

    def _draw_free_cells(self, world: Canvas, state: State, kind: Kind) -> None:
        key = kind, state.castle.changes
        if self._free[0] != key:
            self._free = key, [cell for cell in CELLS if not shop.site_refusal(state.castle, kind, cell)]
        size, edge = round((CELL - 5) * world.scale), ACCENT if kind == "mine" else f"{INK}28"
        tile = (
            shapes.rounded(size, size, size / 5, "#ffffff1c", edge, 1.5 * world.scale),
            -size // 2,
            -size // 2,
        )
        put_all(world, (place(world, tile, *centre(cell)) for cell in self._free[1]))

    def draw_over(self, world: Canvas, state: State) -> None:
        controls, castle, cell = self.controls, state.castle, self.controls.cell
        self.refusal = ""
        if not controls.kind:
            _mark_affordable(world, castle)
        if not self.on_field or not on_field(cell) or controls.opened(state):
            return
        (x, y), kind = centre(cell), controls.kind
        unit = world.ink / world.scale
        below = y + (CELL / 2 + 16 * unit) * (1 if cell[1] < ROWS - 2 else -2)
        if cell in castle.buildings:
            _draw_cursor(world, cell, ACCENT)
        elif kind:
            self.refusal = refusal = shop.build_refusal(castle, kind, cell)
            _draw_cursor(world, cell, DANGER if refusal else WHITE)
            draw_model(world, kind, x, y, opacity=110 if refusal else 200)
            if refusal:
                world.tag(refusal, x, below, DANGER, NAVY)
            elif self._would_block(state):
                world.tag(change_of_way(castle.layout, cell), x, below, ACCENT, NAVY)
        elif controls.device != "mouse":
            _draw_cursor(world, cell, PLAYER)

    def about(self, state: State) -> str:
        """The enemy under the cursor, or else any unusual ground."""
        if not self.on_field or not on_field(self.controls.cell) or self.controls.opened(state):
            return ""
        x, y = self.controls.spot
        for enemy in state.enemies.values():
            if abs(enemy.x - x) < enemy.radius and abs(enemy.y - enemy.radius / 2 - y) < 1.5 * enemy.radius:
                return describe_enemy(enemy)
        terrain = state.castle.battlefield.terrain[self.controls.cell]
        return "" if terrain in ("grass", "road") else TERRAIN[terrain].about


def _mark_affordable(world: Canvas, castle: Castle) -> None:
    """An arrow at the foot of each tower that there is gold to upgrade."""
    arrow = cutout("affordable", round(15 * world.scale))
    for building in castle.buildings.values():
        if (price := shop.upgrade_price(castle, building)) is not None and price <= castle.gold:
            x, y = centre(building.cell)
            put(world, arrow, x + 14, y + 10)


def _draw_cursor(world: Canvas, cell: Cell, colour: Colour) -> None:
    square = FRect(cell[0] * CELL, cell[1] * CELL, CELL, CELL)
    world.panel(square.inflate(6, 6), None, 10, INK, 6)
    world.panel(square.inflate(3, 3), None, 9, colour, 3)
