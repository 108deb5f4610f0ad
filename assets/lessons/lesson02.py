"""Lesson 2: bring the terms to one scale, and add a penalty for gulls.

Watch it:  glassbox play turtle_race lesson02.py easy --rule rocks=0 --xray
Check it:  glassbox check 2 lesson02.py
"""

from common.ai.scoring import choose
from common.ai.steering import distance
from common.sim.why import Why
from turtle_race.state import Head, Thing
from turtle_race.view import SeenGull, View

EGGS = {"egg": 1, "golden egg": 5}


def gap(gull: SeenGull, egg: Thing) -> float:
    """In px."""
    return distance((gull.x, gull.y), (egg.x, egg.y))


def decide(view: View, why: Why) -> Head:
    """Scores each egg in reach, and heads for the best."""

    def terms(egg: Thing) -> dict[str, float]:
        # Step 1: value is in eggs and steering is in px. Put both in px.
        # Step 2: add a term "gulls". The gulls in sight are in the list view.gulls.
        return {
            "value": EGGS[egg.kind],
            "steering": -abs(egg.x - view.x),
        }

    in_reach = [egg for egg in view.eggs if view.can_reach(egg)]
    best = choose(in_reach, terms, why=why, label=lambda egg: egg.kind, at=lambda egg: (egg.x, egg.y))
    if best is None:
        why.say("No egg is in reach.")
        return Head(view.x)
    why.say(f"The {best.kind} scores best.")
    return Head(best.x)


if __name__ == "__main__":  # the Run button of your editor checks it
    from common.cli.editor import check

    check(__file__, lesson=2)
