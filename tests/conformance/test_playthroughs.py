"""Stored playthroughs pin the rules. They hold commands, so editing a brain or `ai.toml` cannot break them.

After changing a rule on purpose, record them again:

    python -m tests.conformance.test_playthroughs [GAME...]
"""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from common.sim.games import GAME_NAMES
from common.sim.replays.playback import verify
from common.sim.replays.replay_file import load_replay, save_replay
from tests.conformance.suite import CASES, every_game
from tests.support import advance, player

TESTS = Path(__file__).parents[1]
OTHER_MACHINES = [
    {"PYTHONHASHSEED": "1"},
    {"PYTHONHASHSEED": "2", "GLIBC_TUNABLES": "glibc.cpu.hwcaps=-FMA,-FMA4,-AVX2"},
]


def stored(name):
    return TESTS / name / "playthrough.replay"


def record(name):
    """The game's case with the most players, and of those the highest level."""
    cases = [case for case in CASES if case.game == name]
    match = max(cases, key=lambda case: (len(case.players), case.level or 1)).match(record=True)
    advance(match, 300)
    match.change(1, player(match, 1, "hard,reaction=30"))
    advance(match, 6000)
    save_replay(stored(name), match.replay)


def fingerprints():
    """What the stored playthroughs give, and what every brain decides, on this interpreter."""
    matches = [case.match() for case in CASES]
    for match in matches:
        advance(match, 900)
    return [verify(load_replay(stored(name))) for name in GAME_NAMES], [match.digest() for match in matches]


@every_game
def test_the_stored_playthrough_verifies(glassbox, name):
    code, out, _ = glassbox("replay", stored(name), "--verify")
    assert (code, out[:8]) == (0, "Verified")


@pytest.mark.parametrize("environment", OTHER_MACHINES, ids=["another hash seed", "and no FMA"])
def test_rules_and_brains_give_the_same_results_elsewhere(environment):
    script = "from tests.conformance.test_playthroughs import fingerprints; print(fingerprints())"
    printed = subprocess.check_output([sys.executable, "-c", script], env=os.environ | environment, text=True)
    assert printed.strip() == str(fingerprints())


if __name__ == "__main__":
    for game in sys.argv[1:] or GAME_NAMES:
        record(game)
