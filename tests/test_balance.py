"""The balance script builds up a game's table."""

from importlib import import_module
from types import SimpleNamespace

import pytest

from common.sim.games import GAME_NAMES
from tools.balance import castle_builds, castle_siege, results, table
from tools.balance.__main__ import main
from tools.balance.rows import FollowUp, Row, play, recipes_folder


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


def test_levels_in_doubt_get_further_seeds_that_only_the_remark_counts():
    def seeds(played):
        return str({level: [result.seed for result in results] for level, results in played.items()})

    follow_up = FollowUp(in_doubt=lambda played: [2], most=3, remark=seeds)
    row = Row("quick", ("easy", "easy"), levels=(1, 2), rules={"waves.few": 1}, follow_up=follow_up)
    tally, remark = play("castle_siege", row, matches=2, seed=7, jobs=1)
    assert (tally.matches, remark) == (2, "{1: [7], 2: [7, 8, 9]}")


def test_a_win_by_a_third_empire_is_not_a_draw():
    row = Row("two-fronts", ("idle.py", "easy"), levels=(11,))
    tally, _ = play("galactic_conquest", row, matches=4, seed=0, jobs=1)
    assert 2 in {result.winner for result in tally.results}
    assert tally.draws == 0


def test_a_spike_is_a_level_harder_than_both_of_its_neighbours():
    wins = {1: 10, 2: 4, 3: 8, 4: 3, 5: 2}
    played = {
        level: [SimpleNamespace(winner=int(number >= won), ticks=3660) for number in range(10)]
        for level, won in wins.items()
    }
    assert castle_siege.suspects(played) == [1, 2, 3]
    assert castle_siege.steepest(played).startswith("steepest: level 2, by 40 points (4 of 10, between 10 of")


def test_a_build_without_a_tower_has_none_and_a_swap_keeps_the_sites():
    tried = {each.name: each for each in castle_builds.try_builds(level=8, seed=0, trials=1)}
    assert tried["no ballista"].pieces["ballista"] == 0 < tried["free"].pieces["ballista"]
    before = tried["more volley"].castle
    after = castle_builds.swapped(before, "volley", "marksman")
    assert after.buildings.keys() == before.buildings.keys()
    assert any(stats.snipes for _, stats in after.layout.towers)
    assert not any(stats.snipes for _, stats in before.layout.towers)
