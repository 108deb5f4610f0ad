"""In a mission with a flag: claims a straight road to it, builds a starbase there, and then does nothing."""

from galactic_conquest import legal
from galactic_conquest.ai.terrain import steps_from


def decide(view):
    position, me = view.position, view.seat
    if position.owner[view.flag] == me:
        return next((base for base in legal.starbases(position, me) if base.target == view.flag), None)
    steps = steps_from(position.galaxy, view.flag)
    front = min(steps[here] for here in position.supplied(me))
    return next((claim for claim in legal.expansions(position, me) if steps[claim.target] < front), None)
