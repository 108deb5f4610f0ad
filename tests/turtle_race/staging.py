"""Tiny hand-made races."""

from common.sim.config.setups import make_setup
from common.sim.match import Match
from common.sim.player import HUMAN, Player
from tests.support import advance
from turtle_race import GAME
from turtle_race.state import Fork, Gull, Head, Patch, Route, Thing
from turtle_race.tracks.layout import GAP_LENGTH, SIDES
from turtle_race.tracks.shape import STRETCH

START = 2000.0
PERSON = Player(HUMAN)
HABITS = {
    "reaction": 8,
    "reaction_jitter": 12,
    "sight": 180.0,
    "error": 0.0,
    "error_scale": 0.4,
    "jump_chance": 1.0,
    "jump_margin": 35.0,
}
JUDGEMENT = {
    "risk_weight": 1.2,
    "gull_radius": 60.0,
    "gull_berth": 48.0,
    "nearness": 100.0,
    "across_cost": 0.8,
    "ahead_cost": 0.3,
    "egg_value": 50.0,
    "gold_value": 60.0,
    "berry_value": 20.0,
    "low_berry_value": 120.0,
    "starving_bonus": 80.0,
    "road_bonus": 30.0,
    "mud_penalty": 20.0,
    "loyalty": 10.0,
    "horizon": 400.0,
    "noise": 0.0,
    "low_energy": 40.0,
    "starving": 30.0,
    "sprint_energy": 60.0,
    "defensive_lives": 1,
    "defensive_band": 30.0,
    "aggressive_lead": 10,
}
CRAFT = {
    "crate_value": 70.0,
    "ramp_value": 100.0,
    "draft_bonus": 10.0,
    "look_ahead": 70.0,
    "edge_margin": 15.0,
    "hazard_berth": 50.0,
    "shove_range": 0.0,
    "patience": 40.0,
    "item_value": 100.0,
    "item_range": 600.0,
    "upstream": 1.0,
    "jumps_gaps": True,
    "foresight": 1.0,
    "route_weight": 1.0,
    "rock_cost": 15.0,
    "crossing_cost": 0.1,
    "hunter_berth": 60.0,
    "tide_weight": 1.0,
    "skid_weight": 1.0,
    "remembers": True,
    "vent_berth": 52.0,
}
GROUNDS = ("mud", "road", "ice", "left current", "right current", "causeway")


def racer(**values):
    """With pinned values, so that editing ai.toml breaks no test that uses it."""
    return Player("racer", "hard", HABITS | JUDGEMENT | CRAFT | values)


def nearest(**values):
    return Player("nearest", "hard", HABITS | {"nearness": 90.0} | values)


def race(*players, seed=1, level=1, record=False, **rules):
    return Match(GAME, make_setup(GAME, seed, len(players), level, rules), players, record=record)


def staged(*things, first=PERSON, at=200.0, rival_at=15.0, seed=1, **rules):
    """Two turtles on bare sand. Each thing is (kind, x, how far ahead); ground lies right of x."""
    match = race(first, PERSON, seed=seed, **rules)
    state = match.state
    state.lanes, state.forks = {}, []
    for turtle, x in zip(state.turtles, (at, rival_at), strict=True):
        turtle.x, turtle.y, turtle.order, turtle.velocity = x, START, Head(x), (0.0, -state.options.speed)
    placed = sorted(
        ((kind, float(x), START - ahead) for kind, x, ahead in things), key=lambda thing: thing[2]
    )
    state.gulls = [Gull(x, y) for kind, x, y in placed if kind == "gull"]
    state.things = [
        Thing(n, *thing) for n, thing in enumerate(placed) if thing[0] not in ("gull", "gap", *GROUNDS)
    ]
    state.ground = [
        tuple(
            Patch(kind, x, 400.0, number * STRETCH, min(y, (number + 1) * STRETCH))
            for kind, x, y in placed
            if kind in GROUNDS and y > number * STRETCH
        )
        for number in range(len(state.ground))
    ]
    for kind, _, y in placed:
        if kind == "gap":
            state.ground[int(y / STRETCH)] = (Patch("gap", 0.0, 400.0, y - GAP_LENGTH, y),)
    match.seats[0].watched = True
    return match, state.turtles[0]


def kinds(match, ticks):
    return [event.kind for event in advance(match, ticks)]


def add_fork(match, ahead, left, right, rocks=(0, 0)):
    """Its signpost's word for two stretches of each route. No island is laid."""
    routes = [
        Route(lane, tuple((surface, STRETCH) for surface in ground), rows)
        for lane, ground, rows in zip(SIDES, (left, right), rocks, strict=True)
    ]
    match.state.forks = [Fork(START - ahead - 2 * STRETCH, START - ahead, tuple(routes))]
