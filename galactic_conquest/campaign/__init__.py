"""The campaign: fifteen missions, and the commanders who fight them.

Each mission is a rules file in `missions/` with a table [mission]. `mission.py` says what goes in it.
"""

import tomllib
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from msgspec import json

from common.sim.game import Character, Setup
from galactic_conquest.campaign.commanders import COMMANDERS, player_name
from galactic_conquest.campaign.mission import Mission, mission_from

FILES = sorted(Path(__file__).with_name("missions").glob("*.toml"))
TUTORIALS = 3
"""The first missions come with a guide."""


@cache
def _file(level: int) -> dict[str, Any]:
    return tomllib.loads(FILES[level - 1].read_text("utf-8"))


def names() -> tuple[str, ...]:
    return tuple(_file(level)["mission"]["name"] for level in range(1, len(FILES) + 1))


def rules_of(level: int) -> dict[str, Any]:
    return {name: value for name, value in _file(level).items() if name != "mission"}


def map_of(level: int) -> str:
    return map_from(_file(level)["mission"])


def map_from(table: dict[str, Any]) -> str:
    """A [mission] table, checked, as `Setup.map` holds it."""
    return json.encode(mission_from(table)).decode()


def mission_of(setup: Setup[Any]) -> Mission | None:
    """None for a plain match."""
    return _decoded(setup.map) if setup.map else None


@lru_cache(maxsize=32)
def _decoded(stored: str) -> Mission:
    return mission_from(json.decode(stored, type=dict))


def cast_of(setup: Setup[Any]) -> Sequence[Character]:
    mission = mission_of(setup)
    if mission is None:
        return ()
    cast = [Character(player_name(name), COMMANDERS[name].name) for name in mission.rivals]
    return [Character("strategist", "Your admiral"), *cast]


def describe(setup: Setup[Any]) -> dict[str, Any]:
    mission = mission_of(setup)
    if mission is None:
        return {}
    rivals = [f"{COMMANDERS[name].name} ({COMMANDERS[name].mind})" for name in mission.rivals]
    return {"goal": mission.aim(setup.options), "briefing": mission.briefing, "rivals": ", ".join(rivals)}
