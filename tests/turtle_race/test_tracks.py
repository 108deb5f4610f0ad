import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from common.sim.config.setups import make_setup
from tests.turtle_race.staging import PERSON, race, racer
from turtle_race import GAME
from turtle_race.movement import CURRENTS
from turtle_race.state import PICKUP_REACH, ROCK_REACH
from turtle_race.tracks.layout import SIDES, lay_out
from turtle_race.tracks.shape import STRETCH, lane_at, surface_at

LEVELS = range(1, 11)
FEATURE_RULES = {
    2: {"upstream": 0.0},
    3: {"jumps_gaps": False},
    4: {"foresight": 0.0},
    5: {"route_weight": 0.0},
    6: {"hunter_berth": 0.0},
    7: {"tide_weight": 0.0},
    8: {"skid_weight": 0.0},
    9: {"remembers": False},
    10: {"vent_berth": 0.0},
}


@settings(max_examples=60)
@given(st.integers(0, 2**53 - 1), st.sampled_from(LEVELS), st.sampled_from([0.1, 1, 2]))
def test_every_row_of_rocks_has_a_way_round_and_every_pickup_is_on_the_track(seed, level, length):
    layout = lay_out(seed, level, make_setup(GAME, seed, rules={"rocks": 3, "length": length}).options)
    rocks = [thing for thing in layout.things if thing.kind == "rock"]
    for thing in [thing for thing in layout.things if thing.kind != "tumbleweed"]:
        in_a_fork = any(fork.top <= thing.y <= fork.bottom for fork in layout.forks)
        lanes = SIDES if in_a_fork else [lane_at(layout.lanes, thing.y)]
        assert any(left - PICKUP_REACH / 2 < thing.x < right + PICKUP_REACH / 2 for left, right in lanes)
        if thing.kind == "rock":
            row = [rock.x for rock in rocks if rock.y == thing.y]
            on_track = [x for left, right in lanes for x in range(int(left) + 15, int(right) - 10, 5)]
            assert any(all(abs(x - rock) > ROCK_REACH for rock in row) for x in on_track)


@pytest.mark.parametrize("level", LEVELS)
def test_even_a_turtle_that_does_nothing_finishes(level):
    match = race(PERSON, PERSON, level=level, lives=1, length=0.3)
    match.play()
    assert sorted(turtle.place for turtle in match.state.turtles) == [1, 2]


def test_the_track_depends_on_the_seed_and_not_on_who_races():
    def track(match):
        return match.state.things, match.state.gulls, match.state.ground, match.state.lanes

    assert track(race(PERSON, PERSON, seed=4)) == track(race(racer(), racer(), PERSON, seed=4))
    assert track(race(PERSON, PERSON, seed=4)) != track(race(PERSON, PERSON, seed=5))


@pytest.mark.parametrize("level", LEVELS)
def test_a_race_takes_60_to_90_seconds(level):
    match = race(racer(), racer(), level=level)
    match.play()
    assert 60 * 60 <= match.tick <= 90 * 60


@pytest.mark.parametrize(("level", "switched_off"), FEATURE_RULES.items())
def test_each_tracks_rule_saves_time_on_that_track(level, switched_off):
    lost = 0.0
    for seed in range(5):
        match = race(racer(**switched_off), racer(), seed=seed, level=level, items=False)
        match.play()
        without, with_it = (match.rules.stats(match.state, seat)["seconds"] for seat in (0, 1))
        lost += without - with_it
    assert lost > 5


@pytest.mark.parametrize("level", [2, 7])
def test_berries_in_a_current_lie_upstream(level):
    upstream = []
    for seed in range(5):
        layout = lay_out(seed, level, make_setup(GAME, seed).options)
        for berry in [thing for thing in layout.things if thing.kind == "berry"]:
            ground = surface_at(layout.ground[int(berry.y / STRETCH)], layout.lanes, berry.x, berry.y)
            if ground in CURRENTS:
                off_centre = berry.x - sum(lane_at(layout.lanes, berry.y)) / 2
                upstream.append(off_centre * CURRENTS[ground] < 0)
    assert len(upstream) > 20
    assert sum(upstream) > 0.9 * len(upstream)  # in a sharp bend the middle moves along the trail


def test_rule_options_can_clear_the_track():
    facts = GAME.describe(make_setup(GAME, 1, level=10, rules={"rocks": 0, "gulls": 0, "items": False}))
    assert (facts["rocks"], facts["gulls"], facts["crates"]) == (0, 0, 0)
