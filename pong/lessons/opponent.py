"""Lesson 14: a whole opponent, at three difficulties."""

from common.course.work import Work
from common.sim.dice import Dice
from common.sim.params import Value
from pong.lessons.shots import Shot
from pong.state import Ball

SEATS: dict[str, dict[str, Value]] = {
    "Easy": {"reaction": 13, "reaction_jitter": 10, "spring": 0.02, "boost": 4, "sight": 700},
    "Medium": {"reaction": 10, "reaction_jitter": 7, "spring": 0.05, "boost": 4, "sight": 900},
    "Hard": {"reaction": 8, "reaction_jitter": 5, "spring": 0.12, "boost": 4, "sight": 1120},
}
SHOTS = 100


def _returns(work: Work, difficulty: str, least: int, most: int) -> str:
    """The same hundred fast, slanting shots for everyone."""
    dice = Dice.stream(0, "shots")
    shots = []
    for seed in range(SHOTS):
        ball = Ball(1050, dice.between(40, 520), -dice.between(15, 23), dice.between(-19, 19))
        shots.append(Shot(work, SEATS[difficulty], ball, seed=seed))
    returned = [shot.is_returned() for shot in shots]
    count = sum(returned)
    if not least <= count <= most:
        expected = f"{difficulty} to return {least} to {most} of {SHOTS} shots"
        shots[returned.index(count > most)].expect(False, expected, f"it returned {count}")
    return f"It returned {count}."


def easy(work: Work) -> str:
    """On Easy it returns 35 to 60 of 100 fast, slanting shots."""
    return _returns(work, "Easy", 35, 60)


def medium(work: Work) -> str:
    """On Medium it returns 65 to 85 of them."""
    return _returns(work, "Medium", 65, 85)


def hard(work: Work) -> str:
    """On Hard it returns 90 to 98: strong, but beatable."""
    return _returns(work, "Hard", 90, 98)


def recovers(work: Work) -> None:
    """It waits in the centre while the ball moves away or is out of sight."""
    Shot(work, SEATS["Hard"], Ball(100, 70, 4, 0), 70).expect_centre(140, "while the ball moves away")
    unseen = Shot(work, SEATS["Hard"] | {"sight": 200}, Ball(1000, 490, -3, 0), 490)
    unseen.expect_centre(140, "while it cannot see the ball")


def explains_itself(work: Work) -> None:
    """The X-ray shows a reason, and one state for a ball that comes and another for one that goes."""
    states = []
    for vx in (-8, 8):
        shot = Shot(work, SEATS["Hard"], Ball(500, 200, vx, 1))
        shot.decision()
        why = shot.seat.why
        shot.expect(why and why.sentence, "a reason from why.say(...)", "it gave none")
        states.append(why.state if why else "")
        shot.expect(states[-1], "a state from STATES.next(..., why)", "it showed none")
    shot.expect(states[0] != states[1], "two different states", f"it was '{states[0]}' both times")


CHECKS = (easy, medium, hard, recovers, explains_itself)
