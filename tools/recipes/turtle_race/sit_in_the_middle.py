"""Goes to the middle of the screen, and stays there."""

from turtle_race.state import MIDDLE, Head


def decide(view):
    return Head(MIDDLE)
