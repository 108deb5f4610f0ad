"""Copies the line of the rival ahead, to be towed by its draft, and uses any item at once."""

from turtle_race.state import Head, Use


def decide(view):
    left, right = view.lane(view.y - 70)
    ahead = [rival.x for rival in view.rivals if rival.y < view.y]
    return [Head(ahead[0] if ahead else (left + right) / 2), Use()]
