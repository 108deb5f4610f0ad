"""A replay of format 1 has a straight track with no crates, and its eggs gave no speed."""

from typing import Any

from msgspec import structs

from common.sim.game import Setup

OPTIONS_THEN = {"egg_boost": 0.0, "most_eggs": 999, "spill": 0, "items": False}


def upgrade_setup(setup: Setup[Any]) -> Setup[Any]:
    return structs.replace(setup, options={**setup.options, **OPTIONS_THEN})


def upgrade_state(state: dict[str, Any], setup: Setup[Any]) -> dict[str, Any]:
    state["options"] |= OPTIONS_THEN
    return state


def link_states(state: dict[str, Any], following: dict[str, Any]) -> None:
    """Speeds were different then, so each turtle is paced to arrive where the next keyframe has it."""
    for turtle, later in zip(state["turtles"], following["turtles"], strict=True):
        if not later["place"]:
            turtle["due"] = later["y"], following["tick"]
