"""Marks over the map: a person's cursor, the orders on offer, and the ghost of an earlier run."""

from collections.abc import Sequence
from math import atan2, cos, sin

from common.sim.why import Point
from common.ui.canvas import Canvas
from common.ui.theme import ACCENT, DANGER, GOOD, MUTED, NAVY, SEATS, TEAL, TEXT, Colour
from galactic_conquest import combat, routes
from galactic_conquest.commands import Action, Attack, Move, Reinforce
from galactic_conquest.galaxy import Hex
from galactic_conquest.position import HIDDEN, NOBODY, Position
from galactic_conquest.refusals import price
from galactic_conquest.state import State
from galactic_conquest.ui.board import LABEL_RISE
from galactic_conquest.ui.pilot import Pilot
from galactic_conquest.ui.stamps import brackets, draw_emblem, hexagon, stamp

PICKED = hexagon("#ffffff", 0.1, "#ffffff", 3)
IN_RANGE = hexagon(TEAL, 0.16, TEAL, 1.3, 0.82)


def draw_pilot(world: Canvas, pilot: Pilot, state: State, colour: Colour) -> None:
    view, choices = pilot.view(state), pilot.choices(state)
    centre = view.galaxy.centre
    labels = {here: label(view, pilot.seat, action) for here, action in choices.items()}
    for here, (words, ink) in labels.items():
        stamp(world, hexagon(ink, 0.14, ink, 2, 0.86) if words else IN_RANGE, centre(here))
    if pilot.picked is not None:
        stamp(world, PICKED, centre(pilot.picked))
    for action in (choices.get(pilot.cursor), *state.queued[pilot.seat]):
        if isinstance(action, Move):
            _draw_arrow(world, [centre(h) for h in routes.route(view, action.source, action.target)], TEAL)
        elif isinstance(action, Attack):
            _draw_arrow(world, [centre(action.source), centre(action.target)], TEXT)
    stamp(world, brackets(colour), centre(pilot.cursor))
    labels |= {action.target: ("Sent", MUTED) for action in state.queued[pilot.seat]}
    for here, (words, ink) in labels.items():
        x, y = centre(here)
        world.tag(words, x, y - LABEL_RISE, ink, NAVY, 13 if world.scale > world.ink else 12)


def label(view: Position, seat: int, action: Action) -> tuple[str, Colour]:
    """An attack's odds, or the price of anything that has one."""
    if isinstance(action, Attack):
        odds = combat.odds(view, seat, action)
        return f"{odds:.0%}", GOOD if odds > 0.8 else ACCENT if odds >= 0.5 else DANGER
    if isinstance(action, Move):
        return "", TEAL
    return f"⚡{price(view, action)}", ACCENT if isinstance(action, Reinforce) else TEXT


def _draw_arrow(world: Canvas, points: Sequence[Point], colour: Colour) -> None:
    if len(points) < 2:
        return
    (from_x, from_y), (x, y) = points[-2:]
    heading = atan2(y - from_y, x - from_x)

    def back(length: float, turn: float = 0) -> Point:
        return x - length * cos(heading + turn), y - length * sin(heading + turn)

    for ink, grow in ((NAVY, 1.5), (colour, 0)):
        world.line([*points[:-1], back(20)], ink, 3 + 2 * grow)
        world.polygon(
            [back(9 - 2 * grow), back(23 + grow, 0.3 + grow / 20), back(23 + grow, -0.3 - grow / 20)], ink
        )


def draw_pointer(world: Canvas, at: Point, seconds: float) -> None:
    """A ring that beats round a hex, to draw the eye."""
    world.disc(*at, 36 + round(3 * sin(seconds * 6)), None, ACCENT, 3)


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
