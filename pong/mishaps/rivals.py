"""Why a rival lost a point, read from its own reasons. Where its tell was used, this names it."""

from collections.abc import Sequence

from common.sim.explain.decisions import Decision
from common.sim.explain.mishaps import Cause
from common.sim.why import Box
from pong.mishaps.miss import Miss
from pong.view import View

DISTRACTIONS = {
    "dozer": "was asleep",
    "mind_reader": "bet on a habit",
    "copycat": "was copying",
    "twins": "left it to the other",
    "planner": "ran out of budget",
    "champion": "was waiting",
}
"""What each was doing if it saw the ball coming and did not go for it."""


def rivals_fault(brain: str, miss: Miss, decisions: Sequence[Decision[View]]) -> Cause | None:
    """`decisions` are those that saw this shot. None if the paddle was simply too slow."""
    if not all(decision.why for decision in decisions):
        return None

    def because(kind: str, decision: Decision[View]) -> Cause:
        assert decision.why
        thought = (
            f"With {miss.tick - decision.tick} ticks to go it thought: “{decision.why.sentence.rstrip('.')}”"
        )
        return Cause(
            miss.seat, kind, f"The ball came in at height {miss.ball_y:.0f}. {thought}.", decision.tick
        )

    last = decisions[-1]
    was_still_going = abs(miss.target - miss.ball_y) <= miss.reach
    # If it was on its way to the right place, the fault is in an earlier decision that held it back.
    for decision in reversed(decisions) if was_still_going else [last]:
        expected = _expected_height(decision)
        if expected is None:
            return because(DISTRACTIONS[brain], decision) if brain in DISTRACTIONS else None
        misread_by = abs(expected - miss.ball_y)
        if misread_by > (miss.reach if was_still_going else abs(miss.target - expected)):
            return because(_misreading(brain, decision), decision)
    return None if was_still_going else _bad_aim(miss, last)


def _bad_aim(miss: Miss, last: Decision[View]) -> Cause:
    """It knew well enough where the ball would arrive, and went somewhere else."""
    assert last.why
    error = last.why.facts["Error on this shot"]
    if last.why.state == "furious":
        return Cause(
            miss.seat, "overhit", f"{miss.facts}: furious, it went for the very tip of its paddle.", last.tick
        )
    if "out of pity" in last.why.sentence:
        sentence = f"{miss.facts}: its error was {error}, and pity had added {last.why.facts['Pity']}."
        return Cause(miss.seat, "took pity", sentence, last.tick)
    return Cause(miss.seat, "made its error", f"{miss.facts}: its error on this shot was {error}.", last.tick)


def _expected_height(decision: Decision[View]) -> float | None:
    """The middle of its error band. None if it was not going for the ball."""
    marks = decision.why.marks if decision.why else []
    bands = (mark for mark in marks if isinstance(mark, Box) and mark.layer == "Error band")
    return next(((band.corner[1] + band.opposite[1]) / 2 for band in bands), None)


def _misreading(brain: str, decision: Decision[View]) -> str:
    if brain == "puppy":
        return "chased the ball"
    ball, marks = decision.view.ball, decision.why.marks if decision.why else []
    if ball and ball.curve and any(mark.layer == "Path if straight" for mark in marks):
        return "supposed a straight ball"
    return "misread the wind" if decision.view.wind else "misread the ball"
