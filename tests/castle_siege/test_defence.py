"""Building, towers and the hero."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from castle_siege import rules, shop
from castle_siege.commands import Build, CallWave, MoveHero, Repair, Sell, Shockwave, Target, Upgrade
from castle_siege.field import centre
from castle_siege.state import HERO_HOME
from tests.castle_siege.field_kit import Field

TOWERS = ["archer", "ballista", "cannon", "frost", "storm"]
SITE = (15, 5)


@pytest.mark.parametrize(
    ("level", "kind", "cell", "reason"),
    [
        (1, "cannon", SITE, "Unlocks on level 3."),
        (13, "archer", (1, 5), "Build on the field."),
        (13, "archer", (15, 6), "A tower cannot go on the road."),
        (15, "pit", (4, 2), "A pit cannot go on the moat."),
        (14, "pit", SITE, "No pits can be dug."),
        (18, "mine", SITE, "A mine needs a gold vein."),
    ],
)
def test_a_refused_build_says_why_and_costs_nothing(level, kind, cell, reason):
    field = Field(level)
    assert [event.text for event in field.do(Build(kind, cell))] == [reason]
    assert (field.castle.gold, field.castle.buildings) == (100_000, {})


def test_gold_and_room_are_needed_and_pits_cannot_overlap():
    field = Field(**{"archer.price": 60})
    field.build("pit", (15, 6))
    assert shop.build_refusal(field.castle, "pit", (17, 7)) == "Pits cannot overlap."
    assert shop.build_refusal(field.castle, "pit", (17, 8)) == ""
    assert shop.build_refusal(field.castle, "barricade", (15, 6)) == "Something stands here already."
    field.castle.gold = 59
    assert shop.build_refusal(field.castle, "archer", SITE) == "You need 1 more gold."


def test_three_tiers_each_stronger_and_a_sale_returns_part():
    field = Field()
    tower, damages = field.build("archer", SITE), []
    for _ in range(3):
        damages.append(tower.stats.damage)
        events = field.do(Upgrade(SITE))
    assert damages[0] < damages[1] < damages[2]
    assert (tower.tier, events[0].kind) == (3, "refused")
    spent = 100_000 - field.castle.gold
    assert shop.refund(field.state, tower) == spent
    field.do(CallWave())
    field.run(1)
    assert field.do(Sell(SITE))[0].amount == int(0.7 * spent)


def test_a_mine_pays_each_wave_but_cannot_be_borrowed_for_one_payday():
    field = Field(18, **{"mine.income": 50, "mine.price": 160})
    field.do(CallWave())
    field.run(200)
    field.build("mine", (9, 1))
    assert [event.amount for event in field.do(CallWave()) if event.text == "mine"] == [50]
    assert field.do(Sell((9, 1)))[0].amount == 112


def test_repairs_grow_dearer_and_buy_no_stars():
    field = Field(wall=100)
    field.place("troll", 130)
    field.run(81)
    field.do(Repair())
    field.do(Repair())
    assert (field.castle.wall, field.castle.gold, rules.stars(field.state)) == (60, 100_000 - 300, 1)


def test_a_hill_adds_range():
    field = Field(4, **{"archer.range": 100})
    assert [field.build("archer", cell).stats.range for cell in [(13, 4), (13, 2)]] == [125, 100]


@pytest.mark.parametrize(
    ("targeting", "kind"), [("first", "goblin"), ("strongest", "troll"), ("nearest", "orc")]
)
def test_targeting(targeting, kind):
    field, (x, _) = Field(), centre(SITE)
    field.build("archer", SITE)
    field.do(Target(SITE, targeting))
    enemies = {name: field.place(name, x + dx) for name, dx in [("troll", 80), ("orc", 0), ("goblin", -80)]}
    field.run(1)
    assert [shot.target for shot in field.state.shots] == [enemies[kind].id]


@given(
    st.sampled_from(TOWERS),
    st.sampled_from(["goblin", "assassin", "troll"]),
    st.floats(700, 900),
    st.floats(180, 340),
)
def test_no_shot_tunnels_at_level_50_speeds(tower, kind, x, y):
    field = Field(50, wall=1e9)
    field.build(tower, SITE)
    enemy = field.place(kind, x, y, field.state.waves[19])
    enemy.hp = 1e9
    events = [event.kind for event in field.run(350)]
    assert events.count("hit") == events.count("shot") > 0


@pytest.mark.parametrize(
    ("kind", "better", "worse"), [("goblin", "archer", "ballista"), ("troll", "ballista", "archer")]
)
def test_counters_do_at_least_twice_the_damage_for_the_gold(kind, better, worse):
    def damage_for_the_gold(tower):
        field = Field()
        paid, enemy = field.build(tower, SITE).paid, field.place(kind, centre(SITE)[0])
        enemy.hp, enemy.speed = 1e6, 0
        field.run(960)
        return (1e6 - enemy.hp) / paid

    assert damage_for_the_gold(better) > 2 * damage_for_the_gold(worse)


@pytest.mark.parametrize(("tower", "victims"), [("archer", 1), ("cannon", 2), ("frost", 2), ("storm", 3)])
def test_splash_and_lightning_hit_more_than_one(tower, victims):
    field = Field(26)
    field.build(tower, SITE)
    trolls = [field.place("troll", x) for x in (600, 630, 730, 1100)]
    while not field.run(1, "impact"):
        pass
    assert sum(troll.hp < troll.max_hp for troll in trolls) == victims
    assert field.step_of(trolls[0])[0] == approx(-0.38 * (0.6 if tower == "frost" else 1))


def test_no_shot_is_wasted_on_the_doomed_or_aimed_into_the_forest():
    field = Field(7, **{"archer.damage": 100})
    for cell in [(17, 5), (17, 7)]:
        field.build("archer", cell)
    field.place("goblin", *centre((20, 6)))
    assert not field.run(40, "shot")
    gold = field.castle.gold
    assert len(field.run(40, "shot")) == 1
    assert (field.state.enemies, field.castle.gold) == ({}, gold + 10)


def test_the_hero_runs_where_sent_and_beats_a_goblin():
    field = Field(hero=True)
    field.place("goblin", 900)
    field.do(MoveHero(600, 260))
    field.run(400)
    assert (field.state.hero.x, field.state.tally.hero_kills) == (approx(600), 1)


def test_the_hero_falls_to_a_troll_and_returns_on_time():
    field = Field(hero=True, **{"hero.respawn": 300})
    field.place("troll", HERO_HOME[0] + 60)
    while not field.run(1, "hero_down"):
        pass
    assert field.do(Shockwave())[0].kind == "refused"
    assert not field.run(299, "hero_back")
    assert field.run(1, "hero_back")


def test_the_shockwave_hurts_and_stuns_those_near_and_must_reload():
    field = Field(hero=True)
    near, far = field.place("troll", HERO_HOME[0] + 120), field.place("troll", 900)
    field.do(Shockwave())
    assert (near.hp < near.max_hp, far.hp < far.max_hp) == (True, False)
    assert field.step_of(near) == (0, 0)
    assert field.do(Shockwave())[0].kind == "refused"


def test_the_attacker_cannot_build():
    field = Field()
    field.order(Build("archer", SITE))
    assert field.castle.buildings == {}
