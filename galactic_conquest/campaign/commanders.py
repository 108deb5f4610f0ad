"""The commanders. Each is one of the four minds, with a few of its values changed to give it a style."""

import tomllib
from pathlib import Path
from typing import Literal, TypeAlias

from msgspec import Struct, convert

from common.sim.params import Value

Plan: TypeAlias = Literal[
    "unseen", "grow", "build", "dig_in", "march", "attack", "cut", "fall_back", "beaten"
]


class Commander(Struct, frozen=True):
    name: str
    mind: str
    style: str
    """How it thinks, and so how to beat it."""
    lines: dict[Plan, str]
    personality: dict[str, Value] = {}
    """Laid over the mind's values at every difficulty."""


COMMANDERS = convert(
    tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8")), dict[str, Commander]
)
"""By the name that a mission and a portrait use."""

PLAIN_COMMANDERS = {each.mind: name for name, each in COMMANDERS.items() if not each.personality}
"""For each mind, the commander who plays it just as it is shipped."""
