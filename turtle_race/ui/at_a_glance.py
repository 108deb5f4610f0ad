"""How a match stands, in brief: for the music, and for the list of replays."""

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
    first, second, *_ = standings(state)
    if not second.place:
        return f"{seconds(state, second):.0f} s into the race"
    return f"{seconds(state, first):.2f} s, ahead by {seconds(state, second) - seconds(state, first):.2f} s"
