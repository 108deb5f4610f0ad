"""How a match stands, in brief: for the music, and for the list of replays."""

from common.sim.explain.words import ordinal
from common.ui.sound import Mood
from turtle_race.rules import seconds, standings
from turtle_race.state import State

CLOSE_RACE = 120
"""In px, between the first two."""


def mood(state: State) -> Mood:
    """It builds towards the finish, and more in a close race."""
    first, second, *_ = sorted(turtle.y for turtle in state.turtles)
    progress = 1 - max(first, 0) / state.length
    return Mood(tension=0.15 + 0.65 * progress + 0.2 * (second - first < CLOSE_RACE))


def score_line(state: State) -> str:
    """Of the first seat."""
    turtle = state.turtles[0]
    place = ordinal(standings(state).index(turtle) + 1)
    return f"{place}, in {seconds(state, turtle):.2f} s" if turtle.place else f"Running {place}"
