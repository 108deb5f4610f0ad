"""Holds the sprint key, and does nothing else."""

from turtle_race.state import SPRINT, Head


def decide(view):
    return Head(view.x, SPRINT)
