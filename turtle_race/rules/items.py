"""The four items: what a crate holds, and what each does."""

from common.ai.steering import distance, spring
from common.sim.dice import Dice
from common.sim.game import Event
from turtle_race.rules.hits import drop, hurt
from turtle_race.state import ROCK_REACH, Coconut, Item, State, Turtle

DASH_TICKS = 135
SHIELD_TICKS = 480
COCONUT_SPEED = 7.5
COCONUT_TICKS = 240
COCONUT_TURN = 4.0
"""How fast it slides toward the turtle ahead, in px a tick."""
SEAWEED_BEHIND = 45.0

CLOSE_BEHIND = 450.0
CRATES: dict[str, list[Item]] = {
    "leading": ["seaweed", "seaweed", "seaweed", "shield"],
    "close behind": ["coconut", "coconut", "coconut", "dash", "dash", "shield"],
    "far behind": ["dash", "dash", "dash", "coconut"],
}
"""A crate holds one of these, by how far its taker is behind the leader."""


def draw_item(state: State, turtle: Turtle) -> Item:
    if state.ghost:
        return "dash"  # the others need a rival
    behind = turtle.y - min(other.y for other in state.turtles)
    standing = "leading" if behind == 0 else "close behind" if behind < CLOSE_BEHIND else "far behind"
    dice = Dice.stream(state.luck, "crate", turtle.seat, turtle.tally.crates)
    return dice.choice(CRATES[standing])


def use_item(state: State, turtle: Turtle, item: Item) -> Event:
    turtle.item = None
    if item == "dash":
        turtle.dash = DASH_TICKS
    elif item == "shield":
        turtle.shield = SHIELD_TICKS
    elif item == "seaweed":
        drop(state, turtle, "seaweed", across=0, behind=SEAWEED_BEHIND)
    else:
        ahead = [other for other in state.turtles if other.y < turtle.y and not other.place]
        prey = max(ahead, key=lambda other: other.y).seat if ahead else None
        state.coconuts.append(Coconut(turtle.x, turtle.y, turtle.seat, prey, COCONUT_TICKS))
    return Event(item, turtle.seat, turtle.x, turtle.y)


def roll_coconuts(state: State, racing: list[Turtle], events: list[Event]) -> None:
    """Each chases the turtle that was next ahead of its thrower. It hits anyone else in its way, too."""
    for coconut in state.coconuts:
        coconut.y -= COCONUT_SPEED
        coconut.ticks_left -= 1
        if coconut.prey is not None and state.turtles[coconut.prey].y < coconut.y:
            coconut.x += spring(coconut.x, state.turtles[coconut.prey].x, 1.0, COCONUT_TURN)
        for turtle in racing:
            out_of_harm = turtle.seat == coconut.thrower or turtle.airborne or turtle.safe
            if not out_of_harm and distance((turtle.x, turtle.y), (coconut.x, coconut.y)) < ROCK_REACH:
                events.append(hurt(state, turtle, "coconut", (coconut.x, coconut.y), coconut.thrower))
                coconut.ticks_left = 0
                break
    state.coconuts = [coconut for coconut in state.coconuts if coconut.ticks_left > 0]
