"""Tiny hand-made races."""

from common.sim.config.setups import make_setup
from common.sim.match import Match
from common.sim.player import HUMAN, Player
from tests.support import advance
from turtle_race import GAME
from turtle_race.state import Gull, Head, Patch, Thing
from turtle_race.tracks import STRETCH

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


def racer(**values):
    """With pinned values, so that editing ai.toml breaks no test that uses it."""
    return Player("racer", "hard", HABITS | JUDGEMENT | values)


def nearest(**values):
    return Player("nearest", "hard", HABITS | {"nearness": 90.0} | values)


def race(*players, seed=1, level=1, **rules):
    return Match(GAME, make_setup(GAME, seed, len(players), level, rules), players)


def staged(*things, first=PERSON, at=200.0, rival_at=15.0, seed=1, **rules):
    """Two turtles on bare sand. Each thing is (kind, x, how far ahead); mud and road lie right of x."""
    match = race(first, PERSON, seed=seed, **rules)
    state = match.state
    for turtle, x in zip(state.turtles, (at, rival_at), strict=True):
        turtle.x, turtle.y, turtle.order, turtle.velocity = x, START, Head(x), (0.0, -state.options.speed)
    placed = sorted(
        ((kind, float(x), START - ahead) for kind, x, ahead in things), key=lambda thing: thing[2]
    )
    state.gulls = [Gull(x, y) for kind, x, y in placed if kind == "gull"]
    state.things = [
        Thing(n, *thing) for n, thing in enumerate(placed) if thing[0] not in ("gull", "mud", "road")
    ]
    state.ground = [
        tuple(
            Patch(kind, x, 400.0, number * STRETCH, min(y, (number + 1) * STRETCH))
            for kind, x, y in placed
            if kind in ("mud", "road") and y > number * STRETCH
        )
        for number in range(len(state.ground))
    ]
    match.seats[0].watched = True
    return match, state.turtles[0]


def kinds(match, ticks):
    return [event.kind for event in advance(match, ticks)]
