"""The roster, the spreadsheet, the pages and the flags."""

import json
import re
from pathlib import Path

import pytest

from common.course.grading.matching import Matcher
from common.course.grading.roster import read_roster
from common.errors import InputError
from common.lab.hand_ins.fair_play import Piece, flag
from common.lab.hand_ins.people import Person
from pong import GAME
from tests.common.course.downloads import RIGHT, WRONG, checked, download, lines_of

LIST = "Last name,First name,ID\nByron,Ada,0011\nNg,Zoë,13\n"
CLASS = {"byronada_11_501_lesson01.py": RIGHT, "ngzo_13_502_lesson01.py": WRONG, "wucy_99_503_a.py": "1 / 0"}


@pytest.mark.parametrize(
    "content",
    [
        LIST.encode("utf-8-sig"),
        LIST.replace(",", ";").replace("\n", "\r\n").encode("cp1252"),
        LIST.replace(",", "\t").encode("utf-16"),
        LIST.replace("\n", "\r").encode(),
        LIST.replace(",", " , ")
        .upper()
        .replace("ADA", "Ada")
        .replace("BYRON", "Byron")
        .replace("ZOË", "Zoë")
        .replace("NG", "Ng")
        .encode(),
        f"sep=,\nStudents,,\n,,\n{LIST},,\n-,-,-\nTotal,,24\n\n".encode(),
        'Student,ID\n    Points Possible,\nAda Byron,"=""0011"""\nZoë Ng,13\n'.encode(),
        "Name;Vorname;Matrikelnummer\nByron;Ada;0011\nNg;Zoë;13".encode(),
    ],
)
def test_a_roster_reads_the_same_however_it_was_saved(content):
    Path("list.csv").write_bytes(content)
    rows = [(row.name, row.ids) for row in read_roster(Path("list.csv")).rows if row.name]
    assert rows == [("Ada Byron", ["0011"]), ("Zoë Ng", ["13"])]


@pytest.mark.parametrize(
    ("name", "text", "says"),
    [
        ("list.csv", "Ada Byron\nBo Li", "a column called Name"),
        ("list.csv", "Name,ID\nByron, Ada,11", "line 2: it has more cells"),
        ("list.csv", "Name\n", "has 0"),
        ("list.xlsx", "PK", "pick CSV"),
    ],
)
def test_a_roster_that_cannot_be_read_says_why(name, text, says):
    Path(name).write_text(text)
    with pytest.raises(InputError, match=says):
        read_roster(Path(name))


def test_no_one_is_matched_on_a_silent_guess():
    Path("list.csv").write_text("Name,ID\nAl Wu,1\nAl Wu,2\nBo Li,3\nCy Fox,4\nDi Ray,5\nEd Poe,6\nFay Orr,7")
    sent = [("Al Wu", "2"), ("wu_al", ""), ("Bo Li", "4"), ("cy", ""), ("Di Ray", "80"), ("Di Ray", "81")]
    sent += [("Eddie P", "6"), ("Fay Or", "")]
    people = [Person(name, name, number, files=[f"{name} {number}".strip()]) for name, number in sent]
    members = [member.person for member in Matcher(read_roster(Path("list.csv"))).match(people)]
    assert [person.files for person in members[:7]] == [
        [],
        ["Al Wu 2"],
        ["Bo Li 4"],
        ["cy"],
        [],
        ["Eddie P 6"],
        [],
    ]
    assert [bool(person.notes) for person in members[:7]] == [True, False, False, True, True, True, True]
    assert [person.notes for person in members[7:] if person.name == "Fay Or"] == [
        ["Not matched to the roster. Is it Fay Orr (7)?"]
    ]


def test_the_spreadsheet_keeps_the_rosters_rows_and_columns(glassbox):
    roster = "Student;ID;Points;Phone\nPoints Possible;;10;\n"
    roster += '"Ng, Zoë";13;-;=1+1\n"Li, Bo";12;;\n"Byron, Ada";0011;;\n'
    Path("list.csv").write_text(roster, "utf-8")
    code, out, _ = glassbox("check", 1, download(CLASS), "--roster", "list.csv", "-j", 1)
    assert code == 1 and "No work from 1: Li, Bo" in out and "wucy: Not on the roster" in out
    headings, *rows = lines_of("lesson01-grades.csv", ";")
    assert headings[:4] == ["Student", "ID", "Points", "Phone"] and "glassbox_points" in headings
    assert [[*row[:4], row[headings.index("result")]] for row in rows] == [
        ["Points Possible", "", "10", "", ""],
        ["Ng, Zoë", "13", "-", "'=1+1", "fail"],
        ["Li, Bo", "12", "", "", "missing"],
        ["Byron, Ada", "0011", "", "", "pass"],
        ["", "", "", "", "fail"],
    ]
    assert (
        "would replace"
        in glassbox("check", 1, "download.zip", "--roster", "list.csv", "--csv", "list.csv")[2]
    )


def test_each_student_gets_a_page_and_the_teacher_one(glassbox):
    files = CLASS | {"copycat_14_504_lesson01.py": RIGHT, "wucy_99_503_a.py": "raise ValueError('<script>')"}
    checked(glassbox, 1, download(files), "--feedback", "back")
    index = Path("back/index.html").read_text("utf-8")
    pages = {link: Path("back", link).read_text("utf-8") for link in re.findall(r'href="(.*?)"', index)}
    assert len(pages) == 4 and "1 of 3" in index and "The same as copycat" in index
    assert "copycat" not in pages["byronada_11/feedback.html"]
    assert "&lt;script&gt;" in pages["wucy_99/feedback.html"] and "<script" not in index + "".join(
        pages.values()
    )
    replay = re.search(r'href="(.*?)" download', pages["ngzo_13/feedback.html"])[1]
    assert json.loads(glassbox("replay", f"back/ngzo_13/{replay}", "--json")[1])["ticks"] > 0

    Path("back/wucy_99/my note.txt").write_text("See me")
    checked(glassbox, 1, download({"ngzo_13_502_lesson01.py": RIGHT}), "--feedback", "back")
    left = sorted(path.as_posix() for path in Path("back").rglob("*.*"))
    assert left == ["back/index.html", "back/ngzo_13/feedback.html", "back/wucy_99/my note.txt"]
    Path("back/index.html").write_text("mine")
    assert "left as it is" in glassbox("check", 1, "download.zip", "--feedback", "back")[2]


def test_a_copy_is_flagged_through_new_names_and_comments_but_a_shared_starter_is_not():
    disguised = re.sub(r"\bheight\b", "spot", RIGHT).replace("view", "seen") + "\n# All my own work\n"
    other = RIGHT.replace("view.ball is not None and", "view.ball and")
    texts = {"ada": RIGHT, "bo": disguised, "cy": other, "di": WRONG, "ed": WRONG, "fay": "def ("}
    flags = flag(GAME, [Piece(who, (text,)) for who, text in texts.items()], [WRONG])
    assert [found.same[:14] for found in flags] == ["The same as bo", "The same as ad", "", "", "", ""]


def test_a_short_answer_that_the_whole_class_has_is_no_copy():
    assert not any(found.same for found in flag(GAME, [Piece(who, (RIGHT,)) for who in "abcde"], [WRONG]))


def test_a_tournament_marks_built_in_brains_and_copies(glassbox):
    files = {
        "heir.py": "from pong.ai.predictor import Predictor\nclass Mine(Predictor): pass",
        "pasted.py": Path(GAME.brain("predictor").decide.__code__.co_filename).read_text("utf-8"),
        "honest.py": '"""Not like pong.ai.predictor."""\ndef decide(view):\n    return None',
        "ada.py": RIGHT,
        "bo.py": RIGHT,
    }
    out = glassbox("tournament", "pong", download(files), "-n", 1, "--rule", "points=1", "-j", 1, "--json")[1]
    flags = {row["name"]: " ".join(row["flags"]) for row in json.loads(out)["standings"]}
    assert flags["heir.py"] == "Uses the built-in brain predictor." and flags["honest.py"] == ""
    assert "copy of the built-in brain predictor" in flags["pasted.py"] and "same as bo.py" in flags["ada.py"]
    page = Path("pong-results/index.html").read_text("utf-8")
    assert "Uses the built-in brain" in page and "same as" not in page
