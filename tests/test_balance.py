"""The balance script builds up a game's table."""

from importlib import import_module

import pytest

from common.sim.games import GAME_NAMES
from tools.balance import results, table
from tools.balance.__main__ import main
from tools.balance.rows import recipes_folder


@pytest.fixture
def page(tmp_path, monkeypatch):
    monkeypatch.setattr(results, "FOLDER", tmp_path / "results")
    monkeypatch.setattr(table, "PAGES", tmp_path)
    page = tmp_path / "pong.md"
    page.write_text(f"Above\n{table.START}| hard-medium | as it was |\n| gone | 1 |\n{table.END}Below\n")
    return page


def test_a_table_is_built_up_a_row_at_a_time(page):
    assert main(["pong", "medium-easy", "-n", "2", "--jobs", "1"]) == 0
    assert main(["pong", "casual-easy", "-n", "1", "--jobs", "1", "--tuning"]) == 0
    assert main(["pong", "--no-play", "--write"]) == 0
    lines = page.read_text().splitlines()
    kept, played = (line for line in lines[7:] if line.startswith("|"))
    assert (lines[0], lines[-1], kept) == ("Above", "Below", "| hard-medium | as it was |")
    assert played.startswith("| medium-easy | `medium` v `easy` |  | 2 | 100% (34 to 100) | 70% or more |")


def test_an_unknown_row_is_refused_with_the_nearest(page, capsys):
    assert main(["pong", "casual-eazy"]) == 2
    assert "casual-easy" in capsys.readouterr().err


@pytest.mark.parametrize("game", GAME_NAMES)
def test_every_row_has_its_own_name_and_its_recipe(game):
    rows = import_module(f"tools.balance.{game}").ROWS
    assert len({row.name for row in rows}) == len(rows) >= 4
    files = {typed.partition(".py")[0] for row in rows for typed in row.players if ".py" in typed}
    assert all((recipes_folder(game) / f"{name}.py").exists() for name in files)
