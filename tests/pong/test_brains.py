import json

import pytest

from pong.state import FACES, HEIGHT, Ball
from tests.support import advance, new_match


def decision(who, ball):
    """What the right-hand brain does about a ball: its target, and its reasons."""
    match = new_match("pong", "human", who)
    match.state.ball, match.state.serve_in = ball, 0
    match.seats[1].watched = True
    match.step()
    return match.state.paddles[1].target, match.seats[1].why


def test_the_classic_springs_are_shipped(glassbox):
    follower = json.loads(glassbox("params", "pong", "--json")[1])["follower"]
    assert [follower[level]["spring"] for level in ("easy", "medium", "hard")] == [0.02, 0.05, 0.12]


def test_the_follower_follows_an_approaching_ball_and_idles_otherwise():
    target, why = decision("hard,error=0,sight=1000", Ball(600, 120, 9, 3))
    assert (target, why.state) == (120, "aggressive")
    target, why = decision("hard,error=0,sight=1000", Ball(600, 120, -9, 3))
    assert (target, why.state) == (HEIGHT / 2, "idle")


@pytest.mark.parametrize("brain", ["follower", "predictor"])
def test_a_ball_beyond_sight_changes_nothing(brain):
    target, why = decision(f"{brain},sight=200", Ball(FACES[1] - 201, 120, 9, 0))
    assert (target, why.state) == (HEIGHT / 2, "idle")


def test_the_followers_error_stands_for_a_rally_and_is_drawn_again_at_each_serve():
    match, biases = new_match("pong", "random", "easy"), {}
    while match.state.serves < 5:
        advance(match, 20)
        memory = match.seats[1].memory
        biases.setdefault(memory.serve, set()).add(memory.bias)
    assert all(len(seen) == 1 for seen in biases.values())
    assert len(set.union(*biases.values())) == len(biases) >= 5


def test_the_predictor_allows_for_wall_bounces():
    target, why = decision("predictor,error=0,bounce_error=0,daring=0,sight=1120", Ball(470, 109, 10, -5))
    assert target == pytest.approx(209)
    path = next(mark for mark in why.marks if mark.layer == "Predicted path")
    assert path.points == ((470, 109), (670, 9), (1070, 209))


def test_the_predictors_doubt_grows_with_distance_and_bounces():
    def band(ball):
        _, why = decision("predictor,error=100,bounce_error=30,sight=1120", ball)
        box = next(mark for mark in why.marks if mark.layer == "Error band")
        return box.opposite[1] - box.corner[1]

    assert band(Ball(900, 200, 10, 0)) < band(Ball(300, 200, 10, 0)) < band(Ball(300, 200, 10, -5))


def test_the_predictor_sends_the_ball_away_from_the_opponent():
    match = new_match("pong", "human", "predictor:hard,error=0,bounce_error=0,daring=0.5")
    match.state.ball, match.state.serve_in = Ball(300, 280, 10, 0), 0
    match.state.paddles[0].y = match.state.paddles[0].target = 60
    while match.state.ball.vx > 0:
        match.step()
    assert match.state.ball.vy > 2
