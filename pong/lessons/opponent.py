"""Lesson 14: a whole opponent, at three difficulties."""

from itertools import pairwise

from common.course.work import Drill, Work, in_both_seats
from common.sim.config.param_book import shipped_book
from common.sim.dice import Dice
from common.sim.params import Value
from common.sim.player import Player
from pong.lessons.shots import COURT, ON_THE_RIGHT, Shot
from pong.rules import fold, ticks_to
from pong.state import FACES, Ball, State

SEATS: dict[str, dict[str, Value]] = {
    "Easy": {"reaction": 13, "reaction_jitter": 10, "spring": 0.02, "boost": 4, "sight": 700},
    "Medium": {"reaction": 10, "reaction_jitter": 7, "spring": 0.05, "boost": 4, "sight": 900},
    "Hard": {"reaction": 8, "reaction_jitter": 5, "spring": 0.12, "boost": 4, "sight": 1120},
}
SHOTS = 100
LONGEST_RALLIES = 6000


def _returns(work: Work, difficulty: str, least: int, most: int, fired: int = SHOTS) -> str:
    """The same hundred fast, slanting shots for everyone."""
    dice = Dice.stream(0, "shots")
    shots = []
    for seed in range(fired):
        ball = Ball(1050, dice.between(40, 520), -dice.between(15, 23), dice.between(-19, 19))
        shots.append(Shot(work, SEATS[difficulty], ball, seed=seed))
    returned = [shot.is_returned() for shot in shots]
    count = sum(returned)
    if not least <= count <= most:
        expected = f"{difficulty} to return {least} to {most} of {fired} shots"
        shots[returned.index(count > most)].expect(False, expected, f"it returned {count}")
    return f"It returned {count}."


def easy(work: Work) -> str:
    """On Easy it returns 35 to 60 of 100 fast, slanting shots."""
    return _returns(work, "Easy", 35, 60)


def medium(work: Work) -> str:
    """On Medium it returns 65 to 85 of them, with an error that is drawn once for each ball."""
    _expect_one_error_for_each_ball(work)
    return _returns(work, "Medium", 65, 85)


def _expect_one_error_for_each_ball(work: Work) -> None:
    """An error may shrink or grow as the ball comes, but may not jump to and fro."""
    rival = Player("follower", params=shipped_book(work.game)["follower"]["hard"])
    drill: Drill[State] = Drill(work, work.match(work.against(SEATS["Medium"], rival), rules=COURT))
    state = drill.state
    errors: dict[tuple[int, int], list[float]] = {}
    while state.serves < 3 and drill.match.tick < LONGEST_RALLIES:
        aims, ball = drill.decision(), state.ball
        if aims and ball.vx < 0 and FACES[0] < ball.x < FACES[0] + 600:
            arrival, _ = fold(ball.y + ball.vy * ticks_to(FACES[0], ball))
            errors.setdefault((state.serves, state.rally), []).append(aims[-1].y - arrival)
    for of_one_ball in errors.values():
        changes = [after - before for before, after in pairwise(of_one_ball) if abs(after - before) > 5]
        turns = sum(first * second < 0 for first, second in pairwise(changes))
        listed = ", ".join(f"{error:.0f}" for error in of_one_ball[:6])
        drill.expect(turns < 2, "one error for each ball", f"for one ball its aim was off by {listed} px")
    last = [of_one_ball[-1] for of_one_ball in errors.values()]
    if len(last) > 2:
        got = f"its aim was off by {round(last[0])} px for all {len(last)} balls of a match"
        drill.expect(max(last) - min(last) > 1, "a new error for each ball", got)


def hard(work: Work) -> str:
    """On Hard it returns 90 to 98: strong, but beatable. It plays from the right as well."""
    if work.seat:
        return _returns(work, "Hard", 28, 40, fired=40)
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


CHECKS = (easy, medium, *in_both_seats(hard, recovers, explains_itself, second=ON_THE_RIGHT))
