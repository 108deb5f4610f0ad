"""Nobody gets a 0, or the grade of an older file, where the download leaves room for doubt."""

import os
from pathlib import Path

import pytest

from tests.common.course.downloads import RIGHT, WRONG, checked, download, unpacked

ATTEMPT = "Week 1_ada_attempt_2026-10-0{}-10-00-00"


def results(document):
    return [(grade["name"], grade["result"]) for grade in document["grades"]]


@pytest.mark.parametrize(
    ("first", "name", "second", "result"),
    [
        (WRONG, "mine.py", RIGHT, "pass"),
        (RIGHT, "mine.py", WRONG, "fail"),
        (WRONG, "lesson01.ipynb", "{}", "ungraded"),
        (RIGHT, "notes.py", "SPEED = 3", "pass"),
        (RIGHT, "lesson02.py", WRONG, "pass"),
    ],
    ids=["mended", "broken", "notebook", "no brain", "another lesson"],
)
def test_the_last_attempt_with_work_counts_whatever_its_name(glassbox, first, name, second, result):
    files = {f"{ATTEMPT.format(1)}_lesson01.py": first, f"{ATTEMPT.format(2)}_{name}": second}
    document = checked(glassbox, 1, download(files))
    assert results(document) == [("ada", result)]
    assert len(document["ignored"]) == (2 if result == "ungraded" else 1)


@pytest.mark.parametrize("keeps_heading", [True, False])
def test_with_all_lessons_a_renamed_attempt_goes_by_its_heading_or_is_pointed_out(glassbox, keeps_heading):
    second = RIGHT if keeps_heading else RIGHT.replace("Lesson 1:", "Mine:")
    files = {f"{ATTEMPT.format(1)}_lesson01.py": WRONG, f"{ATTEMPT.format(2)}_mine.py": second}
    first_lesson = checked(glassbox, "all", download(files))["grades"][0]
    assert first_lesson["result"] == ("pass" if keeps_heading else "fail")
    assert ("Look at mine.py" in " ".join(first_lesson["notes"])) != keeps_heading


@pytest.mark.parametrize("name", ["final.py", "lesson01.ipynb"])
@pytest.mark.parametrize("seconds_later", [-3600, 3600])
def test_a_newer_file_that_was_passed_over_is_pointed_out(glassbox, name, seconds_later):
    folder = unpacked({"ada/lesson01.py": WRONG, f"ada/{name}": RIGHT, "bo/lesson01.py": WRONG})
    saved = Path(folder, "ada/lesson01.py").stat().st_mtime + seconds_later
    os.utime(Path(folder, "ada", name), (saved, saved))
    notes = " ".join(checked(glassbox, 1, folder)["grades"][0]["notes"])
    assert (f"Look at {name} too" in notes) == (seconds_later > 0)


@pytest.mark.parametrize(
    "name",
    [
        "Ada_11_assignsubmission_onlinetext/onlinetext.html",
        "ada_11_text.html",
        "ada_11_link.html",
        f"{ATTEMPT.format(1)}.txt",
    ],
)
def test_a_typed_answer_is_not_missing_work(glassbox, name):
    Path("class.csv").write_text("Name\nAda\nBo\n")
    document = checked(glassbox, 1, download({name: RIGHT}), "--roster", "class.csv")
    assert results(document) == [("Ada", "ungraded"), ("Bo", "missing")]


def test_namesakes_get_no_zero_while_work_may_be_theirs(glassbox):
    Path("class.csv").write_text("Name,ID\nBo Li,1\nBo Li,2\nCy Wu,3\n")
    files = {"Week 1/lesson01 - Bo Li.py": WRONG, "Week 1/lesson01 - Bo Li(1).py": RIGHT}
    document = checked(glassbox, 1, download(files), "--roster", "class.csv")
    assert [result for _, result in results(document)] == ["ungraded", "ungraded", "missing", "pass"]
    assert "These files may be from more than one of them." in document["grades"][-1]["notes"]


def test_work_with_no_suffix_and_no_lesson_in_its_name_has_a_row(glassbox):
    files = {
        "Week 1/paddle - Ada Byron.py": WRONG,
        "Week 1/paddle - Bo Li": RIGHT,
        "Week 1/paddle - Cy Wu.docx": "",
        "Week 1/Handout - Week One.pdf": "",
        "Week 1/README": "Hand in your paddle.",
    }
    document = checked(glassbox, 1, download(files))
    assert results(document) == [("Ada Byron", "fail"), ("Bo Li", "pass"), ("Cy Wu", "missing")]
    assert "paddle.docx" in document["grades"][2]["error"]


def test_a_flag_keeps_names_with_commas_apart(glassbox):
    Path("class.csv").write_text('Name\n"Byron, Ada"\n"Li, Bo"\n"Wu, Cy"\n')
    files = {f"{name}/lesson01.py": RIGHT for name in ("Ada Byron", "Bo Li", "Cy Wu")}
    grades = checked(glassbox, 1, download(files), "--roster", "class.csv")["grades"]
    assert "The same as Li, Bo; Wu, Cy but" in grades[0]["flags"][0]


def test_an_id_as_written_outranks_one_with_zeros_before_it(glassbox):
    Path("class.csv").write_text('Student,ID,SIS User ID\n"Li, Bo",2,001\n"Li, Bo",3,002\n')
    files = {"libo_2_501_lesson01.py": RIGHT, "libo_3_502_lesson01.py": WRONG}
    grades = checked(glassbox, 1, download(files), "--roster", "class.csv")["grades"]
    assert [(grade["id"], grade["result"]) for grade in grades] == [("2", "pass"), ("3", "fail")]
