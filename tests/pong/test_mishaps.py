import pytest

from common import api
from tests.support import new_match

WALL = "predictor:hard,error=0,bounce_error=0"


def causes(typed, **rules):
    match = new_match("pong", typed, WALL, record=True, rules={"points": 9, **rules})
    match.play()
    return [mishap.cause for mishap in api.mishaps(match.replay) if mishap.cause.seat == 0]


@pytest.mark.parametrize(
    ("typed", "kind"),
    [
        ("hard,sight=0", "never saw it"),
        ("hard,sight=60,reaction=4,reaction_jitter=0", "saw it too late"),
        ("predictor:hard,spring=0.005,boost=1,error=0,bounce_error=0,daring=0", "was too slow"),
        ("hard,error=150,spring=1,reaction=4,reaction_jitter=0", "made its error"),
        ("hard,error=0,spring=1,reaction=40", "chased the ball"),
        ("predictor:hard,error=30,daring=1,caution=0", "chose the risk"),
        ("random", "rolled a bad height"),
        ("human", "did not react"),
    ],
)
def test_the_weakness_that_was_put_in_is_the_commonest_cause(typed, kind):
    kinds = [cause.kind for cause in causes(typed)]
    assert max(kinds, key=kinds.count) == kind


def test_a_smash_through_a_glass_tip_is_named_as_the_cause():
    match = new_match(
        "pong", "predictor:hard,error=0,bounce_error=0,daring=0.9", "hard", level=8, record=True
    )
    match.play()
    assert "met a smash with the tip" in [mishap.cause.kind for mishap in api.mishaps(match.replay)]


def test_a_ball_that_crosses_the_paddle_and_leaves_in_one_tick_has_a_cause():
    assert causes("random", serve_speed=60, speed_up=2)
