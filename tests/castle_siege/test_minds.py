"""The warlord, its raiders and the keeper."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import structs

from castle_siege.ai.purchases import Purchase
from castle_siege.ai.routes import find_route
from castle_siege.blueprints import KINDS
from castle_siege.commands import Build, CallWave, Enter, MoveHero, Raid
from castle_siege.field import CELLS, ROWS, WALL_X, centre
from castle_siege.raiding import OBEDIENT_TICKS
from castle_siege.waves import spawning
from tests.castle_siege.field_kit import OPEN_FIELD, PLAIN_WAVE, STRAIGHT_ROAD, Field
from tests.support import advance, new_match

WARLORD = "hard,reaction=10,reaction_jitter=0,sight=200,orders=2,patience=900,noise=0,weakness=100,fear=6"
QUIET = {"first_rest": 36_000, "start_gold": 100, "archer.damage": 0.01, "hero.damage": 0}


def siege(*builds, warlord=WARLORD, defender="human", level=OPEN_FIELD, rules=QUIET, ground=STRAIGHT_ROAD):
    match = new_match("castle_siege", defender, warlord, level=level, rules=ground | rules)
    for kind, cell in builds:
        match.send(0, Build(kind, cell))
    return match


def place(match, kind, x, y):
    enemy = spawning.spawn(match.state, kind, PLAIN_WAVE)
    enemy.x, enemy.y = x, y
    return enemy


def states_of(match, raider, ticks):
    states = []
    for _ in range(ticks):
        advance(match, 1)
        if raider.order and states[-1:] != [raider.order.state]:
            states.append(raider.order.state)
    return states


@pytest.mark.parametrize(("row", "entry"), [(2, 6), (10, 0)])
def test_the_warlord_enters_where_the_fire_is_weakest(row, entry):
    match = siege(("archer", (29, row)), ("archer", (29, 5)), ("archer", (29, 7)))
    advance(match, 1)
    assert match.state.entry == entry


def test_with_much_noise_it_uses_every_entry():
    match, used = siege(("archer", (29, 2)), warlord=WARLORD + ",noise=1000"), set()
    for _ in range(100):
        advance(match, 10)
        used.add(match.state.entry)
    assert used == set(range(7))


def test_a_closed_entry_cannot_be_used():
    field = Field(19)
    field.order(Enter(0))
    field.order(Enter(3))
    assert field.state.entry == 0


def test_a_raider_patrols_chases_wrecks_a_tower_patrols_again_and_storms_the_wall():
    match = siege(("archer", (24, 5)), rules=QUIET | {"archer.hp": 10})
    match.send(0, MoveHero(1270, 510))
    advance(match, 400)
    raider = place(match, "raider", 1200.0, 220.0)
    assert states_of(match, raider, 2000) == ["patrol", "chase", "attack", "patrol", "storm"]
    assert not match.state.castle.buildings
    assert match.state.tally.wall_damage > 0


def test_a_raider_attacks_the_hero_chases_and_gives_up():
    match = siege()
    match.send(0, MoveHero(900, 260))
    advance(match, 300)
    raider = place(match, "raider", 1000.0, 260.0)
    assert states_of(match, raider, 100) == ["chase", "attack"]
    match.send(0, MoveHero(140, 260))
    assert states_of(match, raider, 200)[-2:] == ["chase", "patrol"]


def test_only_a_few_raiders_get_orders_at_each_decision():
    match = siege()
    raiders = [place(match, "raider", 1200.0, 50.0 * n) for n in range(1, 6)]
    advance(match, 11)
    assert sum(raider.order is not None for raider in raiders) == 4


@pytest.mark.parametrize("pathfinder", ["bfs", "dijkstra", "astar"])
@pytest.mark.parametrize(("rows", "broken"), [(ROWS - 1, 0), (ROWS, 1)])
def test_a_raider_replans_round_a_new_fence_or_breaks_through(pathfinder, rows, broken):
    match = siege(warlord=f"{WARLORD},patience=0,pathfinder={pathfinder}", rules=QUIET | {"barricade.hp": 20})
    raider = place(match, "raider", 700.0, 100.0)
    advance(match, 30)
    for row in range(rows):
        match.send(0, Build("barricade", (12, row)))
    events = [event.kind for event in advance(match, 1500)]
    assert (events.count("destroyed"), "wall_hit" in events) == (broken, True)
    assert raider.order.state == "storm"


def test_pits_the_moat_and_with_fear_fire_cost_more():
    def route(field, method="astar", fear=0.0):
        return find_route(field.castle.layout, (20, 6), None, method, fear, 8.0)

    field = Field()
    assert route(field).cost == 17
    assert route(Field(15)).cost == pytest.approx(15 + 2 / 0.7)
    field.build("pit", (12, 6))
    assert (12, 6) not in route(field).path
    assert (12, 6) in route(field, "bfs").path
    field.build("archer", (12, 2))
    assert max(row for _, row in route(field, fear=6.0).path) > 6


def test_a_raider_cannot_be_set_on_what_it_cannot_see_and_the_hero_is_hidden_from_the_warlord():
    match = siege(("archer", (8, 5)), warlord=WARLORD + ",orders=0")
    raider = place(match, "raider", 1200.0, 260.0)
    match.send(1, Raid(raider.id, "chase", quarry=(8, 5)))
    assert (raider.order, match.rules.view(match.state, 1).hero) == (None, None)
    raider.x = 400.0
    assert match.rules.view(match.state, 1).sightings == {raider.id: ["hero", (8, 5)]}


def test_a_raider_told_to_stand_still_marches_in_the_end():
    field = Field()
    raider = field.place("raider", 300)
    for _ in range(OBEDIENT_TICKS // 100 + 3):
        field.order(Raid(raider.id, "patrol"))
        field.run(100)
    assert field.state.tally.wall_damage > 0


@settings(max_examples=15)
@given(
    st.lists(st.tuples(st.sampled_from(list(KINDS)), st.sampled_from(CELLS)), max_size=40),
    st.lists(st.tuples(st.sampled_from(["barricade", "archer"]), st.integers(5, 31)), max_size=2),
    st.sampled_from([5, 7, 26, 44, 50]),
    st.sampled_from(["easy", "hard"]),
)
def test_every_wave_ends_however_the_player_builds(scattered, fences, level, warlord):
    builds = [(kind, (column, row)) for kind, column in fences for row in range(ROWS)] + scattered
    rules = {"start_gold": 100, "waves.few": 1, "waves.most": 1, "first_rest": 1}
    match = siege(*builds, warlord=warlord, level=level, rules=rules, ground={})
    advance(match, 30_000)
    assert match.outcome


def test_the_x_ray_shows_the_fire_the_entries_and_each_raiders_mind():
    match = siege(("archer", (10, 5)))
    match.seats[1].watched = True
    match.send(0, CallWave())
    raider = place(match, "raider", 1200.0, 220.0)
    advance(match, 25)
    why = match.seats[1].why
    assert {mark.layer for mark in why.marks} == {
        "Firepower",
        "Lane",
        "Path",
        "Cells searched",
    }
    assert (len(why.options), why.creatures[raider.id].state) == (7, "patrol")
    assert "goblin" in why.facts["Spawn queue"]


@pytest.mark.parametrize(("enemy", "tower"), [("goblin", "archer"), ("troll", "ballista")])
def test_the_keeper_buys_the_counter(enemy, tower):
    rules = {
        f"enemies.{enemy}.count": 500,
        "cannon.from_level": 99,
        "frost.from_level": 99,
        "enemies.bat.from_level": 99,
    }
    match = siege(defender="hard,noise=0,sites=30", rules=rules)
    advance(match, 60)
    assert {each.kind for each in match.state.castle.buildings.values() if each.stats.range} == {tower}


def test_the_keeper_sends_the_hero_at_the_most_dangerous_group():
    match = siege(defender="hard,lead=0,groups=2", rules={"start_gold": 0})
    match.send(0, CallWave())
    match.state.waves[0] = structs.replace(PLAIN_WAVE, counts=match.state.waves[0].counts)
    for cell in [(10, 1), (10, 2), (11, 1), (9, 11)]:
        place(match, "goblin", *centre(cell))
    advance(match, 1)
    assert match.state.hero.goal == centre((10, 1))


def test_with_only_an_untouched_bat_left_the_keeper_stops_saving_and_builds_against_it():
    match = new_match("castle_siege", "hard", "medium", level=41)
    state = match.state
    state.wave, state.next_wave_at, state.castle.gold = len(state.waves), None, 70
    memory = match.seats[0].memory
    memory.changes, memory.breached = state.castle.changes, True
    memory.saving_for = Purchase(Build("ballista", (20, 3)), "ballista", price=5000)
    bat = spawning.spawn(state, "bat", state.waves[0])
    bat.x, bat.y = WALL_X + bat.radius, centre(state.castle.battlefield.gate_cells[0])[1]
    advance(match, 600)
    assert match.outcome.winner == 0


def test_the_warlord_says_plainly_when_it_gives_no_new_orders():
    match = siege()
    match.seats[1].watched = True
    match.send(0, CallWave())
    while match.state.columns or not match.state.wave:
        advance(match, 1)
    place(match, "raider", 1000.0, 100.0)
    sentences = set()
    for _ in range(30):
        advance(match, 10)
        sentences.add(match.seats[1].why.sentence)
    assert any(each.endswith("no new orders, so every enemy carries on as before.") for each in sentences)
