"""Follows the middle of the track round its bends, and ignores all that lies on it."""

from turtle_race.state import Head


def decide(view):
    left, right = view.lane(view.y - 70)
    return Head((left + right) / 2)
