"""The replay of a miss starts from what the check arranged, and `--verify` knows it."""

from pathlib import Path

from common.sim.replays.replay_file import load_replay, save_replay
from tests.common.course.downloads import WRONG, checked, download


def test_the_replay_of_a_miss_verifies_from_its_staged_start(glassbox):
    checked(glassbox, 1, download({"ada.py": WRONG, "bo.py": WRONG}), "--feedback", "feedback")
    paths = sorted(Path("feedback").rglob("*.replay"))
    assert paths
    for path in paths:
        code, out = glassbox("replay", path, "--verify")[:2]
        assert code == 0 and "Verified" in out and "a check staged" in out

    replay = load_replay(paths[0])
    replay.staged = False
    save_replay(paths[0], replay)
    assert glassbox("replay", paths[0], "--verify")[:2] == (1, "Mismatch at tick 0.\n")
