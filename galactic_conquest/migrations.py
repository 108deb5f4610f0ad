"""A match of format 1 had no shelter, starbases, supply or retreat. It goes on without them."""

from typing import Any

from msgspec import structs

from common.sim.game import Setup
from galactic_conquest.options import PLAIN_BATTLES


def upgrade_setup(setup: Setup[Any]) -> Setup[Any]:
    return structs.replace(setup, options=setup.options | PLAIN_BATTLES)


def upgrade_state(state: dict[str, Any], setup: Setup[Any]) -> dict[str, Any]:
    for holder in (state, *state["takebacks"]):
        holder["position"]["options"] |= PLAIN_BATTLES
    return state
