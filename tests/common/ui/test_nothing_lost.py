"""Matches that were left, and what happens on a full disk."""

import errno
import json
import os
from pathlib import Path

import pytest

from common.sim.replays.replay_file import load_replay
from common.sim.replays.replay_shelf import folder

GAME = "castle_siege"


class Disk:
    """Fails every write under the given folder while it is `full`."""

    def __init__(self, monkeypatch):
        self.full, fsync = "", os.fsync

        def refusing(descriptor):
            if self.full and self.full in self.writing:
                raise OSError(errno.ENOSPC, "No space left on device")
            fsync(descriptor)

        path_open = Path.open

        def noting(path, *arguments, **named):
            self.writing = str(path)
            return path_open(path, *arguments, **named)

        monkeypatch.setattr(os, "fsync", refusing)
        monkeypatch.setattr(Path, "open", noting)


@pytest.fixture
def disk(monkeypatch):
    return Disk(monkeypatch)


def play_and_leave(window, level, seconds):
    window.app.progress.update(lambda progress: setattr(progress.of(GAME), "cleared", [1, 2, 3]))
    window.start(GAME, "human", "medium", level=level)
    window.keys("z")  # the first wave waits to be called
    window.wait(seconds)
    tick = window.match.tick
    window.keys("esc")
    window.click("Map")
    return tick


def test_the_map_offers_to_continue_and_another_level_overwrites_nothing(window):
    ticks = {level: play_and_leave(window, level, seconds=level) for level in (2, 3)}
    for level, tick in ticks.items():
        window.click(f"level {level}")
        window.click("Continue it")
        assert (window.match.setup.level, window.match.tick) == (level, tick + 1)
        window.keys("esc")
        window.click("Map")


@pytest.mark.parametrize("full", ["", "replays", "progress"])
def test_a_continued_match_has_one_replay_and_the_first_part_stays_until_that_is_saved(window, disk, full):
    tick = play_and_leave(window, 2, seconds=1)
    (first_part,) = folder().glob("*.replay")
    log = load_replay(first_part).log
    disk.full = full
    window.click("level 2")
    window.click("Continue it")
    window.frames(2)
    assert first_part.exists() == bool(full)
    if not full:
        (whole,) = map(load_replay, folder().glob("*.replay"))
        assert whole.ticks > tick
        assert whole.log[: len(log)] == log != []


def test_a_level_starts_again_only_when_asked_to(window):
    tick = play_and_leave(window, 2, seconds=2)
    window.click("level 2")
    window.click("Cancel")
    window.click("level 2")
    window.click("Start again")
    assert window.match.tick < 5 < tick


def test_a_lesson_leaves_a_match_that_was_left_alone(window):
    play_and_leave(window, 2, seconds=1)
    left = window.app.progress.value.of(GAME).all_left()
    for number in (5, 6, 7, 8):
        window.app.go.lesson(number)
        window.frames()
        window.click("Open the scene")
        window.keys("esc")
        window.wait(0.2)
        window.app.go.leave_match()
    assert [name for game in window.app.progress.value.games.values() for name in game.all_left()] == left


def test_continue_never_names_a_replay_that_was_not_written(window, disk):
    play_and_leave(window, 2, seconds=1)
    progress = window.app.progress
    left = progress.value.of(GAME).left
    disk.full = "replays"
    window.start(GAME, "human", "medium", level=2)
    window.keys("z")  # the first wave waits to be called
    window.wait(3)
    assert "Cannot save the replay" in window.notices()
    assert progress.value.of(GAME).all_left() == [left]
    disk.full = ""
    window.wait(2.1)
    assert progress.value.of(GAME).left != left
    assert (folder() / progress.value.of(GAME).left).exists()


def test_what_a_full_disk_refused_is_saved_once_there_is_room(window, disk, home):
    disk.full = "settings"
    window.keys("m")
    assert "Cannot save" in window.notices()
    disk.full = ""
    window.wait(2.1)
    assert json.loads((home / "settings.json").read_text())["muted"] is True


def test_a_screenshot_on_a_full_disk_says_so_and_leaves_no_file(window, disk, home):
    disk.full = "screenshots"
    window.keys("f12")
    assert "No space left" in window.notices()
    assert "Saved" not in window.notices()
    assert list((home / "screenshots").iterdir()) == []


def test_leaving_a_match_that_cannot_be_saved_asks_first(window, disk):
    disk.full = "replays"
    play_and_leave(window, 2, seconds=1)
    assert "cannot be saved" in window.top.message
    window.click("Stay")
    window.keys("n")
    assert window.top.message == "This match will end here."
    window.click("Keep playing")
    disk.full = ""
    window.keys("esc")
    window.click("Map")
    window.click("level 2")
    window.click("Continue it")
    assert window.match.tick > 50


def test_n_asks_about_a_tower_built_before_the_clock_has_started(window):
    window.start(GAME, "human", "medium")
    window.click("archer")
    window.keys("space")
    assert window.match.tick == 0 < len(window.match.replay.log)
    window.keys("n")
    assert window.screen == "QuestionDialog"
