"""Who commands each empire, and the line that they say. It follows only from orders that were seen."""

from collections.abc import Sequence

from common.ui.scene import Stage
from galactic_conquest.campaign.commanders import PLAIN_COMMANDERS, Plan
from galactic_conquest.reports import Report

PLANS: dict[str, Plan] = {
    "expand": "grow",
    "reinforce": "build",
    "fortify": "dig_in",
    "move": "march",
    "attack": "attack",
    "capture": "attack",
    "repelled": "attack",
    "cut": "cut",
    "retreat": "fall_back",
}
"""What each kind of report shows of the plan of the empire that it is about."""


def commander_in(stage: Stage, seat: int) -> str | None:
    """None for a person, a stand-in or a user's brain."""
    if not stage.players or not stage.players[seat].has_difficulty:
        return None
    player = stage.players[seat]
    return player.personality or PLAIN_COMMANDERS.get(player.brain)


def plan_of(seat: int, log: Sequence[Report]) -> Plan:
    latest = [report.kind for report in log if report.seat == seat and report.kind in PLANS]
    return PLANS[latest[-1]] if latest else "unseen"
