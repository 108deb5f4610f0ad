"""Which side of a fork to take. The first few steps can mislead, so it scores the whole of each route."""

from common.ai.scoring import choose
from common.ai.steering import clamp
from common.sim.why import Why
from turtle_race.ai.craft_params import CraftParams
from turtle_race.movement import GRIP, with_the_tide
from turtle_race.state import MIDDLE, Fork, Lane, Route
from turtle_race.view import View

STEP = 40.0
"""It walks a route in its head this many px at a time."""


def choose_lane(view: View, params: CraftParams, why: Why | None) -> Lane:
    """The edges of the part of the track that I mean to run on."""
    fork = view.fork
    if fork is None:
        return view.lane(view.y - params.look_ahead)
    left_route, right_route = fork.routes
    my_route = left_route if view.x < MIDDLE else right_route
    too_late_to_cross = abs(view.x - MIDDLE) >= view.leeway(fork.bottom)
    if too_late_to_cross:
        return my_route.lane

    scores = Why(view.tick) if why else None  # a record of its own, so that the pickups' bars stay
    best = choose(fork.routes, lambda route: terms(view, fork, route, params), why=scores, label=side_of)
    assert best
    if why and scores:
        why.say(f"I take the {side_of(best)}: {scores.because}.")
        for option in scores.options:
            parts = [f"{name} {points:.0f}" for name, points in option.terms.items() if round(points)]
            why.note(option.label.capitalize(), ", ".join(parts) or "0")
        why.box("Route", (best.lane[0], fork.top), (best.lane[1], fork.bottom), label="my route")

    # The track may still be bending on the way to the fork, and I stay off its grass.
    left, right = view.lane(view.y - params.look_ahead)
    route_left, route_right = best.lane
    shared_left = max(left, route_left)
    shared_right = min(right, route_right)
    has_room = shared_right - shared_left > 2 * params.edge_margin
    return (shared_left, shared_right) if has_room else (left, right)


def side_of(route: Route) -> str:
    return "left route" if route.lane[0] < MIDDLE else "right route"


def terms(view: View, fork: Fork, route: Route, params: CraftParams) -> dict[str, float]:
    """All are costs, and a point is about a tick."""
    dry_ticks = 0.0
    for surface, length in route.ground:
        dry_ticks += length / (view.sand_speed * GRIP[surface])
    tide_ticks = ticks_with_tide(view, fork, route) - dry_ticks
    nearest_x = clamp(view.x, *route.lane)
    return {
        "time": -params.route_weight * dry_ticks,
        "tide": -params.tide_weight * tide_ticks,
        "rocks": -params.rock_cost * route.rocks,
        "crossing": -params.crossing_cost * abs(nearest_x - view.x),
    }


def ticks_with_tide(view: View, fork: Fork, route: Route) -> float:
    """Runs the route in my head. A flooded causeway may still be quicker, if the tide is about to go out."""
    arrival = view.tick + view.ticks_to(fork.bottom)
    tick = arrival
    for surface, length in route.ground:
        for _ in range(round(length / STEP)):
            ground = with_the_tide(surface, tick)
            tick += STEP / (view.sand_speed * GRIP[ground])
    return tick - arrival
