"""The classic enemy numbers and movement rules."""

import pytest
from msgspec import structs
from pytest import approx

from castle_siege.damage import within
from castle_siege.enemy_types import EnemyType
from castle_siege.field import CENTRE_Y, WALL_X, centre
from castle_siege.waves.spawning import BOSS_SIZE
from common.sim.params import declared
from tests.castle_siege.field_kit import PLAIN_WAVE, Field


@pytest.mark.parametrize(
    ("name", "numbers"),
    [("goblin", (38, 1.3, 10, 10, 13)), ("orc", (100, 0.75, 22, 28, 18)), ("troll", (280, 0.38, 45, 65, 26))],
)
def test_classic_numbers(name, numbers):
    enemy = Field().place(name, 900)
    assert (enemy.hp, enemy.speed, enemy.damage, enemy.gold, enemy.radius) == numbers


@pytest.mark.parametrize("side", [-1, 1])
def test_the_largest_boss_is_in_reach_as_soon_as_its_edge_is(side):
    field = Field()
    boss = field.place("troll", 600)
    boss.radius = declared(EnemyType)["radius"].param.high * BOSS_SIZE
    x = boss.x + side * (boss.radius + 100)
    assert within(field.state, x, boss.y, 100.0) == [boss]
    assert within(field.state, x, boss.y, 99.0) == []


def test_an_assassin_is_frail_and_fast_and_ignores_pits():
    field = Field()
    field.build("pit", (15, 6))
    assassin = field.place("assassin", *centre((15, 6)))
    assert assassin.hp == 15
    assert field.step_of(assassin) == approx((-2.5, 0))


@pytest.mark.parametrize(("offset", "drift"), [(0, 0), (25, -0.2), (-50, 0.4), (62.5, -0.5), (-200, 0.5)])
def test_they_walk_left_and_drift_toward_the_centre_line(offset, drift):
    field = Field()
    assert field.step_of(field.place("goblin", 700, CENTRE_Y + offset)) == approx((-1.3, drift))


@pytest.mark.parametrize(
    ("dx", "dy", "share"),
    [(0, 0, 0.35), (52, 0, 0.35), (0, -52, 0.35), (-36, 36, 0.35), (52.1, 0, 1), (37, 37, 1), (0, 53, 1)],
)
def test_a_pit_slows_within_52_px(dx, dy, share):
    field, (x, y) = Field(), centre((15, 6))
    field.build("pit", (15, 6))
    assert field.step_of(field.place("orc", x + dx, y + dy))[0] == approx(-0.75 * share)


@pytest.mark.parametrize(("level", "share"), [(14, 1), (15, 0.7), (50, 0.7)])
def test_the_moat_slows_from_level_15(level, share):
    field = Field(level)
    assert field.step_of(field.place("orc", WALL_X + 50))[0] == approx(-0.75 * share)


@pytest.mark.parametrize(("level", "cell", "share"), [(6, (16, 6), 0.75), (39, (20, 6), 1.3)])
def test_marsh_slows_and_ice_hastens(level, cell, share):
    field = Field(level)
    assert field.step_of(field.place("orc", *centre(cell)))[0] == approx(-0.75 * share)


def test_at_the_wall_they_strike_every_80_ticks_for_rounded_damage():
    field = Field()
    field.place("orc", WALL_X + 18, wave=structs.replace(PLAIN_WAVE, damage=1.3))
    blows = {tick: event.amount for tick in range(200) for event in field.run(1, "wall_hit")}
    assert blows == {0: 29, 80: 29, 160: 29}
    assert field.castle.max_wall - field.castle.wall == 87


@pytest.mark.parametrize("speed", [1, 8.82, 100])
def test_a_barricade_stops_any_speed_until_it_breaks(speed):
    field = Field(**{"barricade.hp": 20})
    field.build("barricade", (10, 6))
    assassin = field.place("assassin", 601, wave=structs.replace(PLAIN_WAVE, speed=speed))
    while not field.run(1, "building_hit"):
        assert assassin.x >= 440 + assassin.radius
    assert not field.run(79, "destroyed")
    assert assassin.x == 440 + assassin.radius
    assert field.run(1, "destroyed")
    assert field.step_of(assassin)[0] < 0


def test_a_barricade_in_another_row_or_behind_is_not_in_the_way():
    field = Field()
    field.build("barricade", (10, 5))
    field.build("barricade", (20, 6))
    field.place("goblin", 600)
    assert {event.kind for event in field.run(400)} == {"wall_hit", "breach"}
