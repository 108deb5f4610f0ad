"""The commanders. Each is one of the four minds, as shipped or with a few of its values changed."""

import tomllib
from pathlib import Path
from typing import Literal, TypeAlias

from msgspec import Struct, convert

from common.sim.game import Personality

Plan: TypeAlias = Literal[
    "unseen", "grow", "build", "dig_in", "march", "attack", "cut", "fall_back", "beaten"
]


class Commander(Struct, frozen=True):
    name: str
    mind: str
    style: str
    """How it thinks, and so how to beat it."""
    lines: dict[Plan, str]
    own_values: bool = False
    """Whether ai.toml has a table under its name, which is laid over its mind's."""


COMMANDERS = convert(
    tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8")), dict[str, Commander]
)
"""By the name that a mission and a portrait use."""

PLAIN_COMMANDERS = {each.mind: name for name, each in COMMANDERS.items() if not each.own_values}
"""For each mind, the commander who plays it just as it is shipped."""

PERSONALITIES = {
    name: Personality(each.mind, each.style) for name, each in COMMANDERS.items() if each.own_values
}


def player_name(name: str) -> str:
    """What to type for a commander, as in `glassbox play galactic kestrel:hard`."""
    return name if name in PERSONALITIES else COMMANDERS[name].mind
