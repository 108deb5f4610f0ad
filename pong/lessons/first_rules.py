"""Lesson 1: two rules and a deliberate mistake."""

from common.course.work import Work, in_both_seats
from pong.lessons.shots import ON_THE_RIGHT, Shot
from pong.state import Ball

EXACT = {"reaction": 10, "reaction_jitter": 0, "spring": 0.1, "boost": 1, "sight": 1120, "error": 0}


def returns_the_ball(work: Work) -> None:
    """With `error` 0, it returns slow balls at any height."""
    for height, climb in ((60, 0), (500, 0), (170, 0), (390, 0), (100, 0.8), (460, -0.8)):
        Shot(work, EXACT, Ball(900, height, -6, climb)).expect_return()


def waits_in_the_centre(work: Work) -> None:
    """It goes to the centre while the ball moves away."""
    for height in (70, 490):
        Shot(work, EXACT, Ball(100, height, 4, 0), height).expect_centre(100, "while the ball moves away")


def copes_with_no_ball(work: Work) -> None:
    """It goes to the centre while the ball is out of sight."""
    for height in (70, 490):
        shot = Shot(work, EXACT | {"sight": 200}, Ball(1000, height, -4, 0), height)
        shot.expect_centre(100, "while it cannot see the ball")


def errs_on_purpose(work: Work) -> None:
    """It aims `error` px below the ball, so that an `error` of 80 lets a ball past."""
    for error, height in ((30, 200), (80, 360)):
        shot = Shot(work, EXACT | {"error": error}, Ball(900, height, -6, 0))
        shot.is_returned()
        aim = f"{height + error}, which is the ball's height of {height} plus the error of {error}"
        near = abs(shot.paddle.y - (height + error)) < 0.5
        shot.expect(near, f"the paddle at {aim}", f"the paddle was at {shot.paddle.y:.0f}")


CHECKS = in_both_seats(
    returns_the_ball, waits_in_the_centre, copes_with_no_ball, errs_on_purpose, second=ON_THE_RIGHT
)
