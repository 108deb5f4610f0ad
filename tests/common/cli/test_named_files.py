"""A file that is named on the command line is used, or refused with a reason. None is lost."""

import json
from pathlib import Path

import pytest

from tests.common.lab.brains import SHORT, write_brain


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    "command",
    [("arena", "pong", "mine.py", "easy"), ("sweep", "pong", "mine.py", "lead=0/1", "--vs", "easy")],
)
def test_a_csv_never_replaces_a_brain(glassbox, command):
    source = write_brain(Path("mine.py")).read_text()
    code, _, error = glassbox(*command, "--csv", "mine.py")
    assert (code, Path("mine.py").read_text()) == (2, source) and "must end in .csv" in error


def test_a_tournament_never_replaces_a_page_of_the_users_own(glassbox):
    write_brain(Path("site/a.py"))
    write_brain(Path("site/b.py"))
    Path("site/index.html").write_text("mine")
    code, _, error = glassbox("tournament", "pong", "site", "--out", "site")
    assert (code, Path("site/index.html").read_text()) == (2, "mine") and "another --out" in error


@pytest.mark.parametrize("command", ["arena", "play"])
@pytest.mark.parametrize(
    ("table", "fix"), [("follower.hard", "Write mine.toml:hard"), ("predictor.medium", "[follower.medium]")]
)
def test_a_parameter_file_whose_values_would_all_be_ignored_is_refused(glassbox, command, table, fix):
    Path("mine.toml").write_text(f"[{table}]\nspring = 0.005")
    code, _, error = glassbox(command, "pong", "mine.toml", "easy")
    assert code == 2 and fix in error


def test_a_second_rules_file_is_refused(glassbox):
    code, _, error = glassbox("arena", "pong", "hard", "easy", "--rules", "a.toml", "--rules", "b.toml")
    assert code == 2 and "takes one file" in error


def test_a_tilde_is_the_home_folder_or_else_part_of_a_name(glassbox, tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    Path("slow.toml").write_text("[follower.hard]\nspring = 0.005")
    assert glassbox("new", "pong", "~mine.py")[0] == 0
    code, out, _ = glassbox(
        "arena", "pong", "~mine.py", "~/slow.toml:hard", "-n", 2, "-j", 1, "--json", *SHORT
    )
    assert (code, json.loads(out)["wins"]) == (0, [2, 0])
