"""The rules of Turtle Race: the start, the commands, the order of a tick, and who wins."""

from collections.abc import Sequence
from itertools import combinations
from math import isfinite
from typing import Any

from common.ai.steering import clamp
from common.sim.dice import Dice
from common.sim.game import TICKS_PER_SECOND, Event, Outcome, Setup
from turtle_race.contact import Y, fly_gulls, touch
from turtle_race.movement import LEFT, NUDGE_RADIUS, RIGHT, coast, nudge, run, take_off
from turtle_race.state import (
    BRAKE,
    MIDDLE,
    SPRINT,
    Command,
    Head,
    RaceOptions,
    State,
    Tally,
    Turtle,
    TurtleLimits,
)
from turtle_race.tracks import lay_out

LANE = 80.0
PLACE_BONUS = (15, 5, 2, 0)
RUN_OUT = (130.0, 98.0, 66.0, 34.0)
"""How far past the line each place comes to rest."""
CLOSING_TICKS = 70


def start(setup: Setup[RaceOptions]) -> State:
    layout = lay_out(setup.seed, setup.level, setup.options)
    lanes = [MIDDLE + LANE * (lane - (setup.seats - 1) / 2) for lane in range(setup.seats)]
    turtles = [
        Turtle(seat, x, layout.length, setup.options.lives, Head(x), Tally())
        for seat, x in enumerate(Dice.stream(setup.seed, "lanes").shuffled(lanes))
    ]
    return State(
        setup.options, setup.level, layout.length, layout.ground, layout.things, layout.gulls, turtles
    )


def limit(state: State, seat: int, limits: TurtleLimits) -> None:
    state.turtles[seat].sight = limits.sight


def may_act(state: State, seat: int) -> bool:
    return not state.turtles[seat].place


def obey(state: State, seat: int, command: Command) -> Sequence[Event]:
    turtle = state.turtles[seat]
    if turtle.place:
        return ()
    if isinstance(command, Head):
        if isfinite(command.x) and isfinite(command.pace):
            turtle.order = Head(clamp(command.x, LEFT, RIGHT), clamp(command.pace, BRAKE, SPRINT))
            turtle.jump_over = None
    elif command.over is None:
        return [take_off(turtle, state.tick)] if state.tick >= turtle.next_jump else ()
    elif isfinite(command.over):
        turtle.jump_over = command.over
    return ()


def step(state: State) -> Sequence[Event]:
    state.tick += 1
    events: list[Event] = []
    racing = []
    lead, lead_speed = state.length, 0.0
    for turtle in state.turtles:
        if not turtle.place:
            racing.append(turtle)
            if turtle.y < lead:
                lead, lead_speed = turtle.y, -turtle.velocity[1]
        elif turtle.lives:
            coast(turtle, -RUN_OUT[turtle.place - 1])
    for one, other in combinations(racing, 2):
        if -NUDGE_RADIUS < one.x - other.x < NUDGE_RADIUS:
            nudge(one, other, events)
    for turtle in racing:
        run(state, turtle, lead, lead_speed, events)
    fly_gulls(state, racing, lead, lead_speed, events)
    done = []
    for turtle in racing:
        touch(state, turtle, events)
        if turtle.y <= 0 or not turtle.lives:
            done.append(turtle)
    if done:
        _give_places(state, done, events)
    return events


def _give_places(state: State, done: list[Turtle], events: list[Event]) -> None:
    for turtle in sorted(done, key=Y):
        taken = [other.place for other in state.turtles]
        free = [place for place in range(1, len(taken) + 1) if place not in taken]
        turtle.place, turtle.stopped_at = free[0] if turtle.lives else free[-1], state.tick
        turtle.safe, turtle.jump_over = 0, None
        events.append(
            Event("finish" if turtle.lives else "out", turtle.seat, turtle.x, turtle.y, turtle.place)
        )
        if len(free) == 1:
            state.ends_at = state.tick + CLOSING_TICKS


def score(turtle: Turtle) -> int:
    """Eggs, and the bonus once it has finished. A turtle that is out scores nothing."""
    if not turtle.lives:
        return 0
    return turtle.eggs + (PLACE_BONUS[turtle.place - 1] if turtle.place else 0)


def standings(state: State) -> list[Turtle]:
    return sorted(state.turtles, key=lambda turtle: (-score(turtle), turtle.place))


def outcome(state: State) -> Outcome | None:
    if state.ends_at is None or state.tick < state.ends_at:
        return None
    scores = tuple(score(turtle) for turtle in state.turtles)
    finishers = [turtle for turtle in standings(state) if turtle.lives]
    if not finishers:
        return Outcome(None, scores, "Nobody finished, so nobody wins", stars=(0,) * len(scores))
    winner = finishers[0]
    if len(finishers) == 1:
        reason = "The only turtle to finish"
    elif score(winner) == score(finishers[1]):
        reason = "Level on points, so the earlier over the line wins"
    else:
        eggs = "1 egg" if winner.eggs == 1 else f"{winner.eggs} eggs"
        reason = f"{eggs} and a finishing bonus of {PLACE_BONUS[winner.place - 1]}"
    stars = tuple(_stars(state, turtle, turtle is winner) for turtle in state.turtles)
    return Outcome(winner.seat, scores, reason, stars)


def _stars(state: State, turtle: Turtle, won: bool) -> int:
    """One each for finishing, for winning, and for keeping every life."""
    return 1 + won + (turtle.lives == state.options.lives) if turtle.lives else 0


def stats(state: State, seat: int) -> dict[str, float]:
    turtle = state.turtles[seat]
    return {
        "eggs": turtle.eggs,
        "place": turtle.place,
        "seconds": round((turtle.stopped_at or state.tick) / TICKS_PER_SECOND, 1),
        "lives": turtle.lives,
        "berries": turtle.tally.berries,
        "jumps": turtle.tally.jumps,
        "rock_hits": turtle.tally.rock_hits,
        "gull_hits": turtle.tally.gull_hits,
    }


def describe(setup: Setup[RaceOptions]) -> dict[str, Any]:
    layout = lay_out(setup.seed, setup.level, setup.options)
    kinds = [thing.kind for thing in layout.things]
    return {
        "length": layout.length,
        "eggs": kinds.count("egg"),
        "golden_eggs": kinds.count("golden egg"),
        "berries": kinds.count("berry"),
        "rocks": kinds.count("rock"),
        "gulls": len(layout.gulls),
    }
