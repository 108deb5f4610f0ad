from itertools import pairwise

import pytest

from castle_siege import shop
from castle_siege.blueprints import KINDS
from castle_siege.blueprints.upgrades import TOP_RANK, TRACKS, Upgrades, bought_with, usual_upgrades
from castle_siege.commands import ATTACKER, DEFENDER
from castle_siege.levels import LEVELS, TWISTS, terrain_of
from tests.castle_siege.field_kit import Field
from tests.support import new_match


def test_fifty_levels_each_with_its_own_name_and_ground():
    grounds = {tuple(terrain_of(number).values()) for number in range(1, 51)}
    assert len(LEVELS) == len({level.name for level in LEVELS}) == len(grounds) == 50
    assert {level.twist for level in LEVELS} == {"", *TWISTS}


def test_a_twist_an_unlock_or_new_terrain_comes_at_least_every_five_levels():
    def features(number):
        castle = Field(number).castle
        return {
            *terrain_of(number).values(),
            *(kind for kind in KINDS if not shop.kind_refusal(castle, kind)),
        }

    fresh, seen = [0], set()
    for number, level in enumerate(LEVELS, 1):
        if level.twist or features(number) - seen:
            fresh.append(number)
        seen |= features(number)
    assert all(later - earlier <= 5 for earlier, later in pairwise([*fresh, 51]))


@pytest.mark.parametrize("level", range(1, 51))
def test_a_defender_who_does_nothing_loses(level):
    outcome = new_match("castle_siege", "human", "medium,toughness=1", level=level).play()
    assert (outcome.winner, outcome.stars) == (ATTACKER, (0, 0))


def test_an_untouched_wall_earns_three_stars():
    outcome = new_match("castle_siege", "hard", "easy", rules={"start_gold": 20}).play()
    assert (outcome.winner, outcome.stars) == (DEFENDER, (3, 0))


def test_the_usual_upgrades_are_what_two_stars_a_level_buy():
    assert usual_upgrades(1) == Upgrades()
    assert all(0 <= 2 * (level - 1) - usual_upgrades(level).stars_spent < 3 for level in range(1, 51))
    assert new_match("castle_siege", "human", "easy", level=30).state.upgrades == usual_upgrades(30)
    assert bought_with(150) == Upgrades(**dict.fromkeys(TRACKS, TOP_RANK))


@pytest.mark.parametrize(
    ("name", "measure"),
    [
        ("fletching", lambda state: state.castle.catalogue["archer"][0].damage),
        ("siegecraft", lambda state: state.castle.catalogue["cannon"][2].damage),
        ("masonry", lambda state: state.castle.wall),
        ("valour", lambda state: state.hero.stats.damage),
        ("treasury", lambda state: state.castle.gold),
        ("lookouts", lambda state: state.castle.catalogue["ballista"][1].range),
    ],
)
def test_each_upgrade_gives_what_it_says(name, measure):
    plain, best = (
        measure(new_match("castle_siege", "human", "easy", rules={f"upgrades.{name}": rank}).state)
        for rank in (0, TOP_RANK)
    )
    assert TRACKS[name].about(TOP_RANK).startswith(f"+{best / plain - 1:.0%} ")
