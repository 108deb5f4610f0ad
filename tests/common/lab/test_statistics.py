from math import comb

import pytest
from hypothesis import given
from hypothesis import strategies as st

from common.lab.ratings import rate
from common.lab.statistics import interval, verdict


@pytest.mark.parametrize(
    ("wins", "matches", "expected"),
    [(61, 100, (0.5120, 0.6998)), (0, 10, (0, 0.2775)), (10, 10, (0.7225, 1)), (0, 0, (0, 1))],
)
def test_wilson_intervals(wins, matches, expected):
    assert interval(wins, matches) == pytest.approx(expected, abs=1e-4)


def test_equal_players_are_told_apart_about_one_time_in_twenty():
    false_alarms = (
        sum(comb(100, k) for k in range(101) if verdict(k, 100 - k) != "too close to call") / 2**100
    )
    assert 0.03 < false_alarms < 0.06


def test_ten_wins_to_one_is_a_lead_of_400():
    (first, _), (second, _) = rate([[0, 10_000], [1_000, 0]])
    assert (first, second) == pytest.approx((1700, 1300), abs=0.2)


def test_the_margin_shrinks_with_the_root_of_the_matches():
    assert rate([[0, 100], [100, 0]])[0][1] == pytest.approx(2 * rate([[0, 400], [400, 0]])[0][1], rel=0.02)


@given(st.integers(1, 40), st.integers(1, 500))
def test_a_strict_pecking_order_gets_finite_ratings_in_that_order(count, matches):
    ratings = [
        rating for rating, _ in rate([[matches * (a < b) for b in range(count)] for a in range(count)])
    ]
    assert ratings == sorted(set(ratings), reverse=True)
    assert sum(ratings) / count == pytest.approx(1500, abs=0.1)
