import csv
import json
import re
import sys
from collections import Counter

import pytest

from common.sim.config.param_book import shipped_book
from common.sim.replays.playback import verify
from common.sim.replays.replay_file import load_replay
from pong import GAME
from tests.common.lab.brains import BODY_LINE, FOLLOW, SHORT, workers, write_brain

TAG = "&Al" if sys.platform == "win32" else "<i>Al"


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "class"
    write_brain(folder / "random.py", "import random\nreturn [Aim(random.uniform(0, 560))]")
    write_brain(folder / "=2+3.py", "print('hi')\n" + FOLLOW)
    write_brain(folder / f"{TAG}.py", "return []")
    (folder / "values.toml").write_text("[follower.medium]\nerror = 0")
    return folder


@pytest.fixture
def tournament(glassbox, folder, tmp_path):
    def run(*arguments):
        out = ("--out", tmp_path / "out", "--json")
        code, text, error = glassbox("tournament", "pong", folder, "-n", 2, *SHORT, *out, *arguments)
        assert code == 0, error
        return {row["name"]: row for row in json.loads(text)["standings"]}

    return run


def test_everyone_meets_everyone_whatever_the_number_of_workers(tournament, folder):
    write_brain(folder / "fifth.py")
    write_brain(folder / "._hidden.py", after="exit()")
    write_brain(folder / "nested" / "deep.py", after="exit()")
    standings = tournament("-j", 1)
    assert standings == tournament("-j", 3)
    assert [(r["wins"] + r["losses"], r["error"]) for r in standings.values()] == [(8, None)] * 5
    assert [row["wins"] for row in standings.values()] == sorted(r["wins"] for r in standings.values())[::-1]


def test_with_one_match_a_pair_the_seats_are_shared_out(tournament, folder, tmp_path):
    write_brain(folder / "closes.py", "sys.stdout.close(); sys.stderr.close()\n" + FOLLOW)
    assert [row["error"] for row in tournament("-n", 1, "-j", 1).values()] == [None] * 5
    with (tmp_path / "out" / "matches.csv").open(encoding="utf-8-sig", newline="") as file:
        assert list(Counter(row["first"] for row in csv.DictReader(file)).values()) == [2] * 5


def test_broken_entries_are_listed_and_move_no_ones_rating(tournament, folder):
    before = tournament()
    causes = {
        write_brain(folder / "syntax.py", "return [").name: f"syntax.py, line {BODY_LINE}: SyntaxError",
        write_brain(folder / "asks.py", "input()").name: "input()",
        write_brain(folder / "exits.py", "exit()").name: "exit()",
        write_brain(folder / "loops.py", "while True: pass").name: "Withdrawn",
        write_brain(folder / "dies.py", after="os._exit(0)").name: "ended the process",
        write_brain(folder / "vandal.py", "import random; random.uniform = None; 1 / 0").name: "ZeroDivision",
        "bad.toml": "bad.toml, line 2",
        "other.toml": "Put its values under [follower.medium]",
    }
    (folder / "bad.toml").write_text("[follower.medium]\nspring = 0,5")
    (folder / "other.toml").write_text("[predictor.medium]\nspring = 0.5")
    after = tournament()
    for name, cause in causes.items():
        assert cause in after[name]["error"]
        assert (after[name]["rating"], after[name]["wins"], after[name]["forfeits"]) == (0, 0, 22)
    for name, row in before.items():
        assert (after[name]["rating"], after[name]["error"]) == (row["rating"], None)
        assert after[name]["wins"] == row["wins"] + 2 * len(causes)
    assert not workers()


def test_names_stay_text_in_the_page_and_the_spreadsheets(tournament, folder, tmp_path):
    write_brain(folder / "script.py", "raise ValueError('<script>alert(1)</script>')")
    tournament()
    page = (tmp_path / "out" / "index.html").read_text("utf-8")
    assert "Al.py" in page and "&lt;script&gt;" in page
    assert TAG not in page and "<script" not in page
    assert not re.search(r"https?:|src=", page)
    for name in ("standings", "cross_table", "matches"):
        with (tmp_path / "out" / f"{name}.csv").open(encoding="utf-8-sig", newline="") as file:
            cells = {cell for row in csv.reader(file) for cell in row}
        assert {"'=2+3.py", f"{TAG}.py"} <= cells
        assert not any(cell.startswith("=") for cell in cells)


def test_no_entry_gets_better_limits_and_the_replays_verify(tournament, folder, tmp_path, home):
    for path in folder.iterdir():
        path.unlink()
    (home / "params").mkdir(parents=True)
    (home / "params" / "pong.toml").write_text("[follower.easy]\nreaction = 99")
    (folder / "fast.toml").write_text("[follower.hard]\nreaction = 4\nsight = 1120\nspring = 1\nerror = 3")
    path = write_brain(folder / "fast.py")
    path.write_text(path.read_text().replace("lead", "spring").replace("0, 60)] = 0", "0, 60)] = 1"))
    tournament("--difficulty", "easy")
    replay = load_replay(tmp_path / "out" / "replays" / "top-of-the-table.replay")
    assert verify(replay) is None
    easy = shipped_book(GAME)["follower"]["easy"]
    for player in replay.players:
        assert all(player.params[name] == easy[name] for name in ("reaction", "sight", "spring", "boost"))
    assert [player.params["error"] for player in replay.players if player.brain == "follower"] == [3]


def test_where_seats_differ_all_face_one_opponent_with_no_handicap(glassbox, tmp_path):
    folder, out = tmp_path / "class", tmp_path / "out"
    glassbox("new", "castle", folder / "starter.py", "--seat", "attacker")
    (folder / "honest.toml").write_text("[warlord.medium]\nnoise = 5")
    (folder / "tough.toml").write_text("[warlord.medium]\nnoise = 5\ntoughness = 4")
    match = ("--seat", "attacker", "--vs", "easy", "-n", 2, "--rule", "waves.few=1", "--out", out, "--json")
    rows = {
        row["name"]: row
        for row in json.loads(glassbox("tournament", "castle", folder, *match)[1])["standings"]
    }
    assert rows["honest.toml"] == rows["tough.toml"] | {"name": "honest.toml"}
    with (out / "matches.csv").open(encoding="utf-8-sig", newline="") as file:
        played = [(row["second"], row["seed"], row["first_seat"]) for row in csv.DictReader(file)]
    assert played == [("easy", "0", "1")] * 3 + [("easy", "1", "1")] * 3


def test_a_class_with_nothing_that_works_still_gets_its_page(tournament, folder, tmp_path):
    for path in folder.iterdir():
        path.write_text("?")
    assert [(row["forfeits"], row["wins"]) for row in tournament().values()] == [(6, 0)] * 4
    assert "Problems" in (tmp_path / "out" / "index.html").read_text("utf-8")


def test_bad_input(glassbox, folder, tmp_path):
    assert "Cannot read the folder" in glassbox("tournament", "pong", tmp_path / "missing")[2]
    (tmp_path / "empty").mkdir()
    assert "has 0" in glassbox("tournament", "pong", tmp_path / "empty")[2]
    assert "Leave out --vs" in glassbox("tournament", "pong", folder, "--vs", "hard")[2]
    assert "Cannot write" in glassbox("tournament", "pong", folder, "--out", folder / "random.py")[2]


@pytest.mark.parametrize("name", ["standings.csv", "cross_table.csv", "replays/closest-match.replay"])
def test_a_file_of_the_users_own_is_never_replaced(glassbox, folder, tmp_path, name):
    mine = tmp_path / "out" / name
    mine.parent.mkdir(parents=True)
    mine.write_text("name,mark")
    code, _, error = glassbox("tournament", "pong", folder, "--out", tmp_path / "out")
    assert (code, "left as it is" in error, mine.read_text()) == (2, True, "name,mark")


def test_a_second_run_removes_its_earlier_replays_and_no_others(tournament, folder, tmp_path):
    tournament()
    replays = tmp_path / "out" / "replays"
    (replays / "kept.replay").write_bytes((replays / "top-of-the-table.replay").read_bytes())
    for path in folder.iterdir():
        path.write_text("?")
    tournament()
    assert [path.name for path in replays.iterdir()] == ["kept.replay"]


def test_a_helper_is_no_entry_but_a_file_that_no_one_imports_is(tournament, folder):
    write_brain(folder / "helped.py", "import heights\nreturn [Aim(heights.MIDDLE)]")
    (folder / "heights.py").write_text("MIDDLE = 280")
    (folder / "unfinished.py").write_text("MIDDLE = 280")
    standings = tournament("-j", 1)
    assert "heights.py" not in standings and standings["helped.py"]["error"] is None
    assert "no function decide" in standings["unfinished.py"]["error"]
