"""Roads, open ground, drawn maps, goals and checkpoints."""

import json
from collections import Counter
from pathlib import Path

import pytest
from msgspec import structs
from pytest import approx

from castle_siege import rules
from castle_siege.commands import ATTACKER, DEFENDER, Build, CallWave, Enter, Upgrade
from castle_siege.damage import hurt
from castle_siege.field import CELL, ROWS, cell_at, centre
from castle_siege.ground import flow_of
from castle_siege.levels import battlefield_of
from castle_siege.waves import checkpoints, spawning
from common.sim.replays.replay_file import load_replay
from common.sim.replays.rerun import Rerun
from tests.castle_siege.field_kit import PLAIN_WAVE, Field, drawn
from tests.castle_siege.test_carried_maps import LEFT_HALF_WAY
from tests.support import advance, new_match, player

BENDS, OPEN_GROUND, THREE_ROADS = 4, 13, 32
FORK = drawn(
    (2, "=" * 20),
    *((row, "." * 19 + "=") for row in (3, 4, 5, 7, 8)),
    (6, "." * 19 + "=" * 10),
    (9, "=" * 20),
)


def test_on_a_bending_road_an_enemy_keeps_its_speed_and_the_spring_pulls_it_to_the_centre_line():
    field = Field(BENDS, classic=False)
    orc = field.march("orc", to_go=1900)
    orc.offset = 10.0
    field.run(1)
    assert orc.offset == approx(10 - 0.08)
    for _ in range(19):
        field.run(100)
        assert field.castle.battlefield.terrain[cell_at(orc.x, orc.y)] == "road"
    assert (orc.to_go, orc.offset) == approx((1900 - 0.75 * 1901, 0), abs=0.001)


@pytest.mark.parametrize("speed", [1, 8.82, 100])
def test_a_barricade_on_a_road_stops_any_speed(speed):
    field = Field(BENDS, classic=False)
    field.build("barricade", (15, 3))
    enemy = spawning.spawn(field.state, "assassin", structs.replace(PLAIN_WAVE, speed=speed))
    assert field.run(400, "building_hit")
    assert cell_at(enemy.x, enemy.y) == (15, 2)


def test_each_road_gets_one_marcher_an_interval_and_the_warlords_gets_the_toughest():
    field = Field(THREE_ROADS, classic=False)
    field.order(Enter(5))
    field.do(CallWave())
    field.run(round(5 * field.state.waves[0].interval))
    marchers = [enemy for enemy in field.state.enemies.values() if not enemy.talent]
    assert Counter(enemy.road for enemy in marchers) == {0: 5, 1: 5, 2: 5}
    for tick in {enemy.born_at for enemy in marchers}:
        rank = {enemy.road: enemy.max_hp for enemy in marchers if enemy.born_at == tick}
        assert rank[2] == max(rank.values())


@pytest.mark.parametrize("level", [number for number in range(1, 51) if battlefield_of(number).minutes])
def test_the_boss_comes_in_time_even_if_no_wave_is_ever_beaten_or_called(level):
    state = Field(level, classic=False, first_rest=1500).state
    queues = state.castle.battlefield.queues
    classic = [
        sum(n for kind, n in wave.counts.items() if state.options.enemies[kind].talent == "none")
        for wave in state.waves
    ]
    coming_in = sum(
        (count / queues + 1) * wave.interval for count, wave in zip(classic, state.waves, strict=True)
    )
    boss_at = 1500 + coming_in + state.longest_wait * (len(state.waves) - 1)
    assert boss_at < 3600 * (6 if level <= 20 else 10) - 1500


def test_the_next_wave_does_not_wait_for_ever_for_a_straggler():
    field = Field(BENDS, classic=False, **{"enemies.orc.speed": 0.1, "wall": 1e9})
    field.do(CallWave())
    assert len(field.run(field.state.longest_wait + 600, "wave")) == 1


@pytest.mark.parametrize(("rows", "broken"), [(ROWS - 1, 0), (ROWS, 1)])
def test_on_open_ground_they_go_round_a_fence_or_break_its_cheapest_part(rows, broken):
    field = Field(OPEN_GROUND, classic=False, **{"archer.range": 0, "barricade.hp": 50})
    for row in range(rows):
        field.build("barricade" if row in (0, ROWS - 1) else "archer", (15, row))
    spawning.spawn(field.state, "goblin", structs.replace(PLAIN_WAVE, speed=8.82))
    events = field.run(500)
    assert [event.text for event in events if event.kind == "destroyed"] == ["barricade"] * broken
    assert "wall_hit" in [event.kind for event in events]


def test_the_keeper_builds_a_maze_and_leaves_a_way_through_it():
    match = new_match("castle_siege", "hard", "easy", level=OPEN_GROUND, rules={"start_gold": 3})
    mouth = match.state.castle.battlefield.mouth_cell(3)
    before = flow_of(match.state.castle.layout).to_go[mouth]
    advance(match, 1100)
    flow = flow_of(match.state.castle.layout)
    assert flow.to_go[mouth] > before + 20 * CELL
    assert not flow.is_sealed(mouth)


def test_a_drawn_fork_is_two_roads_to_two_gates():
    field = Field(**FORK).castle.battlefield
    assert field.roads == (((31, 6), (22, 6), (22, 2), (3, 2)), ((31, 6), (22, 6), (22, 9), (3, 9)))
    assert field.gates == (2, 9)


def test_the_map_in_the_manual_plays_however_it_is_typed(glassbox, tmp_path):
    page = (Path(__file__).parents[2] / "docs" / "games" / "castle_siege.md").read_text("utf-8")
    clean = "[map]" + page.split("```toml\n[map]")[1].split("```")[0]
    digests = set()
    for text in (clean, clean.replace("\n", "\r\n   ").replace(".", ". ").replace("ww", "WW")):
        (tmp_path / "map.toml").write_bytes(text.encode())
        quick = ("--rules", tmp_path / "map.toml", "--rule", "waves.few=1", "-n", 1, "--jobs", 1, "--json")
        digests.add(
            json.loads(glassbox("arena", "castle", "hard", "easy", *quick)[1])["stats"][0]["gold_earned"]
        )
    assert len(digests) == 1 and digests.pop() > 0


@pytest.mark.parametrize(
    ("ground", "words"),
    [
        ("...", "has 13 lines, and this one has 1"),
        (drawn((3, "." * 30))["map.ground"], "line 4 of the map has 30 symbols"),
        (drawn((3, "#"))["map.ground"], "line 4 of the map has '#'"),
        (drawn((3, "=" * 28))["map.ground"], "no road starts"),
        (drawn((3, "=" * 9 + "." + "=" * 19))["map.ground"], "stops on line 4 of the map, at symbol 11"),
        ("=" * 29 + "\n " * 12, "draw grass with a full stop"),
        (drawn((2, "=" * 29), (4, "=" * 29), (6, "=" * 29), (8, "=" * 29))["map.ground"], "more than 3 ways"),
        (drawn(*((row, "...w") for row in range(ROWS)))["map.ground"], "need a way round"),
    ],
)
def test_a_bad_map_is_refused_with_its_cause(glassbox, tmp_path, ground, words):
    (tmp_path / "map.toml").write_text(f'[map]\nground = """\n{ground}\n"""\n')
    code, _, err = glassbox("info", "castle", "--level", 1, "--rules", tmp_path / "map.toml")
    assert code == 2
    assert words in " ".join(err.split())


def test_the_level_is_lost_with_the_village_though_the_wall_stands():
    field = Field(15, classic=False, wall=10)
    field.march("troll", to_go=480)
    field.run(400)
    outcome = rules.outcome(field.state)
    assert (outcome.winner, field.state.tally.wall_damage) == (ATTACKER, 0)
    assert outcome.reason.startswith("The village fell")
    assert [(breach.kind, breach.place) for breach in field.state.tally.breaches] == [("troll", "village")]


def test_the_caravan_reaches_the_end_of_its_track_in_the_last_wave():
    field = Field(18, classic=False)
    field.state.wave = len(field.state.waves)
    field.run(1100)
    assert (field.castle.ward.x, field.castle.ward.y) == approx(centre(field.castle.battlefield.track[-1]))


def test_with_fixed_gold_nothing_pays():
    field = Field(6, classic=False, **{"archer.damage": 1000})
    field.build("archer", (28, 9))
    gold = field.castle.gold
    field.do(CallWave())
    assert field.run(1000, "kill")
    field.do(CallWave())
    assert field.castle.gold == gold


def test_the_hero_alone_can_build_nothing():
    assert Field(11, classic=False).do(Build("archer", (10, 0)))[0].kind == "refused"


def fifth_wave(beaten):
    field = Field(BENDS, classic=False)
    field.build("archer", (20, 3))
    field.do(Upgrade((20, 3)))
    field.do(Upgrade((20, 3), "marksman"))
    field.castle.gold, field.castle.wall, field.state.wave = 77, 300.0, 4
    field.state.tally.kills = 7
    if not beaten:
        field.march("troll", to_go=2000)
    field.do(CallWave())
    field.run(1)
    return field.state


def test_a_level_is_taken_up_from_its_fifth_wave_for_at_most_two_stars():
    state = fifth_wave(beaten=True)
    label, carried = checkpoints.second_chance(state)
    setup = new_match("castle_siege", "human", "easy", level=BENDS, rules={"upgrades.fletching": 0}).setup
    again = rules.start(structs.replace(setup, map=carried))
    assert label.startswith("From wave 5")
    assert (again.wave, again.castle.wall, again.castle.layout) == (4, 300, state.castle.layout)
    assert (again.castle.gold, rules.stars(again)) == (state.checkpoint.gold, 2)
    assert again.tally.kills == state.checkpoint.kills == 7


def test_a_map_with_no_heading_is_told_which_it_needs(glassbox, tmp_path):
    (tmp_path / "map.toml").write_text('ground = "..."')
    assert "under a line [map]" in " ".join(
        glassbox("info", "castle_siege", "--rules", tmp_path / "map.toml")[2].split()
    )


def test_the_hero_starts_on_dry_ground():
    for level in range(1, 51):
        state = Field(level, hero=True, classic=False).state
        assert not state.hero or not state.castle.battlefield.blocks(cell_at(state.hero.x, state.hero.y))


def test_calling_waves_early_reaches_no_checkpoint():
    assert checkpoints.second_chance(fifth_wave(beaten=False)) is None


def test_a_checkpoint_has_the_gold_and_kills_of_a_wave_that_overlapped_it():
    state = fifth_wave(beaten=False)
    (troll,) = [enemy for enemy in state.enemies.values() if enemy.wave < 4]
    hurt(state, troll, 10 * troll.hp, "blast", [])
    rules.step(state)
    wage = state.castle.battlefield.income  # it comes again when the fifth wave starts again
    assert (state.checkpoint.gold + wage, state.checkpoint.kills) == (state.castle.gold, 8)


def test_the_level_that_was_left_in_format_1_goes_on_on_its_old_map_and_can_be_won():
    replay = load_replay(LEFT_HALF_WAY)
    match = Rerun(replay, replay.ticks)
    match.change(DEFENDER, player(match, DEFENDER, "hard"))
    assert match.state.castle.battlefield.straight and not battlefield_of(7).straight
    assert match.play().winner == DEFENDER
