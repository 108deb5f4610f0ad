import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from common.sim.config.setups import make_setup
from tests.support import advance
from tests.turtle_race.staging import PERSON, race, racer
from turtle_race import GAME
from turtle_race.state import Head

LEVELS = range(1, 11)


def careful_line(view):
    """The aim that passes the next hazard with the most room, and of those the nearest."""
    hazards = [hazard for hazard in view.rocks + view.gulls if hazard.y < view.y + 32]
    if not hazards:
        return view.x
    next_y = max(hazard.y for hazard in hazards)
    row = [hazard.x for hazard in hazards if hazard.y == next_y]

    def room(aim):
        return min(80, *(abs(view.line(aim, next_y + offset) - x) for x in row for offset in (-20, 30)))

    return max(range(15, 386, 37), key=lambda aim: room(aim) - abs(aim - view.x) / 100)


@settings(max_examples=30)
@given(st.integers(0, 2**53 - 1), st.sampled_from(LEVELS), st.sampled_from([1, 3]), st.sampled_from([1, 3]))
def test_every_track_can_be_finished_unharmed(seed, level, rocks, gulls):
    """By a driver with a person's sight, who never jumps, and who runs out of energy on the way."""
    match = race(PERSON, PERSON, seed=seed, level=level, rocks=rocks, gulls=gulls)
    me, rival = match.state.turtles
    rival.lives, rival.place = 0, 2
    while match.outcome is None:
        match.send(0, Head(careful_line(match.rules.view(match.state, 0))))
        advance(match, 15)
    assert (me.lives, me.place) == (3, 1)


def test_the_track_depends_on_the_seed_and_not_on_who_races():
    def track(match):
        return match.state.things, match.state.gulls, match.state.ground

    assert track(race(PERSON, PERSON, seed=4)) == track(race(racer(), racer(), PERSON, seed=4))
    assert track(race(PERSON, PERSON, seed=4)) != track(race(PERSON, PERSON, seed=5))


@pytest.mark.parametrize("level", LEVELS)
def test_a_race_takes_60_to_90_seconds(level):
    match = race(racer(), racer(), level=level, lives=9)
    match.play()
    assert all(60 <= match.rules.stats(match.state, seat)["seconds"] <= 90 for seat in (0, 1))


def test_later_tracks_have_more_danger():
    def danger(level):
        facts = [GAME.describe(make_setup(GAME, seed, level=level)) for seed in range(20)]
        return sum(fact["rocks"] + 3 * fact["gulls"] for fact in facts)

    dangers = [danger(level) for level in LEVELS]
    assert dangers == sorted(dangers)


def test_rule_options_can_clear_the_track():
    facts = GAME.describe(make_setup(GAME, 1, level=10, rules={"rocks": 0, "gulls": 0}))
    assert (facts["rocks"], facts["gulls"]) == (0, 0)
