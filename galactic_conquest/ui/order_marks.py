"""Marks over the map: a person's cursor, the orders on offer, and the tutorial's pointer."""

from math import sin
from typing import NamedTuple

from pygame import FRect

from common.sim.point import Point
from common.ui.draw.canvas import Canvas
from common.ui.draw.clock import between
from common.ui.draw.theme import ACCENT, DANGER, GOOD, MUTED, NAVY, TEAL, TEXT, Colour
from galactic_conquest import combat, routes
from galactic_conquest.ai.logistics import cut_by, guarded_by
from galactic_conquest.commands import Action, Attack, Expand, Fortify, Move
from galactic_conquest.position import Position
from galactic_conquest.refusals import price
from galactic_conquest.state import State
from galactic_conquest.ui.controls import Controls
from galactic_conquest.ui.scenery.board import LABEL_RISE
from galactic_conquest.ui.scenery.shapes import (
    ART,
    brackets,
    draw_shapes,
    hexagon,
    in_colours,
)

PICKED = hexagon("#ffffff", 0.1, "#ffffff", 3)
IN_RANGE = hexagon("#ffffff", 0.08, NAVY, 3.6, 0.82) + hexagon("none", 0, TEAL, 1.8, 0.82)
WOULD_GUARD = hexagon(TEXT, 0.16, TEXT, 1.6, 0.74)
WALLS_HEIGHT = 21
"""A label on an HQ stands this much higher, clear of the plate that shows its walls."""


class Label(NamedTuple):
    words: str
    colour: Colour
    is_price: bool = False


def draw_cursor(world: Canvas, controls: Controls, state: State, colour: Colour) -> None:
    view, choices = controls.view(state), controls.choices(state)
    centre = view.galaxy.centre
    labels = {here: _label(view, controls.seat, action) for here, action in choices.items()}
    for here, action in choices.items():
        ink = labels[here].colour
        if not isinstance(action, Expand):  # these are dashed already
            draw_shapes(
                world,
                IN_RANGE if isinstance(action, Move) else hexagon(ink, 0.14, ink, 2, 0.86),
                centre(here),
            )
    if controls.picked is not None:
        draw_shapes(world, PICKED, centre(controls.picked))
    pending = [*state.queued[controls.seat], *([controls.waiting] if controls.waiting else [])]
    for order in (choices.get(controls.cursor), *pending):
        if isinstance(order, Attack | Move) and view.owner[order.source] == controls.seat:
            _draw_arrow(world, view, order)
    if aimed := choices.get(controls.cursor):
        _draw_preview(world, view, controls.seat, aimed)
    draw_shapes(world, brackets(colour), centre(controls.cursor))
    if isinstance(claim := controls.plan(view, controls.cursor), Expand) and not controls.fault(claim, state):
        labels[controls.cursor] = _label(view, controls.seat, claim)
    labels |= {action.target: Label("Next", TEAL) for action in pending}
    if controls.threat is not None:
        labels.setdefault(controls.threat, Label("Threat", DANGER))
        labels.setdefault(view.galaxy.hqs[controls.seat], Label("Danger", DANGER))
    for here, label in labels.items():
        x, y = centre(here)
        over_the_walls = WALLS_HEIGHT * world.ink / world.scale * (here in view.galaxy.hqs)
        _draw_label(world, label, (x, y - over_the_walls))


def _draw_preview(world: Canvas, view: Position, seat: int, action: Action) -> None:
    """What a starbase would guard; what an attack would cut off, and where the loser would go."""
    centre = view.galaxy.centre
    if isinstance(action, Fortify):
        for here in guarded_by(view, action.target):
            draw_shapes(world, WOULD_GUARD, centre(here))
        in_colours(world, "starbase", seat, centre(action.target), 50, opacity=0.6)
    if isinstance(action, Attack) and combat.odds(view, seat, action):
        for here in cut_by(view, action.target):
            world.sprite(ART + "cut_off", *centre(here), 24, opacity=0.85)
        if escape := combat.retreat(view, action):
            start, end = centre(action.target), centre(escape[0])
            world.marker([_toward(start, end), _toward(end, start)], MUTED, 2.5, arrow=True)


def _label(view: Position, seat: int, action: Action) -> Label:
    """An attack's odds, or the price of anything that has one."""
    if isinstance(action, Attack):
        odds = combat.odds(view, seat, action)
        return Label(f"{odds:.0%}", GOOD if odds > 0.8 else ACCENT if odds >= 0.5 else DANGER)
    return (
        Label("", TEAL)
        if isinstance(action, Move)
        else Label(str(price(view, action)), ACCENT, is_price=True)
    )


def _draw_label(world: Canvas, label: Label, centre: Point) -> None:
    """It covers the hex's name, and leaves its fleet in view."""
    x, y, size = centre[0], centre[1] - LABEL_RISE, 14 if world.scale > world.ink else 12
    if not label.is_price:
        world.tag(label.words, x, y, label.colour, NAVY, size)
        return
    unit = world.ink / world.scale
    pill = FRect(0, 0, world.measure(label.words, size, "bold") + 27 * unit, (size + 9) * unit).move_to(
        center=(x, y)
    )
    world.panel(pill, NAVY, pill.h / 2, label.colour, 1.2 * unit)
    world.sprite(ART + "energy", pill.x + 11 * unit, y, 16 * unit)
    world.text(label.words, pill.x + 19 * unit, y, size, label.colour, "bold")


def _draw_arrow(world: Canvas, view: Position, action: Attack | Move) -> None:
    """It stops short at both ends, clear of the labels."""
    moves = isinstance(action, Move)
    path = routes.route(view, action.source, action.target) if moves else (action.source, action.target)
    points = [view.galaxy.centre(here) for here in path]
    if points:
        points[0], points[-1] = _toward(points[0], points[1]), _toward(points[-1], points[-2])
        world.marker(points, TEAL if moves else TEXT, 4, arrow=True)


def _toward(start: Point, end: Point) -> Point:
    return between(start[0], end[0], 0.28), between(start[1], end[1], 0.28)


def draw_pointer(world: Canvas, at: Point, seconds: float) -> None:
    """A ring that beats round a hex, to draw the eye."""
    world.disc(*at, 36 + round(3 * sin(seconds * 6)), None, ACCENT, 3)
