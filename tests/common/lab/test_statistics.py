from math import comb

import pytest
from hypothesis import given
from hypothesis import strategies as st

from common.lab.statistics import interval, verdict
from common.lab.tournament.ratings import rate


@pytest.mark.parametrize(
    ("wins", "matches", "expected"),
    [(61, 100, (0.5120, 0.6998)), (0, 10, (0, 0.2775)), (10, 10, (0.7225, 1)), (0, 0, (0, 1))],
)
def test_wilson_intervals(wins, matches, expected):
    assert interval(wins, matches) == pytest.approx(expected, abs=1e-4)


@pytest.mark.parametrize("step", [1, 2])
@pytest.mark.parametrize("seeds", [2, 5, 6, 10, 25, 100])
def test_equal_players_are_told_apart_at_most_one_time_in_twenty(seeds, step):
    called = [
        k for k in range(seeds + 1) if verdict([step] * k + [-step] * (seeds - k)) != "too close to call"
    ]
    assert sum(comb(seeds, k) for k in called) / 2**seeds <= 0.05


def test_six_seeds_to_none_decide_it_however_many_are_level():
    assert verdict([2] * 6 + [0] * 90) == "better"
    assert verdict([-1] * 6) == "worse"
    assert verdict([0] * 90) == verdict([]) == "too close to call"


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
