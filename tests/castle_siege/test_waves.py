import json
from collections import Counter
from fractions import Fraction
from itertools import pairwise
from math import floor, sqrt

import pytest
from pytest import approx

from castle_siege.commands import CallWave
from castle_siege.enemy_types import ENEMY_TYPES
from castle_siege.field import ENTRY_X
from castle_siege.waves import spawning
from tests.castle_siege.field_kit import STRAIGHT_ROAD, Field
from tests.support import advance, new_match, player

FIRST_LEVELS = {"goblin": 1, "orc": 3, "troll": 8, "assassin": 12, "raider": 5}
NO_SPECIALISTS = {f"enemies.{name}.from_level": 99 for name in ENEMY_TYPES.keys() - FIRST_LEVELS}


def waves(glassbox, level, *more):
    code, out, err = glassbox("info", "castle_siege", "--level", level, "--json", *more)
    assert (code, err) == (0, "")
    return json.loads(out)["waves"]


def arrivals(field):
    """Each enemy of the waves under way, with its tick. It is taken off the field as it comes."""
    seen = []
    while field.state.columns:
        field.run(1)
        seen += [(field.state.tick - 1, enemy) for enemy in field.state.enemies.values()]
        field.state.enemies.clear()
    return seen


@pytest.mark.parametrize("level", range(1, 51))
def test_info_gives_the_classic_formula(glassbox, level):
    given = waves(glassbox, level)
    assert len(given) == (5 if level < 15 else 7 if level < 21 else min(7 + (level - 21), 20))
    for w, wave in enumerate(given):
        hp, counts = (1 + 0.10 * level) * (1 + 0.22 * w), wave["counts"]
        assert (wave["hp"], wave["damage"]) == approx((hp, sqrt(hp)))
        assert wave["speed"] == approx((1 + 0.05 * level) * (1 + 0.08 * w))
        assert wave["interval"] == max(14, 56 - 0.5 * level)
        assert wave["boss"] == (w == len(given) - 1)
        orcs = max(1, floor(Fraction(4 * (level - 2) + 9 * w, 10)))
        trolls = max(1, floor(Fraction(22 * (level - 7) + 40 * w, 100)))
        assert counts["goblin"] == 3 + 6 * level // 10 + 3 * w // 2
        assert (counts["orc"], counts["troll"]) == (orcs * (level >= 3), trolls * (level >= 8))
        assert all((counts[name] > 0) == (level >= first) for name, first in FIRST_LEVELS.items())


@pytest.mark.parametrize("level", [1, 10, 50])
def test_the_spawner_sends_what_info_says_one_enemy_an_interval(glassbox, level):
    field = Field(level, first_rest=1, rest=1, **NO_SPECIALISTS)
    for wave in waves(glassbox, level, *(f"--rule={name}=99" for name in NO_SPECIALISTS)):
        field.state.tick += spawning.CALL_GAP
        field.do(CallWave())
        queue, seen = spawning.queue(field.state, 999), arrivals(field)
        assert [enemy.kind for _, enemy in seen] == queue
        assert Counter(enemy.kind for _, enemy in seen if not enemy.boss) == +Counter(wave["counts"])
        assert all(abs(tick - seen[0][0] - n * wave["interval"]) < 1 for n, (tick, _) in enumerate(seen))
        goblin = next(enemy for _, enemy in seen if enemy.kind == "goblin")
        assert (goblin.max_hp, goblin.speed) == approx((38 * wave["hp"], 1.3 * wave["speed"]))
        assert goblin.damage == round(10 * wave["damage"])
    boss = seen[-1][1]
    assert (boss.boss, boss.kind, boss.max_hp) == (True, "troll", approx(5 * 280 * wave["hp"]))


def test_a_wave_is_shuffled():
    field = Field(50)
    field.do(CallWave())
    assert sum(a != b for a, b in pairwise(spawning.queue(field.state, 999))) > 20


def test_without_its_escort_the_boss_comes_alone():
    field = Field(30, boss_escort=False, **{"waves.most": 1})
    field.do(CallWave())
    assert [enemy.boss for _, enemy in arrivals(field)] == [True]


def test_calling_early_pays_and_overlaps_but_a_double_click_calls_once():
    field = Field(1, first_rest=600)
    assert field.do(CallWave())[0].amount == 10
    assert field.do(CallWave())[0].kind == "refused"
    field.run(spawning.CALL_GAP)
    assert field.do(CallWave())[0].amount == 6  # a fifth of three goblins' gold
    field.run(1)
    assert len(field.state.enemies) == 4


def test_a_rules_file_adds_a_type_and_changes_the_waves(glassbox, tmp_path):
    path = tmp_path / "wolves.toml"
    path.write_text("[waves]\nfew = 2\n[enemies.wolf]\nhp = 30\nspeed = 2\ncount = 4\nper_wave = 2\n")
    assert [wave["counts"]["wolf"] for wave in waves(glassbox, 1, "--rules", path)] == [4, 6]
    code, out, _ = glassbox(
        *["arena", "castle_siege", "hard", "hard", "-n", 1, "--jobs", 1, "--json"],
        *["--rules", path, "--rule", "start_gold=9"],
    )
    assert (code, json.loads(out)["stats"][0]["kills"]) == (0, 3 + 4 + 4 + 6 + 1)


@pytest.mark.parametrize("command", [["info"], ["arena", "hard", "hard"]])
def test_a_wave_past_the_limit_is_refused(glassbox, command):
    code, _, err = glassbox(
        command[0], "castle", *command[1:], "--level", 9, "--rule", "enemies.orc.count=5000"
    )
    assert code == 2
    assert "the limit is 5000" in err


def test_a_thousand_enemies_play_at_once():
    crowd = {"enemies.goblin.count": 1000, "waves.interval": 0, "waves.least_interval": 0, "wall": 1e9}
    match = new_match(
        "castle_siege", "hard", "hard", level=13, rules=STRAIGHT_ROAD | crowd | {"first_rest": 200}
    )
    advance(match, 202)
    assert len(match.state.enemies) > 1000
    advance(match, 300)
    assert all(enemy.x < ENTRY_X for enemy in match.state.enemies.values() if not enemy.raids)


def test_toughness_applies_only_to_enemies_yet_to_come():
    match = new_match("castle_siege", "human", "medium,toughness=1", rules={"first_rest": 1})
    advance(match, 10)
    match.change(1, player(match, 1, "medium,toughness=2"))
    advance(match, 56)
    assert [enemy.max_hp for enemy in match.state.enemies.values()] == approx([38 * 1.1, 2 * 38 * 1.1])
