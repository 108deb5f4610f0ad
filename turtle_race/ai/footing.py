"""Ground that will not do as it is told: currents, ice, and gaps in the pier."""

from common.sim.why import Why
from turtle_race.ai.craft_params import CraftParams
from turtle_race.ai.habits import show_leap, tell_first
from turtle_race.movement import CURRENTS, ICE_FORCE, WATER_STIFFNESS
from turtle_race.state import Jump, Thing
from turtle_race.tracks.layout import GAP_LENGTH
from turtle_race.view import View


def aim_off(view: View, aim: float, params: CraftParams, why: Why | None) -> float:
    """The x to steer for, so that I end up at `aim`."""
    if view.surface in CURRENTS:
        # The current carries me sideways until my paddling is as strong as it is.
        drift = CURRENTS[view.surface] / WATER_STIFFNESS
        correction = -params.upstream * drift
        name = "Upstream"
    elif view.surface == "ice":
        # Stopping takes speed² ÷ (2 × force) px, so I aim short by that much.
        sideways = view.velocity[0]
        skid = sideways * abs(sideways) / (2 * ICE_FORCE)
        correction = -params.skid_weight * skid
        name = "For the skid"
    else:
        return aim
    if why:
        why.note(name, f"{correction:+.0f} px")
        why.arrow("Aiming off", (aim, view.y - GAP_LENGTH), (aim + correction, view.y - GAP_LENGTH))
    return aim + correction


def gap_jumps(view: View, aim: float, rock: Thing | None, params: CraftParams, why: Why | None) -> list[Jump]:
    """A jump over the next gap. Only one jump can be planned, so a rock that comes first goes first."""
    if not params.jumps_gaps:
        return []
    for patch in view.patches:
        is_next = patch.bottom < view.y and (rock is None or rock.y < patch.bottom)
        if patch.surface == "gap" and is_next:
            middle = patch.bottom - GAP_LENGTH / 2
            if why:
                tell_first(why, f"I jump the gap {view.y - patch.bottom:.0f} px ahead.")
                show_leap(view, aim, middle, why)
            return [Jump(over=middle)]
    return []
