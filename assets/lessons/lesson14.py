"""Lesson 14: an opponent of your own, with three difficulties.

Play it:   glassbox play pong lesson14.py:easy --xray      (1, 2 and 3 change the difficulty)
Check it:  glassbox check 14 lesson14.py
"""

from common.ai.state_machine import StateMachine, Transition
from common.sim.why import Why
from pong.state import HEIGHT, Aim
from pong.view import View

# The most by which it misjudges the ball, in px.
ERROR = {"easy": 0.0, "medium": 0.0, "hard": 0.0}


def difficulty(spring: float) -> str:
    """The seat's spring is 0.02 on Easy, 0.05 on Medium and 0.12 on Hard."""
    if spring < 0.04:
        return "easy"
    if spring < 0.1:
        return "medium"
    return "hard"


def ball_is_coming(view: View) -> bool:
    return view.ball is not None and view.ball.approaching


STATES = StateMachine(
    Transition("defend", when=ball_is_coming),
    otherwise="wait",
)

# These last from one decision to the next.
state = "wait"
luck = None  # from -1 to 1, or None until it has been drawn for this ball


def decide(view: View, why: Why, spring: float = 0.05, boost: float = 4) -> Aim:
    """Say here, in one line, how it plays."""
    # spring and boost are limits of the seat, so the game hands in the seat's own values.
    global state, luck
    state = STATES.next(state, view, why)
    ball = view.ball
    if ball is None or state == "wait":
        luck = None
        return Aim(HEIGHT / 2)

    # Step 1: aim at where the ball will be when it reaches view.x, and not at where it is.
    # It moves ball.vx and ball.vy px each tick. pong.rules.fold(y)[0] undoes the wall bounces.
    target = ball.y

    # Step 2: draw luck once for each ball, and add that share of ERROR[difficulty(spring)].

    # Step 3: tell the X-ray why, here and in the branch above: why.say("...")
    return Aim(target, effort=boost)


if __name__ == "__main__":  # the Run button of your editor checks it
    from common.cli.editor import check

    check(__file__, lesson=14)
