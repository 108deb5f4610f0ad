"""The rules of Turtle Race: the start, the commands, the order of a tick, and who wins.

contact     pickups, ramps, rocks and the other things on the track
gulls       the gulls that guard a spot, and the one that hunts the leader
items       crates, and the four items
hits        what a hit costs
ghost       the earlier run in a time trial

How a turtle moves is in turtle_race/movement.py, since brains read it too.
"""

from collections.abc import Sequence
from itertools import combinations
from math import isfinite
from typing import Any

from msgspec import json

from common.ai.steering import clamp
from common.sim.dice import Dice
from common.sim.game import TICKS_PER_SECOND, Event, Outcome, Setup
from turtle_race.movement import DRAFT_LENGTH, LEFT, RIGHT, can_jump, coast, meet, run, take_off
from turtle_race.rules.contact import grow_back, touch
from turtle_race.rules.ghost import haunt, is_ghost
from turtle_race.rules.gulls import fly_gulls, hunt
from turtle_race.rules.hits import mend
from turtle_race.rules.items import roll_coconuts, use_item
from turtle_race.state import (
    BRAKE,
    MIDDLE,
    SPRINT,
    Command,
    Ghost,
    Head,
    Hunter,
    RaceOptions,
    State,
    Tally,
    Turtle,
    TurtleLimits,
    Use,
)
from turtle_race.tracks import TRACKS
from turtle_race.tracks.layout import lay_out

LANE = 80.0
EARLY_TICKS = 10
"""A jump that is asked for this long before the turtle can jump still happens."""
JOSTLES, CROWDED = 4, 4.0
"""The most rounds of making room in a tick, and the px of overlap that call for another."""
CLEAR_LEAD = 30.0
"""The lead changes once another turtle is a whole length ahead."""
CHORE_TICKS = 6
"""How often pickups grow back and the lead is checked."""
RUN_OUT = (136.0, 102.0, 68.0, 34.0)
"""How far past the line each place comes to rest."""
CLOSING_TICKS = 30


def start(setup: Setup[RaceOptions]) -> State:
    """In a time trial, the set-up's map is the ghost."""
    layout = lay_out(setup.seed, setup.level, setup.options)
    feature = TRACKS[setup.level - 1].feature
    lanes = [MIDDLE + LANE * (lane - (setup.seats - 1) / 2) for lane in range(setup.seats)]
    turtles = [
        Turtle(seat, x, layout.length, setup.options.lives, Head(x), Tally())
        for seat, x in enumerate(Dice.stream(setup.seed, "lanes").shuffled(lanes))
    ]
    return State(
        options=setup.options,
        level=setup.level,
        length=layout.length,
        ground=layout.ground,
        things=layout.things,
        gulls=layout.gulls,
        turtles=turtles,
        lanes=layout.lanes,
        forks=layout.forks,
        night=feature == "night",
        hunter=Hunter() if feature == "hunter" else None,
        luck=Dice.stream(setup.seed, "luck").counter,
        ghost=json.decode(setup.map, type=Ghost) if setup.map else None,
    )


def limit(state: State, seat: int, limits: TurtleLimits) -> None:
    state.turtles[seat].sight = limits.sight


def may_act(state: State, seat: int) -> bool:
    return not state.turtles[seat].place and not is_ghost(state, seat)


def obey(state: State, seat: int, command: Command) -> Sequence[Event]:
    turtle = state.turtles[seat]
    if not may_act(state, seat):
        return ()
    if isinstance(command, Head):
        if isfinite(command.x) and isfinite(command.pace):
            turtle.order = Head(clamp(command.x, LEFT, RIGHT), clamp(command.pace, BRAKE, SPRINT))
            turtle.jump_over = None
    elif isinstance(command, Use):
        if turtle.item and turtle.lives:
            return [use_item(state, turtle, turtle.item)]
    elif command.over is None:
        if can_jump(turtle, state.tick):
            return [take_off(turtle, state.tick)]
        turtle.jump_soon = turtle.lives > 0 and state.tick + EARLY_TICKS >= turtle.next_jump
    elif isfinite(command.over):
        turtle.jump_over = command.over
    return ()


def step(state: State) -> Sequence[Event]:
    state.tick += 1
    events: list[Event] = []
    racing, done = [], []
    for turtle in state.turtles:
        if turtle.place:
            if turtle.y <= 0:
                coast(turtle, -RUN_OUT[turtle.place - 1])
        elif not (state.ghost and is_ghost(state, turtle.seat)):
            racing.append(turtle)
        elif haunt(state.ghost, turtle, state.tick):
            done.append(turtle)
    if racing:
        _race(state, racing, events)
    for turtle in racing:
        if turtle.y <= 0.0:
            speed = -turtle.velocity[1]
            turtle.to_spare = -turtle.y / speed if speed > -turtle.y else 1.0
            done.append(turtle)
    if done:
        _give_places(state, done, events)
    return events


def _race(state: State, racing: list[Turtle], events: list[Event]) -> None:
    lead = state.length
    for turtle in racing:
        run(state, turtle, events)
        turtle.drafting = False
        if turtle.shield:
            turtle.shield -= 1
        if turtle.mends_at == state.tick:
            events.append(mend(state, turtle))
        if turtle.y < lead:
            lead = turtle.y
    _jostle(racing, events)
    fly_gulls(state, racing, lead, events)
    if state.hunter:
        hunt(state, state.hunter, racing, events)
    if state.coconuts:
        roll_coconuts(state, racing, events)
    for turtle in racing:
        touch(state, turtle, racing, events)
    if state.tick % CHORE_TICKS == 0:
        grow_back(state)
        _follow_the_lead(state, events)


def _jostle(racing: list[Turtle], events: list[Event], rounds: int = JOSTLES) -> None:
    """In a crowd, making room for one turtle may push another into a third, so it goes round again."""
    crowded = False
    for one, other in combinations(racing, 2):
        if -DRAFT_LENGTH < one.y - other.y < DRAFT_LENGTH:
            crowded |= meet(one, other, events) > CROWDED
    if crowded and rounds > 1:
        _jostle(racing, events, rounds - 1)


def _follow_the_lead(state: State, events: list[Event]) -> None:
    first = standings(state)[0]
    if first.y < state.length / 2 and not any(turtle.tally.led_half_way for turtle in state.turtles):
        first.tally.led_half_way = True
    if state.leader is None:
        if all(first.y < turtle.y - CLEAR_LEAD for turtle in state.turtles if turtle is not first):
            state.leader = first.seat
    elif not first.place and first.y < state.turtles[state.leader].y - CLEAR_LEAD:
        state.leader = first.seat
        first.tally.leads += 1
        events.append(Event("lead", first.seat, first.x, first.y))


def _give_places(state: State, done: list[Turtle], events: list[Event]) -> None:
    for turtle in sorted(done, key=lambda turtle: -turtle.to_spare):
        turtle.place = 1 + sum(other.place > 0 for other in state.turtles)
        turtle.stopped_at, turtle.jump_over = state.tick, None
        turtle.safe = turtle.dash = turtle.shield = 0
        turtle.lives, turtle.drafting = max(turtle.lives, 1), False
        events.append(Event("finish", turtle.seat, turtle.x, turtle.y, turtle.place))
        if turtle.place == len(state.turtles):
            state.ends_at = state.tick + CLOSING_TICKS


def standings(state: State) -> list[Turtle]:
    """Those who have finished, by place, and then the others by how far they have come."""
    return sorted(state.turtles, key=lambda turtle: turtle.place or len(state.turtles) + 1 + turtle.y)


def seconds(state: State, turtle: Turtle) -> float:
    """Its time, or the time so far."""
    return (turtle.stopped_at - turtle.to_spare if turtle.place else state.tick) / TICKS_PER_SECOND


def outcome(state: State) -> Outcome | None:
    """A score is the turtle's mean speed in px a second, so that a higher one is a better time."""
    if state.ends_at is None or state.tick < state.ends_at:
        return None
    winner, second, *_ = standings(state)
    time, margin = seconds(state, winner), seconds(state, second) - seconds(state, winner)
    by = f"{margin:.2f} s" if margin >= 0.005 else "a nose"
    scores = tuple(round(state.length / max(seconds(state, turtle), 1), 4) for turtle in state.turtles)
    stars = tuple(_stars(state, turtle) for turtle in state.turtles)
    return Outcome(winner.seat, scores, f"First over the line in {time:.2f} s, by {by}", stars)


def _stars(state: State, turtle: Turtle) -> int:
    """One for not coming last, one for winning, and one for winning without a hit."""
    tally = turtle.tally
    unhurt = tally.rock_hits + tally.gull_hits + tally.other_hits == 0
    if turtle.place == 1:
        return 3 if unhurt else 2
    return 1 if turtle.place < len(state.turtles) else 0


def stats(state: State, seat: int) -> dict[str, float]:
    turtle = state.turtles[seat]
    tally = turtle.tally
    finish = {"place": turtle.place, "seconds": round(seconds(state, turtle), 1)}
    if is_ghost(state, seat):  # it touches nothing
        return finish
    return {
        **finish,
        "eggs": turtle.eggs,
        "berries": tally.berries,
        "items": tally.crates,
        "rock_hits": tally.rock_hits,
        "gull_hits": tally.gull_hits,
        "other_hits": tally.other_hits,
        "took_the_lead": tally.leads,
        "led_half_way": int(tally.led_half_way),
        "lives": turtle.lives,
        "jumps": tally.jumps,
    }


def describe(setup: Setup[RaceOptions]) -> dict[str, Any]:
    layout = lay_out(setup.seed, setup.level, setup.options)
    kinds = [thing.kind for thing in layout.things]
    return {
        "advice": TRACKS[setup.level - 1].advice,
        "length": layout.length,
        "eggs": kinds.count("egg"),
        "golden_eggs": kinds.count("golden egg"),
        "berries": kinds.count("berry"),
        "crates": kinds.count("crate"),
        "rocks": kinds.count("rock"),
        "gulls": len(layout.gulls),
        "forks": len(layout.forks),
    }
