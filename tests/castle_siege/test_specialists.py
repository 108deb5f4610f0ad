"""Each specialist, named boss and tower speciality does what its card says."""

from statistics import fmean

import pytest
from pytest import approx

from castle_siege import shop
from castle_siege.army import boss_attacks
from castle_siege.army.talents import BOSSES
from castle_siege.blueprints.specialities import SPECIALITIES
from castle_siege.commands import Build, MoveHero, Shockwave, Task, Upgrade
from castle_siege.damage import hurt
from castle_siege.field import centre
from castle_siege.raiding import OBEDIENT_TICKS
from common.ai.steering import distance
from tests.castle_siege.field_kit import Field
from tests.castle_siege.test_minds import QUIET, WARLORD, place, siege
from tests.support import advance

SITE = (15, 5)
X, Y = centre(SITE)


def army(*builds, values=""):
    match = siege(*builds, warlord=WARLORD + values, level=25, rules=QUIET)
    match.state.hero, match.seats[1].watched = None, True
    return match


def enter(match, kind, x, y=260.0):
    enemy = place(match, kind, float(x), y)
    enemy.to_go = x - 120.0
    return enemy


def kinds_of(events):
    return [event.kind for event in events]


@pytest.mark.parametrize(
    ("tower", "hits"), [("archer", True), ("storm", True), ("cannon", False), ("ballista", False)]
)
def test_bats_fly_over_pits_and_barricades_and_few_towers_reach_them(tower, hits):
    field = Field(26)
    field.build(tower, SITE)
    field.build("pit", (14, 6))
    field.build("barricade", (12, 6))
    bat = field.place("bat", 700)
    bat.hp = 1e6
    events = kinds_of(field.run(730))
    assert ("hit" in events, "building_hit" in events, "wall_hit" in events) == (hits, False, True)


def flock_after(ticks, values):
    match = army(values=values)
    bats = [enter(match, "bat", 1200 - 9 * number, 200.0 + 12 * (number * 3 % 7)) for number in range(7)]
    for number, bat in enumerate(bats):
        bat.velocity = 0.0, 0.8 if number % 2 else -0.8
    advance(match, ticks)
    return bats


def spread_of(points):
    return fmean(distance(one, other) for one in points for other in points)


@pytest.mark.parametrize(("name", "high", "sign"), [("separation", 5, 1), ("cohesion", 0.9, -1)])
def test_separation_spreads_a_flock_and_cohesion_gathers_it(name, high, sign):
    low, high = (
        spread_of([(bat.x, bat.y) for bat in flock_after(400, f",{name}={value}")]) for value in (0, high)
    )
    assert sign * (high - low) > 5


def test_alignment_makes_bats_fly_alike():
    low, high = (
        spread_of([bat.velocity for bat in flock_after(60, f",alignment={value}")]) for value in (0, 5)
    )
    assert high < low


def test_a_slime_splits_and_its_halves_join_again_once():
    match = army(values=",toughness=1")
    hurt(match.state, enter(match, "slime", 900), 1000, "blast", [])
    assert [half.hp for half in match.state.enemies.values()] == approx([24.5, 24.5])
    assert "merge" in kinds_of(advance(match, 300))
    (whole,) = match.state.enemies.values()
    hurt(match.state, whole, 1000, "blast", [])
    assert not match.state.enemies


@pytest.mark.parametrize(("caution", "deed"), [(0, "heal"), (400, "follow")])
def test_a_shaman_heals_unless_caution_outweighs_the_wounds(caution, deed):
    match = army(("archer", (22, 5)), values=f",caution={caution}")
    troll, shaman = enter(match, "troll", 860), enter(match, "shaman", 940)
    troll.hp = 100.0
    advance(match, 100)
    assert (shaman.task.deed, troll.hp > 100) == (deed, deed == "heal")
    assert shaman.x - troll.x >= 69


def test_a_shield_bearer_keeps_others_behind_it_and_only_blasts_get_round():
    match = army()
    bearer, goblin = enter(match, "shield_bearer", 900), enter(match, "goblin", 950)
    advance(match, 200)
    assert goblin.x - bearer.x == approx(24, abs=1)
    events = []
    for weight in ("light", "blast"):
        hurt(match.state, goblin, 10, weight, events)
    assert [event.amount for event in events] == approx([3.5, 10])


def test_a_sapper_jams_the_tower_that_matters_most():
    match = army(("archer", (20, 5)), ("ballista", (19, 7)))
    enter(match, "sapper", 1000)
    advance(match, 100)
    assert [tower.jammed_until > 0 for tower in match.state.castle.buildings.values()] == [False, True]


def test_a_catapult_stops_where_no_tower_reaches_and_bombards():
    match = army(("archer", (14, 5)))
    catapult = enter(match, "catapult", 660)
    assert "boulder" in kinds_of(advance(match, 800))
    assert 350 < catapult.x < centre((14, 5))[0] - 130
    assert match.state.tally.wall_damage > 0


def test_a_burrower_tunnels_under_the_thickest_fire_and_a_barricade_brings_it_up():
    match = army(("archer", (20, 5)), ("archer", (20, 7)), ("barricade", (17, 6)))
    enter(match, "burrower", 1030)
    events = kinds_of(advance(match, 600))
    assert events.index("dig") < events.index("surface")
    assert "shot" not in events[events.index("dig") + 1 : events.index("surface")]


def test_a_drummer_hurries_the_biggest_crowd():
    match = army()
    crowd = [enter(match, "orc", 900 + 5 * number) for number in range(4)]
    loner = enter(match, "orc", 700)
    enter(match, "drummer", 950)
    advance(match, 100)
    assert 900 - crowd[0].x > 1.3 * (700 - loner.x)


def test_with_no_orders_or_with_orders_to_wait_for_each_other_specialists_march_in_the_end():
    field = Field()
    one, other = field.place("shaman", 300), field.place("shaman", 310)
    for _ in range(OBEDIENT_TICKS // 100 + 4):
        field.order(Task(one.id, "follow", (other.id,)))
        field.order(Task(other.id, "follow", (one.id,)))
        field.run(100)
    assert field.state.tally.wall_damage > 0


def test_a_task_that_is_not_its_talent_is_ignored():
    field = Field()
    shaman = field.place("shaman", 300)
    field.order(Task(shaman.id, "bombard", to_go=170))
    assert shaman.task is None


def crowned(match, name, health):
    boss = enter(match, "troll", 800)
    boss.boss, boss.talent, boss.hp = True, name, health * boss.max_hp
    return boss


@pytest.mark.parametrize(
    ("name", "attacks"),
    [
        ("ogre", ["stomp", "stomp", "charge"]),
        ("queen", ["summon", "summon", "harden"]),
        ("ooze", [None, "summon", "mend"]),
        ("giant", ["stomp", "stomp", "harden"]),
        ("warlord", ["hurl", "stomp", "charge"]),
    ],
)
def test_a_boss_changes_its_attack_with_its_health_and_shows_its_tree(name, attacks):
    for health, attack in zip((1.0, 0.6, 0.2), attacks, strict=True):
        match = army(("archer", (19, 5)), ("archer", (20, 7)), ("archer", (21, 5)))
        boss = crowned(match, name, health)
        advance(match, 1)
        assert (boss.task and boss.task.deed) == attack
        why = match.seats[1].why
        assert [line.label for line in why.tree if line.kind == "action" and line.succeeded] == [
            attack or "march"
        ]
        assert why.creatures[boss.id].sentence.startswith(BOSSES[name].name)


@pytest.mark.parametrize("shocked", [False, True])
def test_an_attack_is_announced_and_a_shockwave_breaks_it_off(shocked):
    match = siege(("archer", (19, 5)), ("archer", (20, 7)))
    match.send(0, MoveHero(700, 260))
    advance(match, 200)
    crowned(match, "ogre", 1.0)
    assert "announce" in kinds_of(advance(match, 12))
    if shocked:
        match.send(0, Shockwave())
    events = kinds_of(advance(match, boss_attacks.WIND_UP_TICKS))
    jammed = match.state.castle.buildings[19, 5].jammed_until > 0
    assert ("interrupted" in events, jammed) == (shocked, not shocked)


def specialised(name, level=26):
    field = Field(level)
    tower = field.build(SPECIALITIES[name].kind, SITE)
    field.do(Upgrade(SITE))
    field.do(Upgrade(SITE, name))
    return field, tower


def standing(field, kind, x, y=Y):
    enemy = field.place(kind, x, y)
    enemy.speed, enemy.hp, enemy.max_hp = 0.0, 1e5, 1e5
    return enemy


def first_shot(field):
    field.run(1)
    field.castle.buildings[SITE].ready_at = 10_000
    field.run(40)


@pytest.mark.parametrize(
    ("name", "offsets", "hurt_ones"),
    [
        ("volley", (-100, -50, 50, 100), 3),
        ("skewer", (60, 120, 180, -100), 3),
        ("blizzard", (-120, -60, 60, 120), 4),
        ("tempest", range(0, 700, 100), 7),
        ("mortar", (-60, 60), 0),
        ("mortar", (260,), 1),
    ],
)
def test_whom_one_shot_of_a_speciality_hurts(name, offsets, hurt_ones):
    field, _ = specialised(name)
    orcs = [standing(field, "orc", X + offset) for offset in offsets]
    first_shot(field)
    assert sum(orc.hp < orc.max_hp for orc in orcs) == hurt_ones


def test_a_marksman_picks_the_specialist():
    field, _ = specialised("marksman")
    orc, shaman = standing(field, "orc", X - 50), standing(field, "shaman", X + 220)
    first_shot(field)
    assert (orc.hp < orc.max_hp, shaman.hp < shaman.max_hp) == (False, True)


def test_a_harpoon_reaches_a_flier_and_takes_a_share_of_full_health():
    field, tower = specialised("harpoon")
    bat = standing(field, "bat", X + 100)
    first_shot(field)
    assert bat.max_hp - bat.hp == approx(tower.stats.damage + 3000)


@pytest.mark.parametrize(
    ("name", "lasts_until"),
    [("acid", "corroded_until"), ("freeze", "stunned_until"), ("thunder", "silenced_until")],
)
def test_a_speciality_leaves_its_mark(name, lasts_until):
    field, _ = specialised(name)
    shaman = standing(field, "shaman", X + 100)
    first_shot(field)
    assert getattr(shaman, lasts_until) > field.state.tick


def test_a_speciality_must_be_the_towers_own_and_each_makes_the_next_dearer():
    field, tower = specialised("volley")
    field.do(Build("archer", (10, 5)))
    field.do(Upgrade((10, 5)))
    assert field.do(Upgrade((10, 5), "acid"))[0].text == "Its specialities are volley and marksman."
    assert shop.upgrade_price(field.castle, field.castle.buildings[10, 5]) == round(1.3 * tower.stats.price)
