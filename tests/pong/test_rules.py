from math import hypot

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pong.rules import TOP_BALL_SPEED, fold, reach
from pong.state import BOTTOM, FACES, HEIGHT, TOP, Aim, Ball
from tests.support import advance, new_match


def rally(ball, right_paddle=HEIGHT / 2, **rules):
    """Two people who do nothing, and a ball in play."""
    match = new_match("pong", "human", "human", rules=rules)
    match.state.ball, match.state.serve_in = ball, 0
    match.state.paddles[1].y = match.state.paddles[1].target = right_paddle
    return match


def first_contact(match):
    while True:
        for event in match.step():
            if event.kind in ("hit", "point"):
                return event


@given(
    vx=st.floats(3, TOP_BALL_SPEED),
    slope=st.floats(-0.7, 0.7),
    y=st.floats(TOP, BOTTOM),
    off=st.floats(-0.98, 0.98),
)
def test_the_ball_never_passes_through_a_paddle(vx, slope, y, off):
    arrival, _ = fold(y + slope * (FACES[1] - 600))
    match = rally(Ball(600, y, vx, vx * slope), arrival + off * 59)
    assert reach(match.state.options) == 59
    event = first_contact(match)
    assert (event.kind, event.seat) == ("hit", 1)
    assert match.state.ball.vx < 0
    assert TOP <= match.state.ball.y <= BOTTOM


def test_a_ball_just_beyond_the_paddle_scores():
    event = first_contact(rally(Ball(600, HEIGHT / 2 + 60, 10, 0)))
    assert (event.kind, event.seat) == ("point", 0)


def test_the_angle_follows_where_it_hit_and_the_ball_speeds_up():
    slopes = []
    for offset in (-50, -20, 20, 50):
        match = rally(Ball(900, HEIGHT / 2 + offset, 10, 0))
        first_contact(match)
        ball = match.state.ball
        slopes.append(ball.vy / -ball.vx)
        assert hypot(ball.vx, ball.vy) == pytest.approx(10.6)
    assert slopes[0] < slopes[1] < 0 < slopes[2] < slopes[3]


def test_a_moving_paddle_puts_spin_on_the_ball():
    still, moving = rally(Ball(FACES[1] - 5, 300, 10, 0), 280), rally(Ball(FACES[1] - 5, 300, 10, 0), 270)
    moving.send(1, Aim(HEIGHT))
    assert first_contact(still).y == first_contact(moving).y
    assert moving.state.paddles[1].y == 280
    assert moving.state.ball.vy > still.state.ball.vy


def test_two_paddles_that_never_move_still_finish_a_match():
    match = rally(Ball(600, HEIGHT / 2, 10, 0), paddle_height=240)
    advance(match, 60 * 600)
    assert max(match.outcome.scores) == 7


@pytest.mark.parametrize("who", ["human", "hard,spring=1"])
def test_people_and_brains_share_one_top_speed(who):
    match = new_match("pong", who, "human")
    match.step()
    match.send(0, Aim(0, effort=5))
    match.step()
    assert match.state.paddles[0].velocity == -match.state.options.paddle_speed


@pytest.mark.parametrize(("effort", "share"), [(1, 0.02), (2, 0.04), (1000, 0.06), (-5, 0)])
def test_the_paddle_closes_spring_times_the_distance_and_effort_is_held_to_boost(effort, share):
    match = new_match("pong", "easy,spring=0.02,boost=3", "human")
    match.step()
    match.send(0, Aim(HEIGHT / 2 + 100, effort))
    match.step()
    assert match.state.paddles[0].velocity == pytest.approx(100 * share)


def test_each_serve_depends_on_the_seed_alone():
    def slopes(*players):
        match, served = new_match("pong", *players, seed=9), []
        while len(served) < 5:
            if any(event.kind == "serve" for event in match.step()):
                served.append(match.state.ball.vy)
        return served

    assert slopes("easy", "hard") == slopes("random", "medium")
