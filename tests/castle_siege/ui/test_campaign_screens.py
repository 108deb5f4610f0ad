"""The level map, the shop, and a level that is left."""

import pytest

from castle_siege.blueprints.upgrades import RANK_PRICES, Upgrades, bought_with
from castle_siege.levels import LEVELS
from common.files.saves import Record, open_progress
from common.ui.input.inputs import Press
from tests.castle_siege.ui.siege import GAME, Siege
from tests.conformance.test_screens import assert_reachable_by_keys, assert_readable, lines  # noqa: F401


def open_map(window, cleared, **extras):
    """With three stars on each of the first levels."""

    def earn(progress):
        mine = progress.of(GAME)
        mine.cleared, mine.extras, mine.seen_help = list(range(1, cleared + 1)), extras, True
        mine.records = {level: {"medium": Record(1, 1, 3)} for level in mine.cleared}

    window.app.progress.update(earn)
    window.click(f"{GAME} setup")
    window.click("level")


def play(window, level):
    window.click(f"level {level}")
    return window.match.state


def test_only_an_open_level_starts(window):
    open_map(window, 2)
    window.click("level 4")
    assert (window.screen, window.notices()) == ("LevelMap", "Win level 3 first.")
    assert play(window, 3).castle.level == 3


@pytest.mark.parametrize("keys", [("3",), ("right", "right")])
def test_the_map_sets_the_difficulty(window, keys):
    open_map(window, 2)
    window.click("difficulty easy")
    window.top.widgets.focus = "difficulty"
    window.keys(*keys)
    window.click("level 3")
    assert window.match.seats[1].player.difficulty == "hard"


def test_a_player_who_bought_nothing_has_no_upgrades(window):
    open_map(window, 20)
    assert play(window, 21).upgrades == Upgrades()


def test_a_purchase_is_saved_and_is_in_force(window):
    open_map(window, 3)
    window.keys("x", "enter")
    window.click("buy masonry")
    assert open_progress(print).value.of(GAME).extras["masonry"] == 1
    window.click("Done")
    assert play(window, 4).upgrades == Upgrades(fletching=1, masonry=1)


def test_a_purchase_keeps_what_another_running_copy_has_bought(window):
    open_map(window, 3)
    window.click("upgrades")
    open_progress(print).update(lambda saved: saved.of(GAME).extras.update(valour=2))
    window.click("buy masonry")
    extras = open_progress(print).value.of(GAME).extras
    assert (extras["valour"], extras["masonry"]) == (2, 1)


def test_stars_are_never_overspent_and_all_come_back(window):
    open_map(window, 1)
    window.click("upgrades")
    for _ in range(4):
        window.click("buy valour")
    ranks = window.app.progress.value.of(GAME).extras["valour"]
    assert sum(RANK_PRICES[:ranks]) <= 3 < sum(RANK_PRICES[: ranks + 1])
    for _ in range(ranks):
        window.click("refund valour")
    assert not window.top.widgets.find("refund valour")
    assert set(window.app.progress.value.of(GAME).extras.values()) == {0}
    window.click("Spread evenly")
    window.keys("esc")
    assert play(window, 2).upgrades == bought_with(3)


@pytest.mark.parametrize(
    ("extras", "upgrades"), [({"valour": 99}, bought_with(6)), ({"valour": -1, "magic": 3}, Upgrades())]
)
def test_impossible_purchases_in_the_file_still_let_a_level_start(window, extras, upgrades):
    open_map(window, 2, **extras)
    assert play(window, 3).upgrades == upgrades


def test_the_arrows_follow_the_road_through_every_level(window):
    open_map(window, 0)
    widgets, reached, frontier = window.top.widgets, {"level 1"}, ["level 1"]
    while frontier:
        start = frontier.pop()
        for direction in ("up", "down", "left", "right"):
            widgets.focus = start
            window.top.press(Press(direction))
            frontier += {widgets.focus} - reached
            reached.add(widgets.focus)
    assert reached == {"play", "difficulty", "upgrades", *(f"level {n}" for n in range(1, len(LEVELS) + 1))}


def test_down_crosses_to_the_next_season(window):
    open_map(window, 0)
    window.keys("down", "down", "right")
    assert window.top.level == 27


def test_the_map_and_the_shop_are_readable(window, lines):  # noqa: F811
    window.app.window.resize((960, 540))
    window.frames()
    open_map(window, 30, fletching=10, valour=3)
    for level in range(1, len(LEVELS) + 1):
        window.top.widgets.focus = f"level {level}"
        assert_readable(window, lines)
    window.keys("x")
    assert_readable(window, lines)
    assert_reachable_by_keys(window.top.widgets)


def test_a_level_that_is_left_goes_on_from_the_menu(window):
    window.start(GAME, "human", "medium")
    window.keys("e", "enter", "z")
    window.wait(2)
    window.keys("k", "e", "up", "enter")
    tick = window.match.tick
    window.app.pop_to(window.app.screens[0])
    window.frames()
    window.top.widgets.find(f"{GAME} play").activate()
    assert len(window.match.state.castle.buildings) == 2
    assert 0 <= window.match.tick - tick <= 1


def test_a_win_opens_the_next_level_by_way_of_the_map(window):
    siege = Siege(window, level=1, **{"waves.few": 1, "boss.hp": 0.01})
    siege.build("archer", (29, 5))
    siege.build("archer", (29, 7))
    siege.build("archer", (27, 5))
    siege.click((26, 6))
    window.click("wave")
    window.wait(30)
    window.click("Next level")
    assert (window.screen, window.top.level) == ("LevelMap", 2)
