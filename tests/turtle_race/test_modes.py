"""Cups, time trials and records, through the window."""

import json
import shutil
from pathlib import Path

import pytest

from common.sim.games import find_game
from turtle_race.ui.modes.cabinet import open_cabinet


def open_tracks(window):
    window.app.progress.update(lambda progress: setattr(progress.of("turtle_race"), "seen_help", True))
    window.app.go.level_map(find_game("turtle_race"))
    window.frames()


def finish(window, *order):
    """The turtles cross the line in this order of seats."""
    for place, seat in enumerate(order):
        window.match.state.turtles[seat].y = 150.0 + 150 * place
    window.wait(10)
    assert window.screen == "ResultDialog"


def race_cup(window, orders, during=lambda: None):
    for number, order in enumerate(orders, 1):
        window.click("race")
        assert window.match.setup.level == number
        during()
        finish(window, *order)
        window.click("To the podium" if number == 3 else "Cup table")
        assert window.screen == "CupScreen"


def trophies(window):
    return open_cabinet(window.app).value.trophies


def test_a_cup_adds_up_points_and_earns_a_trophy_even_with_the_xray(window):
    open_tracks(window)
    window.click("difficulty hard")
    window.click("Shell Cup")
    race_cup(window, [(0, 1, 2, 3), (1, 0, 2, 3), (1, 2, 0, 3)], during=lambda: window.keys("tab"))
    assert trophies(window) == {"Shell Cup": {"hard": 2}}
    window.wait(1)
    window.click("race")
    assert window.screen == "TrackScreen"


def test_a_trophy_is_for_the_lowest_difficulty_used(window):
    open_tracks(window)
    window.click("Shell Cup")
    race_cup(window, [(0, 1, 2, 3)] * 3, during=lambda: window.keys("1"))
    assert trophies(window) == {"Shell Cup": {"easy": 1}}


def test_changed_values_earn_no_trophy(window):
    def weaken():
        window.play.session.lineup.edit(1, "sight", 20.0)
        window.play.session.apply_lineup()

    open_tracks(window)
    window.click("Shell Cup")
    race_cup(window, [(0, 1, 2, 3)] * 3, during=weaken)
    assert trophies(window) == {}


def test_a_cup_that_was_left_goes_on_from_its_next_race(window):
    open_tracks(window)
    window.click("Shell Cup")
    race_cup(window, [(0, 1, 2, 3)])
    window.keys("esc", "esc")
    open_tracks(window)
    window.keys("enter", "enter")
    assert window.match.setup.level == 2


def run_trial(window, key):
    while window.play.pace.countdown > 0:
        window.frames()
    window.hold(key, 3)
    while window.match.outcome is None:
        window.play.session.step()
    window.wait(2)
    return window.match.rules.stats(window.match.state, 0)["seconds"]


def test_a_time_trial_keeps_the_best_run_as_its_ghost(window):
    open_tracks(window)
    window.click("trial 1")
    assert window.play.stage.names == ["You", "Ghost"]
    layout = window.match.state.lanes
    first = run_trial(window, "s")
    assert window.match.outcome.winner == 1
    assert list(window.top.stats[1]) == ["place", "seconds"]  # a ghost collects nothing
    window.click("Race your ghost")
    assert window.match.state.lanes == layout
    second = run_trial(window, "s")
    assert window.match.rules.stats(window.match.state, 1)["seconds"] == first == second
    window.click("Race your ghost")
    third = run_trial(window, "a")
    assert third != first
    assert open_cabinet(window.app).value.ghosts[1].seconds == pytest.approx(min(first, third), abs=0.06)
    assert window.app.progress.value.of("turtle_race").records == {}


def test_a_time_trial_that_is_begun_again_keeps_its_ghost_and_counts(window):
    open_tracks(window)
    window.click("trial 1")
    first = window.match
    window.keys("n")
    assert window.match is not first
    assert (window.play.stage.names, window.match.replay.practice) == (["You", "Ghost"], "")


def test_a_record_from_when_eggs_decided_is_kept_and_not_compared(home, request):
    shutil.copytree(Path(__file__).parents[1] / "released" / "format_1" / "home", home)
    shutil.rmtree(home / "params")  # saved values would make it practice
    window = request.getfixturevalue("window")
    window.start("turtle_race", "human", "medium")
    finish(window, 1, 0)
    record = json.loads((home / "progress.json").read_text())["games"]["turtle_race"]["records"]["1"][
        "medium"
    ]
    assert (record["played"], record["wins"], record["stars"], record["earlier_best"]) == (2, 1, 2, 127)
    assert not window.play.books.new_best
