"""A replay of format 1 names its level only by number. This gives it the level that it was played on."""

from functools import cache
from pathlib import Path
from typing import Any

from msgspec import json, structs

from castle_siege.field import WALL_X
from common.sim.game import Setup

FORMAT_1_LEVELS = Path(__file__).with_name("levels") / "format_1.jsonl"
"""One level to a line. Never edit it: old replays depend on it."""


@cache
def _maps() -> dict[int, str]:
    return dict(enumerate(FORMAT_1_LEVELS.read_text("utf-8").splitlines(), start=1))


def upgrade_setup(setup: Setup[Any]) -> Setup[Any]:
    return structs.replace(setup, map=_maps()[setup.level])


def upgrade_state(state: dict[str, Any], setup: Setup[Any]) -> dict[str, Any]:
    state["castle"]["layout"]["map"] = json.decode(setup.map)
    for enemy in state["enemies"].values():
        enemy["to_go"] = enemy["x"] - WALL_X
    return state
