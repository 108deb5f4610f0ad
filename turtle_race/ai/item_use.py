"""When to use an item: the moment gets a score, and it must beat the turtle's patience."""

from common.sim.why import Why
from turtle_race.ai.craft_params import CraftParams
from turtle_race.ai.habits import tell_first
from turtle_race.movement import GRIP
from turtle_race.state import Item, Use
from turtle_race.view import View


def item_commands(view: View, params: CraftParams, why: Why | None) -> list[Use]:
    if view.item is None:
        return []
    moments = good_moments(view, view.item, params)
    moments["the finish is in sight"] = 1.0 if view.y < view.sight else 0.0
    # A crate can be taken only with empty hands, so a held item is then in the way.
    crate_in_reach = any(view.can_reach(crate) for crate in view.crates)
    moments["a new crate is in reach"] = 0.5 if crate_in_reach else 0.0

    # The best reason alone counts: several poor ones do not add up to a good moment.
    reason = max(moments, key=lambda name: moments[name])
    score = params.item_value * moments[reason]
    use_it = score > params.patience
    if why:
        why.note(f"Using my {view.item}", f"scores {score:.0f}, needs over {params.patience:.0f}")
        if use_it:
            tell_first(why, f"I use my {view.item}: {reason}.")
    return [Use()] if use_it else []


def good_moments(view: View, item: Item, params: CraftParams) -> dict[str, float]:
    """Each reason to use that item now, from 0 (it does not hold) to 1 (it could not be better)."""
    hazard_ahead = False
    for hazards in (view.rocks, view.seaweed, view.gulls, view.tumbleweeds, view.vents):
        if any(hazard.y < view.y for hazard in hazards):
            hazard_ahead = True
    if item == "dash":
        on_slow_ground = GRIP[view.surface] < GRIP["sand"]
        return {
            "it ignores this slow ground": 1.0 if on_slow_ground else 0.0,
            "the way is clear": 0.0 if hazard_ahead else 0.5,
        }
    if item == "shield":
        return {
            "a coconut is near": 1.0 if view.coconuts else 0.0,
            "a hazard is ahead": 0.5 if hazard_ahead else 0.0,
        }
    if item == "coconut":
        return {"a rival is close ahead": closeness(view.gap_ahead, params.item_range)}
    return {"a rival is close behind": closeness(view.gap_behind, params.item_range)}


def closeness(gap: float | None, farthest: float) -> float:
    """1 for a rival right beside me, falling to 0 at `farthest`."""
    if gap is None:
        return 0.0
    return max(0.0, 1 - gap / farthest)
