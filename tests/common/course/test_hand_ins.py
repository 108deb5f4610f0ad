"""Every way that a class's files arrive gives one row for each person, and accounts for every file."""

import json
import zipfile
from pathlib import Path

import pytest

from common.lab.hand_ins.people import open_download
from tests.common.course.downloads import RIGHT, WITH_HELPER, WRONG, checked, download, unpacked, zipped

ADA, BO, ZOE = (f"{name}_assignsubmission_" for name in ("Ada Byron_11", "Bo Li_12", "Zoë Ng_13"))
BOARD = "Lesson 3_week_1_{}_attempt_2026-10-0{}-10-00-00"
SHAPES = {
    "moodle": (
        {
            f"{ADA}file/lesson01.py": WRONG,
            f"{ADA}file/lesson01 (1).py": WITH_HELPER,
            f"{ADA}file/tools.py": "",
            f"{ADA}onlinetext/onlinetext.html": "Sorry it is late",
            f"{BO}file/paddle.py": WRONG,
            f"{ZOE}file/work.zip": zipped({"school/week 1/lesson01.py": RIGHT}),
            f"__MACOSX/{BO}file/._paddle.py": "\0",
        },
        [("Ada Byron", "11"), ("Bo Li", "12"), ("Zoë Ng", "13")],
    ),
    "canvas": (
        {
            "byronada_11_501_lesson01.py": WRONG,
            "byronada_LATE_11_502_lesson01-1.py": WITH_HELPER,
            "byronada_11_503_tools.py": "",
            "libo_12_504_lesson-1.py": WRONG,
            "ngzoë_13_505_work.zip": zipped({"lesson01.py": RIGHT}),
        },
        [("byronada", "11"), ("libo", "12"), ("ngzoë", "13")],
    ),
    "classroom": (
        {
            "Week 2/lesson01 - Ada Byron.py": WRONG,
            "Week 2/lesson01 - Ada Byron(1).py": WITH_HELPER,
            "Week 2/tools - Ada Byron.py": "",
            "Week 2/Bo Li - lesson01.py": WRONG,
            "Week 2/lesson01 - Zoë Ng.zip": zipped({"lesson01.py": RIGHT}),
        },
        [("Ada Byron", None), ("Bo Li", None), ("Zoë Ng", None)],
    ),
    "blackboard": (
        {
            BOARD.format("a_byron", 1) + "_lesson01.py": WRONG,
            BOARD.format("a_byron", 2) + "_lesson01.py": WITH_HELPER,
            BOARD.format("a_byron", 2) + "_tools.py": "",
            BOARD.format("a_byron", 2) + ".txt": "Name: Ada Byron (a_byron)\r\nAssignment: Lesson 3\r\n",
            BOARD.format("bli", 1) + "_paddle.py": WRONG,
            BOARD.format("zng", 1) + "_lesson01": RIGHT,
        },
        [("Ada Byron", "a_byron"), ("bli", "bli"), ("zng", "zng")],
    ),
}


@pytest.mark.parametrize("form", [download, unpacked])
@pytest.mark.parametrize("shape", SHAPES)
def test_each_platform_gives_the_same_grades(glassbox, shape, form):
    files, people = SHAPES[shape]
    result = checked(glassbox, 1, form(files))
    grades = result["grades"]
    assert [(grade["name"], grade["id"]) for grade in grades] == people
    assert [grade["result"] for grade in grades] == ["pass", "fail", "pass"] and not grades[1]["error"]
    assert "the newest" in " ".join(grades[0]["notes"])
    accounted = [each["file"] for each in result["ignored"]] + [grade["path"] for grade in grades]
    for name in files:
        assert "tools" in name or any(name.startswith(each) or each.startswith(name) for each in accounted)


@pytest.mark.parametrize("shape", SHAPES)
def test_all_lessons_and_a_tournament_see_the_same_people(glassbox, shape):
    files, people = SHAPES[shape]
    grades = checked(glassbox, "all", download(files))["grades"]
    assert [(grade["name"], grade["id"]) for grade in grades if grade["lesson"] == 1] == people
    assert all(grade["result"] == "missing" for grade in grades if grade["lesson"] == 3)
    out = glassbox("tournament", "pong", "download.zip", "-n", 1, "--rule", "points=1", "-j", 1, "--json")[1]
    rows = json.loads(out)["standings"]
    assert {(row["name"], row["id"], row["error"]) for row in rows} == {(*each, None) for each in people}


@pytest.mark.parametrize(
    ("names", "people"),
    [
        (["7b/ada.py", "7b/bo.py", "list.csv"], ["ada", "bo"]),
        (["term/7b/ada/lesson01.py", "term/7b/bo/lesson01.py"], ["ada", "bo"]),
        (["ada/week 1/lesson01.py"], ["ada"]),
        (["ada/lesson01.py", "ada/lesson02.py", "ada/mine.py"], ["ada"]),
        (["ada/lesson01 - final.py", "ada/lesson01 - old.py", "bo/lesson01.py"], ["ada", "bo"]),
        (["ada_lesson01.py", "ada_lesson02.py", "bo lesson 1.py", "bo lesson 1 - Copy.py"], ["ada", "bo"]),
        (["lesson 1/ada.py", "lesson 1/bo.py", "lesson 2/ada.py", "lesson 2/cy.py"], ["ada", "bo", "cy"]),
        (["class_2026_10_b/ada.py", "class_2026_10_b/bo.py"], ["ada", "bo"]),
        (["Pong - part 1.2/x - Ada Byron.py", "Pong - part 1.2/x - Bo Li.py"], ["Ada Byron", "Bo Li"]),
        (["lesson01.py", "lesson02.py", "ada.py", "bo.py"], ["ada", "bo", "download"]),
        (["ada - pong.py", "bo - pong.py"], ["ada", "bo"]),
        (
            ["1/lesson01 - Ada Byron.py", "1/lesson01 - Bo Li.py", "2/x - Bo Li.py", "2/x - Cy Wu.py"],
            ["Ada Byron", "Bo Li", "Cy Wu"],
        ),
        (["Bo Li_12_assignsubmission_file_a.py", "Bo Li_13_assignsubmission_file_a.py"], ["Bo Li", "Bo Li"]),
        (["class\\ada\\lesson01.py", "class\\bo\\lesson01.py"], ["ada", "bo"]),
        (["lesson01.py", "lesson02.py", "lesson02 old.py", "results/index.html"], ["download"]),
    ],
)
def test_who_is_a_person(names, people):
    with open_download(Path(download(dict.fromkeys(names, "")))) as found:
        assert [person.name for person in found.people] == people


def test_the_newest_is_graded_and_a_doubt_is_said(glassbox):
    files = {
        "ada/lesson01.py": (RIGHT, 9),
        "ada/lesson01 (1).py": (WRONG, 2),
        "bo/lesson01.py": (WRONG, 2),
        "bo/lesson01 final.py": (RIGHT, 9),
        "cy/a.py": RIGHT,
        "cy/b.py": WRONG,
        "di/lesson01.ipynb": "{}",
        "ed/lesson02.py": WRONG,
        "fay/work.zip": "not a zip",
        "gus.py.txt": RIGHT,
        "hal/lesson01.py": "def (",
    }
    ada, bo, cy, di, ed, fay, gus, hal = checked(glassbox, 1, download(files))["grades"]
    assert (
        ada["passed"]
        and "Used lesson01.py, the newest by its date, and not lesson01 (1).py" in ada["notes"][0]
    )
    assert bo["passed"] and gus["passed"] and "read as a .py file" in gus["notes"][0]
    assert (cy["result"], di["result"], fay["result"], ed["result"]) == (*["ungraded"] * 3, "missing")
    assert "a.py, b.py" in cy["error"] and "notebook" in di["error"] and "damaged" in fay["error"]
    assert "only lesson02.py" in ed["error"] and hal["error"].startswith("lesson01.py, line 1")


def test_the_newest_is_graded_even_if_it_is_broken_or_misnamed(glassbox):
    files = {
        "ada/lesson01.py": RIGHT,
        "ada/lesson01 (1).py": "",
        "bo/lesson01.py": (WRONG, 1),
        "bo/lesson01.py.txt": (RIGHT, 2),
        "cy/paddle.py": (RIGHT, 1),
        "cy/sums.py": ("print(1 + 1)", 2),
    }
    grades = checked(glassbox, 1, download(files))["grades"]
    assert [(grade["file"], grade["passed"]) for grade in grades] == [
        ("lesson01 (1).py", False),
        ("lesson01.py.txt", True),
        ("paddle.py", True),
    ]


def test_a_zip_writes_nothing_outside_its_folder_and_has_limits(glassbox, tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    outside = [
        "../../escaped.py",
        f"{tmp_path.as_posix().partition(':')[2] or tmp_path}/escaped.py",
        "a\\..\\..\\..\\escaped.py",
    ]
    nested = RIGHT
    for name in ("lesson01.py", "a.zip", "b.zip"):
        nested = zipped({name: nested})
    files = dict.fromkeys(outside, RIGHT) | {
        "ada.py": RIGHT,
        "bo.zip": zipped({"lesson01.py": b"#" * 50_000_001}),
        "cy.zip": nested,
    }
    with zipfile.ZipFile(download(files), "a") as archive:
        link = zipfile.ZipInfo("di.py")
        link.external_attr = 0o120777 << 16
        archive.writestr(link, "ada.py")
    result = checked(glassbox, 1, "download.zip")
    ada, bo, cy = result["grades"]
    assert ada["passed"] and "50 MB" in bo["error"] and "too deep" in cy["error"]
    reasons = [each["reason"] for each in result["ignored"]]
    assert (
        reasons.count("Its path leads outside the zip.") == 3 and "It is a link, and not a file." in reasons
    )
    assert not list(tmp_path.rglob("escaped.py")) and not list(tmp_path.glob("glassbox-*"))


def test_a_download_that_was_cut_short_is_refused(glassbox):
    Path("download.zip").write_bytes(zipped({"ada.py": RIGHT})[:-30])
    code, _, error = glassbox("check", 1, "download.zip")
    assert code == 2 and "Download it again" in error


def test_grading_someone_elses_file_is_not_your_own_progress(glassbox):
    unpacked({"bo/lesson01.py": RIGHT})
    code, out, _ = glassbox("check", 1, "download/bo/lesson01.py", "-j", 1)
    assert code == 0 and "Your own progress is unchanged" in out
    assert not json.loads(glassbox("lesson", 1, "--json")[1])["done"]
