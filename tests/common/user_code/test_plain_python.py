"""A user's brain behaves as any Python program does, in the arena, in grading and in a notebook."""

import json
import os
import random
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from common import api
from common.course.lessons import find_lesson
from common.lab.experiment import SERIES_LENGTH
from common.sim import match as match_module
from common.sim.brain import Brain
from common.sim.replays import playback
from pong.state import Aim
from tests.common.lab.brains import SHORT, workers

IMPORTS = "from common.sim.brain import Brain\nfrom pong.state import Aim\n"
FOLLOWER = "def decide(view):\n    return Aim(view.ball.y, 3) if view.ball else None\n"
SAME_PLAY = {
    "keywords": """
def decide(view, why, effort=3):
    why.say("No one is listening.")
    return view.ball and [Aim(view.ball.y, effort)]
""",
    "attribute": """
class Mine(Brain):
    def __init__(self):
        super().__init__()
        self.effort = 0
    def decide(self, view):
        self.effort = self.effort or 3 + view.score + view.opponent_score
        return view.ball and Aim(view.ball.y, self.effort)
""",
    "set-up": """
import io, sys
sys.stdout.reconfigure(encoding="utf-8")
sys.stdout = io.TextIOWrapper(sys.stdout.buffer)
print("ready")
sys.setrecursionlimit(10_000)
def deep(n): return n and deep(n - 1)
deep(3000)
"""
    + FOLLOWER,
    "helper and data": """
import helper
helper.loads += 1
EFFORT = int(open("effort.txt").read()) / helper.loads**4
def decide(view): return view.ball and Aim(view.ball.y, EFFORT)
""",
}
RANDOM = """
import random, numpy as np
SHIFT = random.uniform(-9, 9) + np.random.rand() + np.random.default_rng().random()
def decide(view): return view.ball and Aim(view.ball.y + SHIFT + random.random(), 3)
"""
LESSON_1 = """
def decide(view, error=20.0):
    return Aim(view.ball.y + error if view.ball and view.ball.approaching else 280, 4)
"""


def write(path, text, imports=IMPORTS):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(imports + text, encoding="utf-8")
    return path


@pytest.fixture
def arena(glassbox):
    def run(*arguments):
        code, out, err = glassbox("arena", *arguments, "--json")
        assert code == 0, err
        return json.loads(out)

    return run


@pytest.mark.parametrize("kind", SAME_PLAY)
def test_ordinary_python_plays_like_the_plainest_brain(arena, tmp_path, kind):
    write(tmp_path / "helper.py", "loads = 0")
    (tmp_path / "effort.txt").write_text("3")
    plain, mine = (
        arena("pong", write(tmp_path / name, text), "easy", "-n", 3, "-j", 1, *SHORT)
        for name, text in (("plain.py", FOLLOWER), ("pong.py", SAME_PLAY[kind]))
    )
    assert (mine["errors"], mine["digest"]) == ([None, None], plain["digest"])


@pytest.mark.parametrize("rival", ["easy", "itself"])
def test_randomness_repeats_with_any_number_of_jobs(arena, tmp_path, rival):
    mine = write(tmp_path / "random.py", RANDOM)
    command = (
        "pong",
        mine,
        mine if rival == "itself" else rival,
        "-n",
        4 if rival == "itself" else SERIES_LENGTH + 2,
        *SHORT,
    )
    one, two = arena(*command, "-j", 1), arena(*command, "-j", 2)
    assert (one["forfeits"], one["digest"]) == ([0, 0], two["digest"])
    assert not workers()


def test_a_keyword_takes_a_value_beyond_its_slider(arena, tmp_path):
    mine = write(tmp_path / "mine.py", "def decide(view, height=1):\n    assert height == 500")
    assert arena("pong", f"{mine},height=500", "easy", "-n", 1, *SHORT)["forfeits"] == [0, 0]


def test_game_over_tells_each_seat_how_it_ended(arena, tmp_path):
    ending = "def game_over(view, outcome):\n    print(outcome.won, view.score, file=open('log', 'a'))"
    mine = write(tmp_path / "mine.py", "def decide(view): return Aim(0)\n" + ending)
    arena("pong", mine, "hard", "-n", 2, "--rule", "points=1")
    assert (tmp_path / "log").read_text() == "False 0\n" * 2


def test_the_arena_counts_refused_commands(glassbox, tmp_path):
    mine = write(
        tmp_path / "mine.py", "def decide(view): return Sell((9, 3))", "from castle_siege.commands import *\n"
    )
    _, out, err = glassbox("arena", "castle", mine, "easy", "-n", 1, "--json")
    result = json.loads(out)
    assert result["refused"] == [result["decisions"][0], 0]
    assert "Sell is refused: Nothing stands here." in err


def test_an_endless_match_is_a_draw_that_says_so(glassbox, monkeypatch, tmp_path):
    monkeypatch.setattr(match_module, "MAX_TICKS", 900)
    monkeypatch.setattr(playback, "MAX_TICKS", 900)
    endless = "castle", "easy", "easy", "--rule", "wall=1e9"
    _, out, err = glassbox("arena", *endless, "-n", 1, "-j", 1, "--json", "--record", tmp_path / "kept")
    assert [json.loads(out)[key] for key in ("draws", "out_of_time", "ticks")] == [1, 1, 900]
    assert "limit of six hours" in err
    assert glassbox("replay", next((tmp_path / "kept").iterdir()), "--verify")[0] == 0


def test_no_temp_folder_is_needed(arena, glassbox, monkeypatch, tmp_path):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "missing"))
    mine = write(tmp_path / "mine.py", LESSON_1)
    assert arena("pong", mine, "easy", "-n", 2, *SHORT)["forfeits"] == [0, 0]
    assert glassbox("check", 1, mine)[0] == 0


def test_no_file_changes_a_classmates_grade(glassbox, tmp_path):
    files = {
        "a": "import os, pong.rules\nos.chdir('..')\npong.rules.reach = None\n" + LESSON_1,
        "b": LESSON_1,
        "c": "import os\nos._exit(0)",
        "d": "from b import decide",
        "e": LESSON_1,
    }
    for name, text in files.items():
        write(tmp_path / "class" / f"{name}.py", text)
    _, out, _ = glassbox("check", 1, tmp_path / "class", "-j", 1, "--json", "--csv", tmp_path / "grades.csv")
    grades = json.loads(out)["grades"]
    assert [grade["points"] for grade in grades] == [0, 4, 0, 0, 4]
    assert "another student's entry" in grades[3]["error"]


def test_a_file_may_name_its_encoding(glassbox, tmp_path):
    text = "# coding: cp1251\n" + IMPORTS + "assert ord('Ж') == 1046\n" + LESSON_1
    (tmp_path / "mine.py").write_text(text, encoding="cp1251")
    assert glassbox("check", 1, tmp_path / "mine.py")[0] == 0


def test_a_failed_check_shows_the_prints_and_the_hint_once(glassbox, tmp_path):
    mine = write(tmp_path / "mine.py", "def decide(view):\n    print('at', view.x)\n    return view.bal")
    out = glassbox("check", 1, mine)[1]
    assert out.count("Did you mean: 'ball'?") == 1
    assert "It printed:\n        at 50.0" in out


def test_an_error_in_the_starters_code_is_laid_at_the_students_line(glassbox, tmp_path):
    lines = find_lesson("1").starter.read_text(encoding="utf-8").splitlines()
    given = next(line.strip() for line in lines if "why.say(" in line)
    text = f"def tell(why, height):\n    {given}\ndef decide(view, why):\n    tell(why, [])"
    out = glassbox("check", 1, write(tmp_path / "mine.py", text))[1]
    assert "mine.py, line 6: TypeError" in out
    assert "which led to line 4" in out
    assert "where height = []" in out


def test_pressing_run_checks_the_file_and_stops_at_a_breakpoint(tmp_path):
    hook = "if __name__ == '__main__':\n    from common.cli.editor import check\n    check(__file__, 1)"
    pause = "if __name__ != '__main__' and not hasattr(Brain, 'seen'):\n    Brain.seen = 1; breakpoint()\n"
    mine = write(tmp_path / "mine.py", pause + LESSON_1 + hook)
    run = subprocess.run(
        [sys.executable, mine], input="p 6 * 7\nc\n", capture_output=True, text=True, timeout=60
    )
    assert "(Pdb) 42" in run.stdout
    assert (run.returncode, "4 of 4 checks passed" in run.stdout) == (0, True)


def test_a_function_and_a_class_are_players_in_a_notebook():
    def follow(view, shift=0.0):
        return view.ball and Aim(view.ball.y + shift + random.random(), 3)

    class Still(Brain):
        def decide(self, view, why):
            return Aim(0)

    tally = api.arena("pong", follow, Still, matches=2, rules={"points": 2}, jobs=1)
    assert (tally.wins, tally.forfeits) == ([2, 0], [0, 0])
    sweep = api.sweep("pong", follow, "shift=0:200:2", vs="easy", matches=2, rules={"points": 2}, jobs=1)
    replay = api.play("pong", follow, "easy", rules={"points": 1})
    assert max(len(repr(result)) for result in (tally, tally.results[0], sweep, replay)) < 160
    with pytest.raises(api.BrainError, match="ZeroDivisionError"):
        api.play("pong", lambda view: 1 / 0, "easy")


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("def decide(view):\n    return Aim(9)", "Add at the top: from pong.state import Aim"),
        ("n = 0\ndef decide(view):\n    n += 1", "begin the function with: global n"),
        (IMPORTS + "def decide(view):\n    Aim(9)", "line 4: decide makes a command, but never returns it"),
        ("def decide(self, view):\n    return []", "line 1: outside a class, decide has no self"),
    ],
)
def test_a_beginners_slip_is_told_with_its_cure(glassbox, tmp_path, text, says):
    (tmp_path / "mine.py").write_text(text)
    assert says in glassbox("arena", "pong", tmp_path / "mine.py", "easy", "-n", 1, "-j", 1, *SHORT)[2]


def test_a_brain_named_random_does_not_stop_python_m(tmp_path):
    (tmp_path / "random.py").write_text(IMPORTS + FOLLOWER)
    command = [sys.executable, "-m", "pong", "--help"]
    environment = os.environ | {"PYTHONPATH": str(Path(api.__file__).parents[1])}
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize("name", ["pong", "common", "random"])
def test_a_brain_named_as_a_module_plays_and_its_author_is_warned(glassbox, tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("common.ui.app.App.run", lambda app: (app.frame(0), app.close()))
    Path(f"{name}.py").write_text(IMPORTS + FOLLOWER)
    assert api.play("pong", f"{name}.py", "easy", rules={"points": 1}).outcome
    code, _, warning = glassbox("play", "pong", f"{name}.py")
    assert code == 0 and f"Try my_{name}.py" in warning


def test_a_helper_may_have_the_name_of_a_folder_of_the_checkout(tmp_path):
    (tmp_path / "tools.py").write_text("HEIGHT = 123.0")
    (tmp_path / "fractions.py").write_text("raise SystemExit")
    (tmp_path / "mine.py").write_text(
        IMPORTS + "import fractions, tools\ndecide = lambda view: Aim(tools.HEIGHT)"
    )
    replay = api.play("pong", tmp_path / "mine.py", "easy", rules={"points": 1})
    assert list(api.states(replay, every=10_000))[-1][1].paddles[0].target == 123
