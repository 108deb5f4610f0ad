"""A teacher sets an assignment, a student does it, and the teacher grades it."""

import json
import re
from pathlib import Path

import pygame
import pytest

from common.course.assignments.reading import read_assignment
from common.sim.games import GAME_NAMES
from tests.common.course.downloads import checked, download
from tests.lessons.test_screens import wait_for_report

TEACHING = Path(__file__).parents[3] / "docs" / "teaching.md"
SHORT = '''title = "Rally"
text = """
level = Not a setting, but [a link](page.html).
"""
game = "pong"
opponents = "easy"
matches = 4
built_in_brains = false

[rules]
points = 2

[[bars]]
points = 3
stat = "returns"
at_least = 0

[[bars]]
points = 5
win_rate = 0.75
'''
HEIR = "from pong.ai.predictor import Predictor\nclass Mine(Predictor): pass"
IDLE = "def decide(view):\n    return None"


def write(text, name="rally.toml"):
    Path(name).write_text(text, "utf-8")
    return name


def test_the_assignment_that_new_writes_works_as_it_is(glassbox):
    assert "glassbox lesson week3.toml" in glassbox("new", "assignment", "week3.toml")[1]
    assert "left as it is" in glassbox("new", "assignment", "week3.toml")[2]
    out = glassbox("lesson", "week3.toml", "--text")[1]
    assert "Win at least 60% of 40 matches against medium" in out and "Wrote my_week3.py" in out
    (grade,) = checked(glassbox, "week3.toml")["grades"]
    assert (grade["out_of"], grade["passed"], grade["error"], len(grade["checks"])) == (10, False, None, 3)


def test_a_bar_measures_what_the_arena_does(glassbox):
    glassbox("lesson", write(SHORT), "--json")
    returns, wins = checked(glassbox, "rally.toml", "--seed", 7)["grades"][0]["checks"]
    match = ("-n", 4, "--seed", 7, "--rule", "points=2", "-j", 1, "--json")
    arena = json.loads(glassbox("arena", "pong", "my_rally.py", "easy", *match)[1])
    assert f"averaged {arena['stats'][0]['returns']:g}." in returns["got"]
    assert f"won {arena['wins'][0]} of 4" in wins["got"] and wins["passed"] == (arena["wins"][0] >= 3)


def test_a_class_is_graded_on_private_seeds_and_without_built_in_brains(glassbox, monkeypatch, tmp_path):
    files = {
        "ada.py": IDLE,
        "bo.py": HEIR,
        "cy/my_rally.py": "import tools\n" + IDLE,
        "cy/tools.py": HEIR,
        "di.py": "def decide(view):\n    return 1 / 0",
    }
    result = checked(glassbox, write(SHORT), download(files), "--feedback", "back")
    ada, bo, cy, di = result["grades"]
    assert [(grade["points"], grade["out_of"]) for grade in result["grades"]] == [(3, 8), *[(0, 8)] * 3]
    assert bo["error"].startswith("bo.py, line 1: this assignment does not allow")
    assert (
        cy["error"].startswith("tools.py, line 1") and "di.py, line 2: ZeroDivision" in di["checks"][0]["got"]
    )
    assert json.loads(glassbox("replay", "back/ada/check2.replay", "--json")[1])["winner"] is not None
    assert ada["checks"][1]["expected"] == "3 or more wins"
    assert result["seed"] == checked(glassbox, "rally.toml", "download.zip")["seed"] > 1_000_000_000
    monkeypatch.setenv("GLASSBOX_HOME", str(tmp_path / "a student's computer"))
    assert result["seed"] != checked(glassbox, "rally.toml", "download.zip")["seed"]


@pytest.mark.parametrize("game", [*GAME_NAMES, 'castle"\nseat = "attacker'])
def test_every_games_starter_plays_where_built_in_brains_are_forbidden(glassbox, game):
    write(f'game = "{game}"\nbuilt_in_brains = false\nmatches = 1\n[[bars]]\nstat = "score"\nover = -1000000')
    glassbox("lesson", "rally.toml", "--json")
    assert checked(glassbox, "rally.toml")["grades"][0]["passed"]


def test_the_work_can_be_a_file_of_values(glassbox):
    write(SHORT.replace("matches = 4", 'matches = 4\nstarter = """\n[follower.medium]\nerror = 0\n"""'))
    glassbox("lesson", "rally.toml", "--json")
    (grade,) = checked(glassbox, "rally.toml")["grades"]
    assert (grade["file"], grade["error"], len(grade["checks"])) == ("my_rally.toml", None, 2)


@pytest.mark.parametrize(
    ("old", "new", "line", "says"),
    [
        ('game = "pong"', 'game = "ping"', 5, "Did you mean 'pong'"),
        ('title = "Rally"', "title = Rally for all", 1, 'Did you mean title = "Rally for all"'),
        ('html).\n"""', "html).", 2, 'must end with """'),
        ('"easy"', '"eazy"', 6, "Did you mean 'easy'"),
        ('"easy"', '["easy", "hard"]', 6, "write a bar for each"),
        ('"easy"', '"boss.py"', 6, "an opponent is built in"),
        ("matches = 4", "matches = 0", 7, "outside 1"),
        ("matches = 4", "level = 99", 7, "no level 99"),
        ("matches = 4", "macthes = 4", 7, "Did you mean 'matches'"),
        ("matches = 4", 'starter = "gone.py"', 7, "no file gone.py"),
        ("matches = 4", 'starter = "../other.py"', 7, "own folder"),
        ("points = 2", "pionts = 2", 11, "Did you mean 'points'"),
        ("points = 2", "level = 2", 11, "Move it above"),
        ('"returns"', '"gull_hits"', 15, "Choose from: score, "),
        ("at_least = 0", "", 13, "a stat and one of"),
        ("at_least = 0", 'at_least = "many"', 16, "at_least must be a number"),
        ("points = 5", "points = 2.5", 19, "whole number"),
        ("0.75", "75", 20, "Did you mean 0.75"),
        ("0.75", "75%", 20, "Did you mean win_rate = 0.75"),
        ("0.75", "0.75\nseed = 3", 21, "Move it to the top"),
        ("0.75", "0.75\n[bars.rules]\npionts = 1", 22, "Did you mean 'points'"),
        ("[[bars]]", "[bars]", 13, "double brackets"),
    ],
)
def test_a_faulty_assignment_gets_its_file_line_and_cause(glassbox, old, new, line, says):
    code, _, error = glassbox("check", write(SHORT.replace(old, new)), ".")
    assert code == 2 and f"rally.toml, line {line}: " in error and says in error


def test_mending_a_setting_leaves_the_text_as_it_was_typed():
    assignment = read_assignment(Path(write(SHORT.replace("false", "False").replace("0.75", '"75%"'))))
    assert (assignment.title, assignment.built_in_brains, assignment.bars[1].limit) == ("Rally", False, 0.75)
    assert assignment.text.startswith("level = Not a setting")


def test_a_title_in_any_script_is_read_as_it_was_saved():
    text = re.search(r"```toml\n(.*?)```", TEACHING.read_text("utf-8"), re.DOTALL)[1]
    assert read_assignment(Path(write(text.replace("Mind the gulls", "棘赴扶徊")))).title == "棘赴扶徊"


def test_the_examples_in_the_manual_work(glassbox):
    for name, text in re.findall(
        r"```(?:toml|python)\n# (\S+)\n(.*?)```", TEACHING.read_text("utf-8"), re.DOTALL
    ):
        write(re.sub(r"matches = \d+", "matches = 1", text), name)
    for name, count in (("gulls.toml", 2), ("centre.toml", 2)):
        glassbox("lesson", name, "--json")
        (grade,) = checked(glassbox, name)["grades"]
        assert (len(grade["checks"]), grade["error"]) == (count, None)
    assert grade["checks"][1]["passed"]
    assert not checked(glassbox, "centre.toml", write(IDLE, "idle.py"))["grades"][0]["checks"][1]["passed"]
    write('def check(work):\n    "It works."\n    oops\nCHECKS = [check]', "centre_checks.py")
    assert "centre_checks.py, line 3: NameError" in checked(glassbox, "centre.toml")["grades"][0]["error"]


def test_a_student_does_it_in_the_window(window):
    window.post(pygame.DROPFILE, file=write(SHORT))
    window.frames()
    window.keys("esc")
    window.click("Learn")
    window.click("Assignments")
    window.click("assignment 0")
    assert window.top.file == Path("my_rally.py").resolve() and window.top.file.exists()
    window.top.page.follow(window.top.page.sheet.targets[0])
    write(IDLE, "my_rally.py")
    window.click("Watch my work")
    window.until(lambda: window.screen == "PlayScreen")
    assert window.match.setup.options.points == 2
    window.app.go.leave_match()
    window.frames()
    window.click("Check my work")
    wait_for_report(window)
    assert window.top.report.points == 3 and window.app.progress.value.lessons_done == []
    window.click("watch 1")
    window.until(lambda: window.screen == "PlayScreen")
    assert window.play.pace.frozen
