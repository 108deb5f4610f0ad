"""The X-ray on the field: a decision's marks and options, and a legend that switches their layers."""

from functools import partial
from math import cos, inf, pi, sin
from typing import Any

import pygame
from pygame import FRect, Surface

from common.sim.explain.verdict import figure
from common.sim.explain.words import ordinal
from common.sim.point import Point
from common.sim.why import Box, Heat, Line, Mark, Option, Ring
from common.ui.draw.canvas import Canvas
from common.ui.draw.theme import (
    ACCENT,
    DANGER,
    GOOD,
    MUTED,
    NAVY,
    PANEL,
    PINK,
    PLAYER,
    RIVAL,
    TEAL,
    TEXT,
    VIOLET,
    Colour,
    faded,
)
from common.ui.input.focus import Control
from common.ui.input.widgets import Widgets
from common.ui.inspect.dock.blocks import flow
from common.ui.inspect.dock.scores import listed
from common.ui.inspect.palette import TERM_COLOURS
from common.ui.inspect.xray import XRay
from common.ui.scene import Creature, Scene

OPTIONS = "Options"
MOST_MARKS, MOST_LAYERS, FARTHEST = 300, 16, 20_000
LEGEND_ROW = 30
# A layer gets the colour that its name suggests, and otherwise the next spare one.
COLOUR_WORDS = {
    TEAL: ("sight",),
    VIOLET: ("searched",),
    ACCENT: ("option", "target"),
    DANGER: ("danger", "threat", "error", "risk", "fire", "influence"),
    GOOD: ("path", "opportunity", "jump"),
}
SPARE_COLOURS = (PINK, TEXT, PLAYER, RIVAL, VIOLET)
TAG_PLACES = [(0, -29), (0, -39), (52, 0), (-52, 0), (0, 29), (52, -26), (-52, -26), (52, 26), (-52, 26)]
"""Round an option, best first. Its tag takes the first that is free."""
HEAT_OPACITY_STEP = 13
HEX_CORNERS = [(cos(pi / 6 + n * pi / 3) / 3**0.5, sin(pi / 6 + n * pi / 3) / 3**0.5) for n in range(6)]
SQUARE_CORNERS = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)]


class FieldMarks:
    def __init__(self, xray: XRay) -> None:
        self._xray, self.hidden = xray, xray.session.panels.hidden_layers
        self.colours: dict[str, Colour] = {}
        """Every layer seen so far, so that the legend holds still."""
        self._brain = ""
        self._heat: list[tuple[Surface, Point]] = []
        self._heat_key: object = None

    def shows(self, layer: str, colour: Colour | None = None) -> bool:
        if colour := self._xray.palette.colour(layer) or colour:
            self.colours[layer] = colour
        elif layer not in self.colours:
            named = [
                colour for colour, words in COLOUR_WORDS.items() if any(w in layer.lower() for w in words)
            ]
            spares_used = sum(colour in SPARE_COLOURS for colour in self.colours.values())
            self.colours[layer] = named[0] if named else SPARE_COLOURS[spares_used % len(SPARE_COLOURS)]
        return layer not in self.hidden

    def draw(self, world: Canvas, scene: Scene[Any], state: object) -> None:
        seat, creature = self._xray.seat, self._xray.creature
        why = self._xray.why_of(creature)
        if why and not (why.marks or why.options):  # a creature with no marks of its own leaves the seat's
            why = seat.why
        if seat.player.brain != self._brain:
            self._brain, self.colours = seat.player.brain, {}
        marks = [mark for mark in why.marks[:MOST_MARKS] if self.shows(mark.layer)] if why else []
        if heats := [mark for mark in marks if isinstance(mark, Heat)]:
            self._draw_heat(world, heats)
        labels: list[tuple[str, Point]] = []
        for mark in marks:
            if (
                not isinstance(mark, Heat)
                and (spot := _draw_mark(world, mark, self.colours[mark.layer]))
                and mark.label
            ):
                labels.append((mark.label, spot))
        if not seat.player.is_human:
            scene.draw_xray(world, state, seat.index, self.shows)
        if creature:
            _draw_brackets(world, creature)
        if why and any(option.at for option in why.options) and self.shows(OPTIONS):
            _draw_options(world, listed(why), [spot for _, spot in labels] + scene.busy_spots(world))
        for label, spot in labels:  # last, so that no line or ring runs through one
            world.tag(label, *spot)

    def legend_height(self, canvas: Canvas, width: float) -> float:
        return LEGEND_ROW * max(len(self._legend(canvas, width)), 1)

    def draw_legend(self, widgets: Widgets, area: FRect) -> None:
        canvas = widgets.canvas
        canvas.fill(area, PANEL)
        for row, chips in enumerate(self._legend(canvas, area.w)):
            for layer, x, width in chips:
                chip = FRect(area.x + 8 + x, area.y + 3 + LEGEND_ROW * row, width, 24)
                colour, on = self.colours[layer], layer not in self.hidden
                switch = partial(self.hidden.symmetric_difference_update, {layer})
                widgets.place(Control(f"layer {layer}", chip, switch), 12)
                paint = partial(_paint_chip, chip, layer, colour, on)
                canvas.cached((layer, colour, on), chip, paint, opaque=False)

    def _legend(self, canvas: Canvas, width: float) -> list[list[tuple[str, float, float]]]:
        layers = list(self.colours)[:MOST_LAYERS]
        widths = [min(canvas.measure(layer, 12, enlarged=True), 160) + 34 for layer in layers]
        return [[(layers[n], x, widths[n]) for n, x in row] for row in flow(widths, width - 16, 5)]

    def _draw_heat(self, world: Canvas, heats: list[Heat]) -> None:
        """Laid out once for each decision, since a map can have thousands of cells."""
        key = heats, [self.colours[heat.layer] for heat in heats], world.scale, world.x, world.y
        if key != self._heat_key:
            self._heat_key = key
            self._heat = [cell for heat in heats for cell in _stamps(world, heat, self.colours[heat.layer])]
        world.surface.fblits(self._heat)


def _paint_chip(chip: FRect, layer: str, colour: Colour, on: bool, canvas: Canvas) -> None:
    canvas.panel(chip, NAVY, 12)
    canvas.disc(chip.x + 14, chip.centery, 5.5, colour if on else None, colour, 1.5)
    canvas.text(layer, chip.x + 25, chip.centery, 12, TEXT if on else MUTED, width=162)


def _stamps(canvas: Canvas, heat: Heat, colour: Colour) -> list[tuple[Surface, Point]]:
    """For each cell, its shade and the pixel at which that goes."""
    sizes = [abs(value) for value in heat.cells.values() if abs(value) < inf]
    peak = max(sizes, default=0) or 1
    # Shades run from the lowest value, not from 0, or a gentle slope would be one flat colour.
    floor = low if (low := min(heat.cells.values(), default=0)) < peak and low > 0 else 0
    size = min(max(heat.size * canvas.scale, 1), 400)
    corners = [
        ((x + 0.5) * size, (y + 0.6) * size)
        for x, y in (HEX_CORNERS if heat.shape == "hex" else SQUARE_CORNERS)
    ]
    stamps: dict[int, Surface] = {}
    cells: list[tuple[Surface, Point]] = []
    for centre, value in heat.cells.items():
        shade = round(6 * (value - floor) / (peak - floor)) if abs(value) <= peak else 0
        if shade and _sane(centre):
            if shade not in stamps:
                stamps[shade] = Surface((size + 1, size * 1.2 + 1), pygame.SRCALPHA)
                hue = colour if shade > 0 or colour in TERM_COLOURS else PLAYER
                pygame.draw.polygon(stamps[shade], f"{hue}{abs(shade) * HEAT_OPACITY_STEP:02x}", corners)
                if shade < 0:  # a minus sign, so that colour alone does not tell a penalty
                    stamps[shade].fill(f"{TEXT}b0", (size * 0.35, size * 0.6 - 1, max(size * 0.3, 2), 2))
            x, y = canvas.at(*centre)
            cells.append((stamps[shade], (round(x - size / 2), round(y - size * 0.6))))
    return cells


def _sane(*points: Point) -> bool:
    """A user's brain can mark anything at all, NaN included."""
    return all(abs(x) < FARTHEST and abs(y) < FARTHEST for x, y in points)


def _draw_mark(world: Canvas, mark: Mark, colour: Colour) -> Point | None:
    """Returns the place for its label, or None if it cannot be drawn."""
    unit = world.ink / world.scale
    match mark:
        case Ring(centre=(x, y)) if _sane(mark.centre) and 0 < mark.radius * world.scale < 900 * world.ink:
            if mark.radius * world.scale < 160 * world.ink:
                world.disc(x, y, mark.radius + unit, faded(colour, 0.13), faded(NAVY, 0.6), 4 * unit)
                world.disc(x, y, mark.radius, None, colour, 2 * unit)
            else:
                pygame.draw.circle(
                    world.surface, colour, world.at(x, y), mark.radius * world.scale, round(2 * world.ink)
                )
            return x, y - mark.radius - 12 * unit
        case Box(corner=(left, top), opposite=(right, bottom)) if _sane(mark.corner, mark.opposite):
            box = FRect(min(left, right), min(top, bottom), abs(right - left), abs(bottom - top))
            world.fill(box, faded(colour, 0.13))
            outline = [box.topleft, box.topright, box.bottomright, box.bottomleft, box.topleft]
            world.line(outline, NAVY, 2 * unit)
            world.line(outline, colour, 2 * unit, dash=6 * unit)
            return box.right - 50 * unit, box.bottom - 16 * unit
        case Line() if len(mark.points) > 1 and _sane(*mark.points):
            world.marker(mark.points, colour, arrow=mark.arrow)
            return mark.points[-1][0], mark.points[-1][1] - 18 * unit
    return None


def _draw_brackets(world: Canvas, creature: Creature) -> None:
    """Round the creature that is being explained."""
    (x, y), size = creature.at, creature.radius
    for dx, dy in ((-size, -size), (size, -size), (size, size), (-size, size)):
        world.marker([(x + dx / 2, y + dy), (x + dx, y + dy), (x + dx, y + dy / 2)], TEXT)


def _draw_options(world: Canvas, ranked: dict[int, Option], labels: list[Point]) -> None:
    unit, options = world.ink / world.scale, list(ranked.values())
    visible = world.visible
    spots = [spot for option in options for spot in (option.at, option.origin) if spot and _sane(spot)]
    taken = [FRect(x - 12 * unit, y - 12 * unit, 24 * unit, 24 * unit) for x, y in (*spots, *labels)]
    for option in reversed(options):
        if option.origin and option.at and option.origin != option.at and _sane(option.at, option.origin):
            best = option is options[0]
            world.marker((option.origin, option.at), ACCENT if best else MUTED, 4 if best else 2, arrow=True)
    tags = {}
    for rank, option in ranked.items():
        if option.at is None or not _sane(option.at):
            continue
        best, (x, y) = option is options[0], option.at
        if best:
            world.disc(x, y, 25 * unit, None, NAVY, 4.5 * unit)
            world.disc(x, y, 24 * unit, None, ACCENT, 2.5 * unit)
        reach = (1.25 if best else 1) * unit
        places = (_tag_rect(x + dx * reach, y + dy * reach, unit).clamp(visible) for dx, dy in TAG_PLACES)
        tag = next((place for place in places if place.collidelist(taken) < 0), None)
        tag = tag or _tag_rect(x, y + TAG_PLACES[0][1] * reach, unit)
        taken.append(tag)
        tags[rank] = tag
        _draw_stalk(world, tag.center, option.at, ACCENT if best else TEXT)
    for rank, tag in tags.items():  # last, so that no stalk runs through one
        fill, ink = (ACCENT, NAVY) if ranked[rank] is options[0] else (NAVY, TEXT)
        world.tag(f"{ordinal(rank + 1)}: {figure(ranked[rank].score)}", *tag.center, fill, ink)


def _draw_stalk(world: Canvas, tag: Point, option: Point, colour: Colour) -> None:
    """Where options crowd, a tag can lie nearer to another than to its own."""
    unit = world.ink / world.scale
    end = pygame.Vector2(option).move_towards(tag, 25 * unit)  # which leaves the option itself in view
    world.marker((tag, (end.x, end.y)), colour, 1.5)
    world.disc(end.x, end.y, 3 * unit, colour, NAVY, unit)


def _tag_rect(x: float, y: float, unit: float) -> FRect:
    return FRect(x - 34 * unit, y - 12 * unit, 68 * unit, 24 * unit)
