"""Lesson 3: add the state "feeding".

Watch it:  glassbox play turtle_race lesson03.py easy --rule rocks=0 --rule drain=6 --xray
Check it:  glassbox check 3 lesson03.py
"""

from common.ai.state_machine import StateMachine, Transition
from common.ai.steering import distance
from common.sim.brain import Brain, Memory
from common.sim.why import Why
from turtle_race.state import MIDDLE, Command, Head, Thing
from turtle_race.view import SeenGull, View


def near_gulls(view: View) -> list[SeenGull]:
    return [gull for gull in view.gulls if distance((gull.x, gull.y), (view.x, view.y)) < 110]


# The first transition that applies wins. With only_from=("a", "b"), one applies only in those states.
STATES = StateMachine[View](
    # Step 1: add the transitions to "feeding". The turtle's energy is view.energy.
    Transition("fleeing", when=lambda view: len(near_gulls(view)) > 0),
    Transition("feeding", when=lambda view: view.energy < 40),
    Transition("feeding", when=lambda view: view.energy < 80, only_from=("feeding",)),
    otherwise="hunting",
)


class MyMemory(Memory):
    state: str = "hunting"


class MyBrain(Brain[View, Command]):
    """Hunts eggs, and flees from gulls."""

    memory: MyMemory

    def decide(self, view: View, why: Why | None) -> list[Command]:
        state = self.memory.state = STATES.next(self.memory.state, view, why)
        if why:
            why.say(f"My energy is {view.energy:.0f}, and I am {state}.")
        if state == "fleeing":
            gull = near_gulls(view)[0]
            return [Head(gull.x - 90 if gull.x > view.x else gull.x + 90)]
        # Step 2: while it is feeding, head for the nearest of view.berries.
        return [Head(nearest(view, view.berries if state == "feeding" else view.eggs))]


def nearest(view: View, things: list[Thing]) -> float:
    """The x of the next of these things that is in reach, or else the middle of the track."""
    return next((thing.x for thing in things if view.can_reach(thing)), MIDDLE)
