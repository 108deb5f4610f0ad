"""Every slider moves behaviour as its help says. Those of bats and shamans are in test_specialists.py."""

import pytest

from castle_siege.ai.keeper import KeeperParams
from castle_siege.ai.purchases import Buyer, paying_mine
from castle_siege.commands import Build
from castle_siege.field import ROWS, centre
from castle_siege.state import HERO_HOME
from common.sim.dice import Dice
from tests.castle_siege.field_kit import drawn
from tests.castle_siege.test_minds import WARLORD, place, siege
from tests.support import advance, player

IDLE = {"start_gold": 0, "first_rest": 36_000}


def entries_used(values, *builds):
    match, used = siege(*builds, warlord=f"{WARLORD},{values}"), []
    for _ in range(40):
        advance(match, 10)
        used.append(match.state.entry)
    return used


def test_weakness_keeps_it_from_the_fire_and_noise_drowns_that():
    def near_the_tower(values):
        return sum(entry < 3 for entry in entries_used(values, ("archer", (29, 1))))

    assert near_the_tower("noise=60,weakness=200") < near_the_tower("noise=60,weakness=0")
    assert near_the_tower("noise=60,weakness=200") < near_the_tower("noise=1000,weakness=200")


def test_open_road_keeps_it_from_a_barricade():
    low, high = (
        entries_used(f"noise=60,open_road={value}", ("barricade", (30, 1))).count(0) for value in (0, 200)
    )
    assert low > high == 0


def raider_after(ticks, values, *builds):
    match = siege(*builds, warlord=f"{WARLORD},{values}")
    match.state.hero = None
    raider = place(match, "raider", *centre((28, 6)))
    advance(match, ticks)
    return raider


@pytest.mark.parametrize(
    ("values", "state"), [("sight=100", "patrol"), ("sight=400", "chase"), ("patience=0", "storm")]
)
def test_sight_and_patience_decide_what_a_raider_does(values, state):
    assert raider_after(1, values, ("archer", (20, 5))).order.state == state


@pytest.mark.parametrize("stride", [2, 20])
def test_stride_is_how_far_each_waypoint_lies(stride):
    assert raider_after(1, f"stride={stride}").order.path[-1][0] == centre((28 - stride, 0))[0]


def test_fear_bends_a_path_from_the_fire():
    def rows(fear):
        return max(y for _, y in raider_after(1, f"patience=0,fear={fear}", ("archer", (15, 5))).order.path)

    assert rows(30) > rows(0)


@pytest.mark.parametrize(("cost", "smashed"), [(0, 2), (100, 1)])
def test_a_high_smash_cost_sends_a_raider_to_where_a_fence_is_thinnest(cost, smashed):
    fence = [(15, row) for row in range(ROWS)] + [(16, row) for row in range(1, ROWS)]
    raider = raider_after(1, f"patience=0,smash_cost={cost}", *(("barricade", cell) for cell in fence))
    assert sum(centre(cell) in raider.order.path for cell in fence) == smashed


@pytest.mark.parametrize("orders", [0, 1, 4])
def test_orders_is_how_many_raiders_get_one_in_a_decision(orders):
    match = siege(warlord=f"{WARLORD},orders={orders}")
    raiders = [place(match, "raider", 1200.0, 50.0 * number) for number in range(1, 6)]
    advance(match, 1)
    assert sum(raider.order is not None for raider in raiders) == orders


def purchases(values):
    match = siege(
        ("archer", (10, 5)), level=25, rules={"start_gold": 9}, ground=drawn((1, "...v"), (6, "=" * 29))
    )
    match.state.next_wave_at, match.state.wave = None, 1
    view, params = match.rules.view(match.state, 0), KeeperParams(**player(match, 0, f"hard,{values}").params)
    return list(Buyer(view, params).options(Dice(1))), paying_mine(view, params)


@pytest.mark.parametrize(
    ("name", "high", "kind", "beside"),
    [
        ("crowd", 5, "cannon", "archer"),
        ("boss_worry", 50, "ballista", "archer"),
        ("pits", 5, "pit", "archer"),
        ("barricades", 5, "barricade", "archer"),
        ("frost", 2, "frost", "archer"),
    ],
)
def test_a_weight_raises_the_worth_of_its_own_kind(name, high, kind, beside):
    def worth(value):
        options, _ = purchases(f"sites=60,{name}={value}")
        mine, other = (
            max(each.damage + each.delay for each in options if each.kind == one) for one in (kind, beside)
        )
        return mine / other

    assert worth(high) > 1.1 * worth(0)


def test_linger_draws_towers_to_the_wall():
    def best_column(value):
        options, _ = purchases(f"sites=60,linger={value}")
        new = [each for each in options if each.kind == "archer" and isinstance(each.command, Build)]
        return max(new, key=lambda each: each.damage).command.cell[0]

    assert best_column(30) < 7 < best_column(0)


def test_sites_towers_and_payback_decide_what_it_weighs():
    assert len(purchases("sites=60")[0]) > 5 * len(purchases("sites=2")[0])
    assert {each.kind for each in purchases("towers=storm")[0] if isinstance(each.command, Build)} == {
        "storm",
        "pit",
        "barricade",
    }
    assert purchases("payback=1")[1] and not purchases("payback=20")[1]


def test_noise_makes_it_pass_over_the_best_purchase():
    def merits(noise):
        match, found = siege(defender=f"hard,noise={noise}", rules={"start_gold": 9}), []
        for _ in range(8):
            advance(match, 18)
            found.append(match.seats[0].memory.weighed[0].merit)
        return min(found)

    assert merits(0) == pytest.approx(100)
    assert merits(300) < 90


def test_more_fences_make_a_longer_maze():
    def posts(fences):
        match = siege(
            defender=f"hard,reaction=4,reaction_jitter=0,fences={fences},sites=3",
            rules={"start_gold": 9},
            ground=drawn(),
        )
        advance(match, 150)
        return len(match.state.castle.layout.barricades)

    assert [posts(fences) for fences in (0, 1, 2)] == [0, 12, 24]


def guard(values, *enemies):
    """A keeper with no gold, in the middle of a wave."""
    match = siege(defender=f"hard,{values}", warlord="easy", rules=IDLE)
    match.state.next_wave_at, match.seats[0].watched = None, True
    for kind, x, y in enemies:
        place(match, kind, x, y).to_go = x - 120
    return match


@pytest.mark.parametrize(("limit", "repairs"), [(0.4, 0), (0.6, 1)])
def test_it_repairs_below_its_limit(limit, repairs):
    match = guard(f"repair_below={limit}")
    match.state.castle.wall, match.state.castle.gold = match.state.castle.max_wall / 2, 100
    advance(match, 1)
    assert match.state.castle.repairs == repairs


@pytest.mark.parametrize(("limit", "at_home"), [(0.4, False), (0.6, True)])
def test_the_hero_falls_back_below_its_limit(limit, at_home):
    match = guard(f"retreat_below={limit}", ("orc", 900.0, 260.0))
    match.state.hero.hp /= 2
    advance(match, 1)
    assert (match.state.hero.goal == HERO_HOME) == at_home


@pytest.mark.parametrize(("crowd", "used"), [(2, True), (3, False)])
def test_the_shockwave_waits_for_its_crowd(crowd, used):
    match = guard(f"shock_crowd={crowd}", ("troll", 300.0, 260.0), ("troll", 310.0, 260.0))
    assert ("shockwave" in [event.kind for event in advance(match, 1)]) == used


def test_lead_sends_the_hero_farther_ahead():
    matches = [guard(f"lead={lead}", ("goblin", 900.0, 260.0)) for lead in (0, 50, 100)]
    for match in matches:
        advance(match, 1)
    assert [match.state.hero.goal[0] for match in matches] == pytest.approx([900, 835, 770])


@pytest.mark.parametrize(("alarm", "y"), [(0, 480), (50, 30)])
def test_alarm_sends_the_hero_to_the_wall(alarm, y):
    match = guard(f"alarm={alarm},lead=0", ("goblin", 133.0, 30.0), *[("goblin", 300.0, 480.0)] * 6)
    match.state.enemies[1].halted = match.state.enemies[1].broke_through = True
    advance(match, 1)
    assert match.state.hero.goal[1] == y


@pytest.mark.parametrize("groups", [1, 4])
def test_groups_is_how_many_it_weighs(groups):
    match = guard(f"groups={groups}", *(("orc", 600.0 + 100 * number, 260.0) for number in range(6)))
    advance(match, 1)
    assert len(match.seats[0].why.options) == groups
