"""Lesson 2: bring the terms to one scale, and add a penalty for gulls.

Watch it:  glassbox play turtle_race lesson02.py easy --level 4 --rule rocks=0 --xray
Check it:  glassbox check 2 lesson02.py
"""

from common.ai.scoring import choose
from common.ai.steering import distance
from common.sim.brain import Brain
from common.sim.why import Why
from turtle_race.state import Command, Head, Thing
from turtle_race.view import SeenGull, View

EGGS = {"egg": 1, "golden egg": 5}


def gap(gull: SeenGull, egg: Thing) -> float:
    """In px."""
    return distance((gull.x, gull.y), (egg.x, egg.y))


class MyBrain(Brain[View, Command]):
    """Scores each egg in reach, and heads for the best."""

    def decide(self, view: View, why: Why | None) -> list[Command]:
        def terms(egg: Thing) -> dict[str, float]:
            # Step 1: value is in eggs and steering is in px. Put both in px.
            # Step 2: add a term "gulls". The gulls in sight are in the list view.gulls.
            return {
                "value": 50 * EGGS[egg.kind],
                "steering": -abs(egg.x - view.x),
                "gulls": -8 * sum(max(0, 60 - gap(gull, egg)) for gull in view.gulls),
            }

        in_reach = [egg for egg in view.eggs if view.can_reach(egg)]
        best = choose(in_reach, terms, why=why, label=lambda egg: egg.kind, at=lambda egg: (egg.x, egg.y))
        if why:
            why.say(f"The {best.kind} scores best." if best else "No egg is in reach.")
        return [Head(best.x if best else view.x)]
