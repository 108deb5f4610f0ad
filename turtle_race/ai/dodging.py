"""Where each danger will be when the turtle gets there, and the way round. Also the opposite: a shove."""

from msgspec import Struct

from common.ai.steering import clamp
from common.sim.why import Why
from turtle_race.ai.craft_params import CraftParams
from turtle_race.ai.habits import tell_first
from turtle_race.ai.racer_params import RacerParams
from turtle_race.movement import APART, LEFT, RIGHT
from turtle_race.state import HAZARD_REACH, WIDTH, Lane, Thing
from turtle_race.tracks.rhythms import VENT_ERUPTS, VENT_RESTS
from turtle_race.view import SeenTumbleweed, SeenVent, View

DANGER_LAYER = "Danger"


class Danger(Struct, frozen=True):
    name: str
    x: float
    y: float
    berth: float
    """How wide I want to pass it."""


def dangers(view: View, params: RacerParams) -> list[Danger]:
    found = []
    for gull in view.gulls:
        found.append(Danger("gull", gull.x, gull.y, berth=params.risk_weight * params.gull_berth))
    for weed in view.seaweed:
        found.append(Danger("seaweed", weed.x, weed.y, berth=params.hazard_berth))
    for tumbleweed in view.tumbleweeds:
        x = where_it_will_be(view, tumbleweed, params.foresight)
        found.append(Danger("tumbleweed", x, tumbleweed.y, berth=params.hazard_berth))
    for vent in view.vents:
        if will_be_erupting(view, vent):
            found.append(Danger("erupting vent", vent.x, vent.y, berth=params.vent_berth))
    # The great gull follows any swerve until it dives, so the time to dodge is then and no sooner.
    if view.hunter and view.hunter.swooping:
        found.append(Danger("great gull", view.hunter.x, view.hunter.y, berth=params.hunter_berth))
    return found


def where_it_will_be(view: View, tumbleweed: SeenTumbleweed, foresight: float) -> float:
    """Its x by the time that I come level with it."""
    ticks = view.ticks_to(tumbleweed.y) * foresight
    x_without_ropes = tumbleweed.x + tumbleweed.speed * ticks
    x = x_without_ropes % (2 * WIDTH)  # across and back again changes nothing
    # Past a rope it has bounced, so that part of the way is folded back.
    return x if x < WIDTH else 2 * WIDTH - x


def will_be_erupting(view: View, vent: SeenVent) -> bool:
    """Whether it erupts at any time from when I step on it until I am past."""
    step_on = max(0.0, view.ticks_to(vent.y + HAZARD_REACH))
    step_off = view.ticks_to(vent.y - HAZARD_REACH)
    starts = vent.erupts_in
    while starts + VENT_ERUPTS < step_on:  # that eruption will be over, so look at the next
        starts += VENT_ERUPTS + VENT_RESTS
    return starts < step_off


def dodge(
    view: View, aim: float, lane: Lane, target: Thing | None, params: RacerParams, why: Why | None
) -> float:
    """Moves the aim aside if a danger is on the way."""
    # 1. Which dangers lie between me and my target, and would I pass too near any of them?
    ahead = []
    for danger in dangers(view, params):
        not_passed = danger.y < view.y + HAZARD_REACH
        before_target = target is None or danger.y > target.y - danger.berth
        if not_passed and before_target:
            ahead.append(danger)
        if why and not_passed:
            radius = params.gull_radius if danger.name == "gull" else HAZARD_REACH
            why.ring(DANGER_LAYER, (danger.x, danger.y), radius)

    in_the_way = [danger for danger in ahead if too_near(view, aim, danger) > 0]
    if not in_the_way:
        return aim

    def badness(x: float) -> tuple[int, bool, float]:
        """Danger counts first, then grass, and then how far I must steer."""
        worst = max(too_near(view, x, danger) for danger in ahead)
        on_the_grass = not lane[0] <= x <= lane[1]
        return round(worst), on_the_grass, abs(x - view.x)

    # 2. Try passing each of them on its left and on its right, and take the least bad way.
    ways_past = []
    for danger in ahead:
        ways_past.append(clamp(danger.x - danger.berth, LEFT, RIGHT))
        ways_past.append(clamp(danger.x + danger.berth, LEFT, RIGHT))
    swerve = min(ways_past, key=badness)
    if why:
        first = in_the_way[0]
        miss = abs(view.line(aim, first.y) - first.x)
        tell_first(
            why, f"I swerve: the {first.name} would be {int(miss)} px off, and I want {first.berth:.0f}."
        )
        why.arrow(DANGER_LAYER, (first.x, first.y), (swerve, first.y), label="swerve")
    return swerve


def too_near(view: View, aim: float, danger: Danger) -> float:
    """How many px inside its berth I would pass a danger, or 0 if I would keep clear."""
    miss = abs(view.line(aim, danger.y) - danger.x)
    return max(0.0, danger.berth - miss)


def shove(view: View, aim: float, params: CraftParams, why: Why | None) -> float:
    """Aims right through a rival who is alongside, to knock it off its line."""
    for rival in view.rivals:
        alongside = abs(rival.y - view.y) < APART
        across = rival.x - view.x
        if alongside and abs(across) < params.shove_range:
            if why:
                tell_first(why, f"I shove the rival {abs(across):.0f} px to my side.")
            beyond_the_rival = APART if across > 0 else -APART
            return rival.x + beyond_the_rival
    return aim
