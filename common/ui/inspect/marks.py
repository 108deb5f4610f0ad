"""The X-ray on the field: a decision's marks and options, and a legend that switches their layers."""

from functools import partial
from typing import Any

import pygame
from pygame import FRect, Surface

from common.sim.explain.verdict import figure
from common.sim.explain.words import ordinal
from common.sim.point import Point
from common.sim.why import Box, Heat, Line, Mark, Ring, Why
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
from common.ui.inspect.heat import shaded_cells
from common.ui.inspect.labels import Labels
from common.ui.inspect.xray import XRay
from common.ui.scene import Creature, Label, Scene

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
Arrows = dict[tuple[Point, Point], bool]
"""From an option's origin to its place, and whether that option is the best."""


class FieldMarks:
    def __init__(self, xray: XRay) -> None:
        self._xray, self.hidden = xray, xray.session.panels.hidden_layers
        self.colours: dict[str, Colour] = {}
        """Every layer seen so far, so that the legend holds still."""
        self._brain = ""
        self._heat: list[tuple[Surface, Point]] = []
        self._heat_key: object = None
        self._why: Why | None = None
        self._marks: list[Mark] = []
        self._options: tuple[list[Label], Arrows] = [], {}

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
        if why is not self._why:  # a decision stays on show for many frames
            self._why = why
            self._marks = list(filter(_can_be_drawn, why.marks[:MOST_MARKS])) if why else []
            self._options = _options_on_field(why) if why else ([], {})
        marks = [mark for mark in self._marks if self.shows(mark.layer)]
        if heats := [mark for mark in marks if isinstance(mark, Heat)]:
            self._draw_heat(world, heats)
        own: list[Label] = []
        for mark in marks:
            if (
                not isinstance(mark, Heat)
                and (spot := _draw_mark(world, mark, self.colours[mark.layer]))
                and mark.label
            ):
                own.append(Label(mark.label, spot, size=13))
        tags, spots = self._draw_options(world)
        scenes = None if seat.player.is_human else scene.draw_xray(world, state, seat.index, self.shows)
        if creature:
            _draw_brackets(world, creature)
        if not (scenes or own or tags):
            return
        labels = Labels(world, scene.busy_spots(world))
        for label in (*(scenes or ()), *own):
            labels.add(label)
        labels.keep_off(spots)
        for tag in tags:
            best = tag.fill == ACCENT
            if place := labels.add_around(tag, 1.25 if best else 1):  # which clears the best one's ring
                _draw_stalk(world, place, tag.at, ACCENT if best else TEXT)
        labels.draw()  # last, so that no line or ring runs through one

    def _draw_options(self, world: Canvas) -> tuple[list[Label], list[Point]]:
        """Returns their tags, and the points that those must leave in view."""
        tags, arrows = self._options
        if not (tags and self.shows(OPTIONS)):
            return [], []
        for ends, best in reversed(arrows.items()):
            world.marker(ends, ACCENT if best else MUTED, 4 if best else 2, arrow=True)
        if tags[0].fill == ACCENT:
            unit = world.ink / world.scale
            world.disc(*tags[0].at, 25 * unit, None, NAVY, 4.5 * unit)
            world.disc(*tags[0].at, 24 * unit, None, ACCENT, 2.5 * unit)
        return tags, [tag.at for tag in tags] + [origin for origin, _ in arrows]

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
    stamps: list[tuple[Surface, Point]] = []
    for centre, picture in shaded_cells(heat, colour, canvas):
        if _sane(centre):
            x, y = canvas.at(*centre)
            stamps.append(
                (picture, (round(x - (picture.width - 1) / 2), round(y - (picture.height - 1) / 2)))
            )
    return stamps


def _sane(*points: Point) -> bool:
    """A user's brain can mark anything at all, NaN included."""
    return all(abs(x) < FARTHEST and abs(y) < FARTHEST for x, y in points)


def _can_be_drawn(mark: Mark) -> bool:
    match mark:
        case Ring():
            return _sane(mark.centre)
        case Box():
            return _sane(mark.corner, mark.opposite)
        case Line():
            return len(mark.points) > 1 and _sane(*mark.points)
    return True


def _draw_mark(world: Canvas, mark: Mark, colour: Colour) -> Point | None:
    """Returns the place for its label, or None if it cannot be drawn."""
    unit = world.ink / world.scale
    match mark:
        case Ring(centre=(x, y)) if 0 < mark.radius * world.scale < 900 * world.ink:
            if mark.radius * world.scale < 160 * world.ink:
                world.disc(x, y, mark.radius + unit, faded(colour, 0.13), faded(NAVY, 0.6), 4 * unit)
                world.disc(x, y, mark.radius, None, colour, 2 * unit)
            else:
                pygame.draw.circle(
                    world.surface, colour, world.at(x, y), mark.radius * world.scale, round(2 * world.ink)
                )
            return x, y - mark.radius - 12 * unit
        case Box(corner=(left, top), opposite=(right, bottom)):
            box = FRect(min(left, right), min(top, bottom), abs(right - left), abs(bottom - top))
            world.fill(box, faded(colour, 0.13))
            outline = [box.topleft, box.topright, box.bottomright, box.bottomleft, box.topleft]
            casing = world.pixels(box.inflate(2 * unit, 2 * unit))
            pygame.draw.rect(world.surface, NAVY, casing, max(round(2 * world.ink), 1))
            world.line(outline, colour, 2 * unit, dash=6 * unit)
            return box.right - 50 * unit, box.bottom - 16 * unit
        case Line():
            world.marker(mark.points, colour, arrow=mark.arrow)
            return mark.points[-1][0], mark.points[-1][1] - 18 * unit
    return None


def _draw_brackets(world: Canvas, creature: Creature) -> None:
    """Round the creature that is being explained."""
    (x, y), size = creature.at, creature.radius
    for dx, dy in ((-size, -size), (size, -size), (size, size), (-size, size)):
        world.marker([(x + dx / 2, y + dy), (x + dx, y + dy), (x + dx, y + dy / 2)], TEXT)


def _options_on_field(why: Why) -> tuple[list[Label], Arrows]:
    tags: list[Label] = []
    arrows: Arrows = {}
    for rank, option in listed(why).items():
        if option.at and _sane(option.at):
            fill, colour = (NAVY, TEXT) if rank else (ACCENT, NAVY)
            tags.append(Label(f"{ordinal(rank + 1)}: {figure(option.score)}", option.at, fill, colour, 13))
            if option.origin and option.origin != option.at and _sane(option.origin):
                arrows.setdefault((option.origin, option.at), rank == 0)
    return tags, arrows


def _draw_stalk(world: Canvas, tag: Point, option: Point, colour: Colour) -> None:
    """Where options crowd, a tag can lie nearer to another than to its own."""
    unit = world.ink / world.scale
    end = pygame.Vector2(option).move_towards(tag, 25 * unit)  # which leaves the option itself in view
    world.marker((tag, (end.x, end.y)), colour, 1.5)
    world.disc(end.x, end.y, 3 * unit, colour, NAVY, unit)
