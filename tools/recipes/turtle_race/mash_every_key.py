"""Follows the middle of the track, holding sprint and hammering the jump and item keys."""

from turtle_race.state import SPRINT, Head, Jump, Use


def decide(view):
    left, right = view.lane(view.y - 70)
    return [Head((left + right) / 2, SPRINT), Jump(), Use()]
