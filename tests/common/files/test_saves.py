"""Progress and settings outlive crashes, full disks and other running copies."""

import errno
import json
import os
import random
import subprocess
import sys
import time
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from common.files.saves import Progress, open_progress
from common.files.store import Store

KILLS = int(os.environ.get("GLASSBOX_KILLS", 5))
SAVER = """
import sys
from common.files.saves import open_progress
store = open_progress(sys.exit)
for _ in range(int(sys.argv[1])):
    store.update(lambda progress: setattr(progress.of("pong"), "finished", progress.of("pong").finished + 1))
    print(store.value.of("pong").finished, flush=True)
"""


def learn(number):
    return lambda progress: progress.lessons_done.append(number)


def never(message):
    pytest.fail(message)


@pytest.mark.parametrize(
    "damage", [b"", b'{"format": 1, "ga', b"\xff\xfe\0", b"[]", b'{"games": 3}', b"[" * 99999]
)
def test_a_damaged_file_is_set_aside_and_the_last_good_one_used(home, damage):
    open_progress(never).update(learn(3))
    (home / "progress.json").write_bytes(damage)
    told = []
    assert open_progress(told.append).value.lessons_done == [3]
    assert "set aside as progress.damaged.json" in told[0]
    assert (home / "progress.damaged.json").read_bytes() == damage


def test_a_file_saved_again_by_notepad_still_opens(home):
    open_progress(never).update(learn(3))
    path = home / "progress.json"
    path.write_bytes(path.read_text().replace("\n", "\r\n").encode("utf-8-sig"))
    assert open_progress(never).value.lessons_done == [3]


def test_a_newer_format_is_left_alone(home):
    home.mkdir()
    (home / "progress.json").write_text('{"format": 3, "games": "different"}')
    told = []
    open_progress(told.append).update(learn(1))
    assert "newer Glassbox Arcade" in told[0]
    assert (home / "progress.json").read_text() == '{"format": 3, "games": "different"}'


def test_a_full_disk_loses_nothing_once_there_is_room_again(home, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    told = []
    store = open_progress(told.append)
    store.update(learn(1))
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        store.update(learn(2))
    assert (store.value.lessons_done, open_progress(never).value.lessons_done) == ([1, 2], [1])
    assert "No space left" in told[0]
    store.update(learn(3))
    assert open_progress(never).value.lessons_done == [1, 2, 3]
    assert not list(home.glob("*.tmp"))


def test_play_goes_on_in_a_home_that_cannot_be_written(home):
    from tests.window import Driver

    home.write_text("a file where the folder should be")
    window = Driver()
    window.start("pong")
    window.wait(2.5)
    assert window.match.tick > 120
    assert "Cannot save the replay" in window.notices()
    window.app.close()


def test_two_copies_keep_each_others_progress():
    copies = [
        subprocess.Popen([sys.executable, "-c", SAVER, "25"], stdout=subprocess.DEVNULL) for _ in range(2)
    ]
    assert [copy.wait() for copy in copies] == [0, 0]
    assert open_progress(never).value.of("pong").finished == 50


def test_a_kill_during_saving_loses_nothing_that_was_saved():
    rng = random.Random(1)
    for _ in range(KILLS):
        with subprocess.Popen(
            [sys.executable, "-c", SAVER, "100000"], stdout=subprocess.PIPE, text=True
        ) as saver:
            first = saver.stdout.readline()
            time.sleep(rng.uniform(0, 0.02))
            saver.kill()
            confirmed = int((first + saver.stdout.read()).split()[-1])
        assert open_progress(never).value.of("pong").finished in (confirmed, confirmed + 1)


@given(st.binary(max_size=40) | st.text('{}[]":,1formatgames', max_size=40).map(str.encode))
def test_any_bytes_in_a_save_file_leave_a_usable_store(tmp_path_factory, content):
    path = tmp_path_factory.mktemp("fuzz") / "progress.json"
    path.write_bytes(content)
    store = Store(path, Progress, lambda message: None)
    store.update(learn(1))
    assert store.value.lessons_done == [1]


def test_a_retry_saves_each_change_once_beside_those_of_another_copy(home, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    told = []
    store = open_progress(told.append)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        store.update(learn(1))
        assert (store.retry(), store.value.lessons_done, len(told)) == (False, [1], 1)
    open_progress(never).update(learn(2))
    assert store.retry() and store.retry()
    assert open_progress(never).value.lessons_done == [2, 1]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_folders_whose_names_are_not_utf_8(glassbox, tmp_path, monkeypatch):
    folder = tmp_path / os.fsdecode(b"caf\xe9")
    folder.mkdir()
    monkeypatch.setenv("GLASSBOX_HOME", str(folder / "home"))
    monkeypatch.chdir(folder)
    assert glassbox("lesson", 1, "--json")[0] == 0
    monkeypatch.chdir(tmp_path)
    assert json.loads(glassbox("check", 1, "--json", "-j", 1)[1])["grades"][0]["file"] == "lesson01.py"
    match = (folder / "lesson01.py", "easy", "-n", 1, "--rule", "points=1", "--record", folder)
    assert glassbox("arena", "pong", *match, "--csv", folder / "a.csv")[0] == 0
    assert glassbox("replay", next(folder.glob("*.replay")), "--verify")[0] == 0
    command = [sys.executable, "-m", "common.cli", "params", "pong", "--path"]
    printed = subprocess.check_output(command, cwd=Path(__file__).parents[3])
    assert printed.strip() == os.fsencode(folder / "home" / "params" / "pong.toml")


@pytest.mark.parametrize("error", [OSError(37, "No locks available"), NotImplementedError()], ids=repr)
def test_progress_is_saved_on_a_drive_that_cannot_lock(window, home, monkeypatch, error):
    def refuse(*arguments, **named):
        raise error

    monkeypatch.setattr("filelock.FileLock.acquire", refuse)
    window.start("pong")
    assert window.notices() == ""
    assert '"last_game": "pong"' in (home / "progress.json").read_text()
