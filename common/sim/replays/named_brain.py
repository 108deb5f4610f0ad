"""Matches the brain file that a user names to the one that played in a replay."""

from pathlib import Path, PurePath

from common.errors import InputError
from common.sim.config.players import PlayerSpec
from common.sim.replay import Replay


def files_played_by(replay: Replay, brain: Path) -> set[str]:
    """The recorded paths that `brain` stands for: by its name, or because only one file played."""
    everyone = [*replay.players, *(change.player for change in replay.changes)]
    files = {player.brain for player in everyone if PlayerSpec(player.brain).is_code}
    if matching := {file for file in files if len(files) == 1 or PurePath(file).name == brain.name}:
        return matching
    raise InputError(f"no seat in this replay was played by {brain.name}.")
