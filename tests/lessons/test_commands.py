"""`glassbox lesson` and `glassbox check`, as a student and a teacher use them."""

import csv
import json
from pathlib import Path

import pytest

from common.ui.app import App
from tests.lessons.attempts import LESSONS, solution, starter, write

FIRST = LESSONS[0]
DICE = "height = random.uniform(0, HEIGHT)"


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    (tmp_path / "my course").mkdir()
    monkeypatch.chdir(tmp_path / "my course")


@pytest.fixture
def opened(monkeypatch):
    """Instead of running the window: draws one frame, and keeps the top screen."""
    screens = []

    def run(app):
        app.frame(0)
        screens.append(app.top)
        app.close()

    monkeypatch.setattr(App, "run", run)
    return screens


def rows_of(path):
    return list(csv.DictReader(Path(path).read_text("utf-8-sig").splitlines()))


def test_a_student_opens_a_lesson_fails_and_then_passes(glassbox, opened):
    assert "0 of 16 done. Next: glassbox lesson 1" in glassbox("lesson")[1]
    assert "Wrote lesson01.py" in glassbox("lesson", 1)[1]
    assert (opened[0].lesson, opened[0].file) == (FIRST, Path.cwd() / "lesson01.py")

    code, out, _ = glassbox("check", 1, "lesson01.py")
    assert (
        code == 1 and "Expected the paddle to meet the ball,\n      but the ball came in at height 60" in out
    )
    assert "glassbox check 1 lesson01.py --watch" in out
    assert "0 of 16 done" in glassbox("lesson")[1]

    write(Path("lesson01.py"), solution(FIRST))
    code, out, _ = glassbox("check", 1)
    assert code == 0 and "4 of 4 checks passed" in out
    assert "1 of 16 done. Next: glassbox lesson 2" in glassbox("lesson")[1]
    assert [lesson["done"] for lesson in json.loads(glassbox("lesson", "--json")[1])["lessons"][:2]] == [
        True,
        False,
    ]


def test_watch_opens_the_replay_at_the_tick_of_the_miss(glassbox, opened):
    write(Path("mine.py"), starter(FIRST))
    out = glassbox("check", 1, "mine.py")[1]
    assert glassbox("check", 1, "mine.py", "--watch")[0] == 1
    session = opened[0].session
    assert f"at tick {session.shown.tick}," in out and opened[0].pace.frozen
    while session.shown.catching_up:
        session.shown.ponder()
    session.lineup.close()
    assert session.shown.state.ball.y == 60 and session.shown.seats[0].why.sentence.startswith("I head for")


def test_a_students_work_is_never_overwritten(glassbox, monkeypatch):
    write(Path("lesson04.toml"), "# mine")
    assert "was left as it is" in glassbox("lesson", 4, "--text")[1]
    assert Path("lesson04.toml").read_text() == "# mine"
    earlier = Path.cwd() / "lesson04.toml"
    monkeypatch.chdir("..")
    assert f"still at {earlier}" in glassbox("lesson", 4, "--text")[1]


def test_with_no_display_the_lesson_is_printed_with_its_answers_last(glassbox, monkeypatch):
    monkeypatch.setattr("pygame.display.get_driver", lambda: "offscreen")
    monkeypatch.setenv("SDL_VIDEODRIVER", "")
    monkeypatch.setattr("pygame.display.init", lambda: None)
    code, out, _ = glassbox("lesson", 1)
    assert code == 0 and "Deciding on a timer" in out and "<!--" not in out
    assert out.index("The brain does not move the paddle") > out.index("In the source")


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        (["lesson", 17], "They run from 1 to 16"),
        (["lesson", "two"], "there is no lesson 'two'"),
        (["check", 0, "x.py"], "there is no lesson '0'"),
        (["check", 2, "x.py"], "'glassbox lesson 2' writes a starter"),
        (["check", "all"], "'all' takes a folder"),
        (["check", 2, "."], "has 0"),
        (["check", 2, ".", "--watch"], "--watch takes one file"),
        (["check", 2, ".", "--csv", "work.py"], "must end in .csv"),
    ],
)
def test_bad_input_is_explained(glassbox, arguments, says):
    code, out, error = glassbox(*arguments)
    assert (code, out) == (2, "") and says in error


def test_one_broken_file_harms_no_other_in_a_class(glassbox):
    files = {
        "=ada.py": solution(FIRST),
        "crash.py": starter(FIRST).replace(DICE, "import os; os._exit(3)"),
        "empty.py": "",
        "loop.py": starter(FIRST).replace(DICE, "while True: pass"),
        "meddle.py": starter(FIRST).replace(
            DICE, "import pong.rules; pong.rules.reach = lambda o: 0.1; height = 0"
        ),
        "syntax.py": "def (",
        "wen/lesson01.py": solution(FIRST),
        "wen/notes.py": "",
        "xavier/essay.txt": "",
        "yan/a.py": "",
        "yan/b.py": "pass",
        "zoë.py": solution(FIRST),
        "zoë lesson02.py": "",
        "__pycache__/x.py": "",
    }
    for name, text in files.items():
        write(Path("class", name), text)
    code, out, _ = glassbox("check", 1, "class", "--jobs", 1)
    assert code == 1 and "3 of 10 passed" in out
    rows = {row["student"]: row for row in rows_of("lesson01-grades.csv")}
    assert [name for name, row in rows.items() if row["result"] == "pass"] == ["'=ada.py", "wen", "zoë.py"]
    assert rows["xavier"]["result"] == "missing" and "Name one lesson01.py" in rows["yan"]["first_problem"]
    assert "line 25: still running" in rows["loop.py"]["first_problem"]
    assert "it ended the process" in rows["crash.py"]["first_problem"]
    assert "line 1: SyntaxError" in rows["syntax.py"]["first_problem"]
    assert rows["wen"]["It goes to the centre while the ball moves away."] == "1"
    assert "0 of 16 done" in glassbox("lesson")[1]


def test_all_makes_a_gradebook_and_never_overwrites_one(glassbox):
    write(Path("class/ada/lesson01.py"), solution(FIRST))
    write(Path("class/ada/Lesson 6.toml"), solution(LESSONS[5]))
    write(Path("class/bo/lesson07.py"), starter(LESSONS[6]))
    write(Path("grades.csv"), "last term's")
    code, out, _ = glassbox("check", "all", "class", "--jobs", 1, "--json")
    ada, bo = rows_of("grades-2.csv")
    assert code == 1 and Path("grades.csv").read_text() == "last term's"
    assert (ada["lesson 1"], ada["lesson 6"], ada["lesson 7"], ada["passed"]) == ("100", "100", "", "2")
    assert (bo["lesson 7"], bo["passed"]) == ("50", "0")
    assert sum(grade["passed"] for grade in json.loads(out)["grades"]) == 2


def test_the_wrong_kind_of_file_is_not_run(glassbox):
    write(Path("mine.py"), "open('ran', 'w')")
    code, out, _ = glassbox("check", 5, "mine.py")
    assert code == 1 and "lesson 5 takes a .toml file" in out and not Path("ran").exists()


def test_all_on_a_students_own_folder_is_not_misled_by_the_folders_in_it(glassbox):
    write(Path("ada/lesson01.py"), solution(FIRST))
    write(Path("ada/lesson06.toml"), solution(LESSONS[5]))
    write(Path("ada/results/index.html"), "")
    glassbox("check", "all", "ada", "--jobs", 1)
    (ada,) = rows_of("grades.csv")
    assert (ada["student"], ada["passed"]) == ("ada", "2")


def test_no_hand_in_is_dropped_in_silence(glassbox):
    for path in ("cy/week1/lesson01.py", "di/lesson01.py.txt", "gus_lesson01.py.txt"):
        write(Path("class", path), solution(FIRST))
    glassbox("check", 1, "class", "--jobs", 1)
    cy, di, gus = rows_of("lesson01-grades.csv")
    assert cy["result"] == "pass"
    assert all(row["result"] == "pass" and "read as a .py file" in row["notes"] for row in (di, gus))

    for path in ("ed/my lesson 1.py", "ed/my lesson 1.py.txt"):
        write(Path("class", path), solution(FIRST))
    out = glassbox("check", "all", "class", "--jobs", 1)[1]
    assert "gus: Lesson 1: gus_lesson01.py.txt" in out and "and not my lesson 1.py.txt" in out
    assert {row["student"]: row["passed"] for row in rows_of("grades.csv")} == {
        "cy": "1",
        "di": "1",
        "ed": "1",
        "gus": "1",
    }
