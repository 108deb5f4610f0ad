"""Lesson 3: add the state "feeding".

Watch it:  glassbox play turtle_race lesson03.py easy --rule rocks=0 --rule drain=6 --xray
Check it:  glassbox check 3 lesson03.py
"""

from common.ai.state_machine import StateMachine, Transition
from common.ai.steering import distance
from common.sim.why import Why
from turtle_race.state import MIDDLE, Head, Thing
from turtle_race.view import SeenGull, View


def near_gulls(view: View) -> list[SeenGull]:
    return [gull for gull in view.gulls if distance((gull.x, gull.y), (view.x, view.y)) < 110]


def in_danger(view: View) -> bool:
    return len(near_gulls(view)) > 0


def nearest(view: View, things: list[Thing]) -> float:
    """The x of the next of these things that is in reach, or else the middle of the track."""
    for thing in things:
        if view.can_reach(thing):
            return thing.x
    return MIDDLE


# The first transition that applies wins. With only_from=("a", "b"), one applies only in those states.
STATES = StateMachine(
    # Step 1: add the transitions to "feeding". Each needs a function like in_danger, about view.energy.
    Transition("fleeing", when=in_danger),
    otherwise="hunting",
)

state = "hunting"  # it lasts from one decision to the next


def decide(view: View, why: Why) -> Head:
    """Hunts eggs, and flees from gulls."""
    global state
    state = STATES.next(state, view, why)
    why.say(f"My energy is {view.energy:.0f}, and I am {state}.")

    if state == "fleeing":
        gull = near_gulls(view)[0]
        if gull.x > view.x:
            return Head(gull.x - 90)
        return Head(gull.x + 90)
    # Step 2: while it is feeding, head for the nearest of view.berries.
    return Head(nearest(view, view.eggs))


if __name__ == "__main__":  # the Run button of your editor checks it
    from common.cli.editor import check

    check(__file__, lesson=3)
