"""Marks over the map: a person's cursor, the orders on offer, and the ghost of an earlier run."""

from math import sin
from typing import NamedTuple

from pygame import FRect

from common.sim.point import Point
from common.ui.draw.canvas import Canvas
from common.ui.draw.clock import between
from common.ui.draw.theme import ACCENT, DANGER, GOOD, MUTED, NAVY, SEATS, TEAL, TEXT, Colour
from galactic_conquest import combat, routes
from galactic_conquest.commands import Action, Attack, Expand, Move
from galactic_conquest.galaxy import Hex
from galactic_conquest.position import HIDDEN, NOBODY, Position
from galactic_conquest.refusals import price
from galactic_conquest.state import State
from galactic_conquest.ui.board import LABEL_RISE, badge_at
from galactic_conquest.ui.pilot import Pilot
from galactic_conquest.ui.stamps import ART, brackets, draw_emblem, draw_strength, hexagon, stamp

PICKED = hexagon("#ffffff", 0.1, "#ffffff", 3)
IN_RANGE = hexagon("#ffffff", 0.08, NAVY, 3.6, 0.82) + hexagon("none", 0, TEAL, 1.8, 0.82)


class Label(NamedTuple):
    words: str
    colour: Colour
    is_price: bool = False


def draw_pilot(world: Canvas, pilot: Pilot, state: State, colour: Colour) -> None:
    view, choices = pilot.view(state), pilot.choices(state)
    centre = view.galaxy.centre
    labels = {here: _label(view, pilot.seat, action) for here, action in choices.items()}
    for here, action in choices.items():
        ink = labels[here].colour
        if not isinstance(action, Expand):  # these are dashed already
            stamp(
                world,
                IN_RANGE if isinstance(action, Move) else hexagon(ink, 0.14, ink, 2, 0.86),
                centre(here),
            )
    if pilot.picked is not None:
        stamp(world, PICKED, centre(pilot.picked))
    pending = [*state.queued[pilot.seat], *([pilot.waiting] if pilot.waiting else [])]
    for order in (choices.get(pilot.cursor), *pending):
        if isinstance(order, Attack | Move) and view.owner[order.source] == pilot.seat:
            _draw_arrow(world, view, order)
    stamp(world, brackets(colour), centre(pilot.cursor))
    if isinstance(claim := pilot.plan(view, pilot.cursor), Expand) and not pilot.fault(claim, state):
        labels[pilot.cursor] = _label(view, pilot.seat, claim)
    labels |= {action.target: Label("Next", TEAL) for action in pending}
    if pilot.threat is not None:
        labels.setdefault(pilot.threat, Label("Threat", DANGER))
        labels.setdefault(view.galaxy.hqs[pilot.seat], Label("Danger", DANGER))
    for here, label in labels.items():
        _draw_label(world, label, centre(here))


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


def draw_fleets_again(world: Canvas, seen: Position) -> None:
    """The larger fleets' numbers, over a heat map that would tint them."""
    for here, fleet in enumerate(seen.strength):
        if fleet > 1:
            draw_strength(world, seen.owner[here], badge_at(seen.galaxy.centre(here)), fleet)


def differences(earlier: Position, now: Position) -> list[Hex]:
    """The hexes that the audience can see in both runs, and that had another owner in the earlier one."""
    pairs = enumerate(zip(earlier.owner, now.owner, strict=True))
    return [here for here, pair in pairs if pair[0] != pair[1] and HIDDEN not in pair]


def draw_ghost(world: Canvas, earlier: Position, now: Position) -> None:
    for here in differences(earlier, now):
        seat, (x, y) = earlier.owner[here], now.galaxy.centre(here)
        colour = MUTED if seat == NOBODY else SEATS[seat]
        stamp(world, hexagon(colour, 0.1, colour, 1.6, 0.72, "5 4"), (x, y))
        if seat != NOBODY:
            draw_emblem(world, seat, (x - 19, y - 8), 13, 0.7)
