from itertools import pairwise

import pytest

from castle_siege.ai.maps import lane
from castle_siege.army.talents import BOSSES
from castle_siege.blueprints.upgrades import TOP_RANK, TRACKS, Upgrades, bought_with, usual_upgrades
from castle_siege.commands import ATTACKER, DEFENDER
from castle_siege.enemy_types import ENEMY_TYPES
from castle_siege.levels import LEVELS, TWISTS, battlefield_of, terrain_of
from castle_siege.state import Layout
from tests.support import new_match


def test_fifty_levels_each_with_its_own_name_and_ground():
    grounds = {tuple(terrain_of(number).values()) for number in range(1, 51)}
    assert len(LEVELS) == len({level.name for level in LEVELS}) == len(grounds) == 50
    assert {level.twist for level in LEVELS} == {"", *TWISTS}


def test_a_new_enemy_comes_at_least_every_five_levels_up_to_45():
    firsts = sorted({kind.from_level for kind in ENEMY_TYPES.values() if kind.raids or kind.talent != "none"})
    assert all(later - earlier <= 5 for earlier, later in pairwise([0, *firsts, 46]))


def test_the_campaign_has_open_ground_other_goals_and_a_named_boss_on_every_tenth_level():
    fields = [battlefield_of(number) for number in range(1, 51)]
    assert sum(field.open_ground for field in fields) == 10
    assert {field.goal for field in fields} == {"wall", "village", "caravan", "fixed gold", "hero alone"}
    assert {field.number: field.boss for field in fields if field.boss} == dict(
        zip(range(10, 51, 10), BOSSES, strict=True)
    )


@pytest.mark.parametrize("level", range(1, 51))
def test_every_entry_has_a_dry_way_to_a_gate(level):
    field = battlefield_of(level)
    for entry in field.entries:
        cells = list(lane(Layout(level), entry, speed=1.0))
        assert not any(map(field.blocks, cells))
        assert field.straight or cells[-1] in field.gate_cells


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
    renown = 1 if name in ("treasury", "lookouts") else Upgrades(**{name: TOP_RANK}).renown
    assert TRACKS[name].about(TOP_RANK).startswith(f"+{best / plain / renown - 1:.0%} ")


def test_every_star_spent_adds_one_and_a_half_percent_to_damage_and_health_whatever_it_buys():
    plain, famous = (
        new_match("castle_siege", "human", "easy", rules={"upgrades.lookouts": rank}).state for rank in (0, 5)
    )
    assert famous.castle.wall == pytest.approx(1.15 * plain.castle.wall)
    assert famous.hero.stats.damage == pytest.approx(1.15 * plain.hero.stats.damage)
    assert famous.castle.catalogue["cannon"][0].damage == pytest.approx(
        1.15 * plain.castle.catalogue["cannon"][0].damage
    )
