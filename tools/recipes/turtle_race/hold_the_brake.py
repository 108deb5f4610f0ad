"""Drives as well as `racer`, but never lets go of the brake."""

from turtle_race.ai import racer
from turtle_race.state import BRAKE, Head


class Braking(racer.Racer):
    def decide(self, view, why):
        heading, *others = super().decide(view, why)
        return [Head(heading.x, BRAKE), *others]
