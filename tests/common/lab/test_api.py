import json
import subprocess
import sys
from pathlib import Path

import numpy
import pytest

import common
from common import api
from tests.common.lab.brains import BODY_LINE, SHORT, write_brain

RULES = {"points": 2, "speed_up": 1.3}


def test_a_match_can_be_saved_loaded_and_stepped_through(tmp_path):
    replay = api.play("pong", "hard", "random", seed=3, rules=RULES)
    api.save_replay(tmp_path / "one.replay", replay)
    states = list(api.states(api.load_replay(str(tmp_path / "one.replay")), every=100))
    assert [tick for tick, _ in states] == [*range(0, replay.ticks, 100), replay.ticks]
    assert [paddle.score for paddle in states[0][1].paddles] == [0, 0]
    assert tuple(paddle.score for paddle in states[-1][1].paddles) == replay.outcome.scores


def test_the_arena_is_that_of_the_command_line(glassbox):
    tally = api.arena("pong", "hard", "medium", matches=6, seed=4, rules=RULES, jobs=1)
    document = json.loads(
        glassbox("arena", "pong", "hard", "medium", "-n", 6, "--seed", 4, *SHORT, "--json")[1]
    )
    assert (tally.wins, tally.digest) == (document["wins"], document["digest"])
    assert len(tally.rows()) == 12


def test_errors_are_raised(tmp_path):
    with pytest.raises(api.InputError, match="Did you mean 'spring'"):
        api.play("pong", "hard,sprng=1", "easy")
    with pytest.raises(api.BrainError, match=f"line {BODY_LINE}"):
        api.play("pong", str(write_brain(tmp_path / "mine.py", "1 / 0")), "easy")


def test_a_script_needs_no_main_guard_and_may_run_beside_a_random_py(tmp_path):
    (tmp_path / "random.py").write_text("raise SystemExit('imported by mistake')")
    script = f"""
import sys
sys.path.append({str(Path(common.__file__).parents[1])!r})
from common import api
print(api.arena("pong", "hard", "hard", matches=4, rules={RULES}, jobs=2).wins)
"""
    done = subprocess.run([sys.executable, "-P", "-c", script], cwd=tmp_path, capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("[2, 2]\n", "")


def test_numpy_numbers_paths_and_a_rules_file_are_taken(tmp_path):
    mine, rules = write_brain(tmp_path / "mine.py"), tmp_path / "short.toml"
    rules.write_text("points = 1")
    plain = api.arena("pong", str(mine), "easy", matches=2, seed=3, rules={"points": 1}, jobs=1)
    two, three = numpy.arange(2, 4)
    assert (
        api.arena("pong", mine, "easy", matches=two, seed=three, rules=rules, jobs=1).digest == plain.digest
    )


@pytest.mark.parametrize("given", [{"seed": None}, {"matches": 1e1}, {"level": "2"}, {"rules": ["points=3"]}])
def test_an_argument_of_the_wrong_type_is_named(given):
    with pytest.raises(api.InputError, match=next(iter(given))):
        api.arena("pong", "hard", "easy", **given)


@pytest.mark.parametrize("order", [1, -1])
def test_dotted_and_nested_rules_add_up_and_are_left_as_they_were(order):
    rules = dict([("enemies.orc.hp", 3), ("enemies", {"Goblin": {"hp": 5}})][::order])
    enemies = api.play("castle", "hard", "easy", rules=rules).setup.options["enemies"]
    assert (enemies["orc"]["hp"], enemies["goblin"]["hp"]) == (3, 5)
    assert rules["enemies"] == {"Goblin": {"hp": 5}}


@pytest.mark.parametrize("name", ["points", "bogus"])
def test_an_empty_table_is_checked_like_any_rule(name):
    with pytest.raises(api.InputError, match=name):
        api.play("pong", "hard", "easy", rules={name: {}})


def test_a_sweep_can_choose_its_seat():
    with pytest.raises(api.InputError, match="hard is the defender"):
        api.sweep("castle", "hard", "pathfinder=bfs/astar", vs="hard")
    curve = api.sweep("castle", "hard", "pathfinder=bfs/astar", vs="hard", seat="attacker", matches=1, jobs=1)
    assert [point.values["pathfinder"] for point in curve.points] == ["bfs", "astar"]
