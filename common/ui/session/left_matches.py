"""Matches that were left half way and can be continued: one for each level."""

from contextlib import suppress

from msgspec import Struct

from common.errors import InputError
from common.files.saves import GameProgress
from common.sim.replays import replay_shelf
from common.sim.replays.replay_file import load_replay


class LeftMatch(Struct, frozen=True):
    name: str
    """Of its replay's file."""
    ticks: int


def left_matches(progress: GameProgress) -> dict[int, LeftMatch]:
    """By level. One whose replay has been deleted is left out."""
    found = {}
    for name in progress.all_left():
        with suppress(InputError):
            replay = load_replay(replay_shelf.folder() / name, summary_only=True)
            if replay.outcome is None:
                found[replay.setup.level] = LeftMatch(name, replay.ticks)
    return found


def remember(progress: GameProgress, name: str, level: int) -> None:
    """It takes the place of the one on the same level."""
    others = [left.name for its_level, left in left_matches(progress).items() if its_level != level]
    progress.set_left([*others, name])


def forget(progress: GameProgress, name: str) -> None:
    progress.set_left([other for other in progress.all_left() if other != name])
