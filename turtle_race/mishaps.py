"""Why a turtle was hit: it failed its roll, never saw it, saw it too late, was shoved, or chose the risk."""

from common.ai.steering import distance
from common.sim.explain.decisions import Decision
from common.sim.explain.mishaps import Cause, Evidence
from common.sim.explain.verdict import figures
from common.sim.why import Ring
from turtle_race.ai.habits import JUMP_LAYER, JUMP_ROLL, NO_JUMP
from turtle_race.movement import CURRENTS, JUMP_TICKS, SIDE_SPEED
from turtle_race.rules.hits import Hit
from turtle_race.state import HAZARD_REACH, ROCK_REACH, Head, Jump, State
from turtle_race.tracks.layout import GAP_LENGTH
from turtle_race.view import View

LOOK_BACK = 200
JUST_NOW = 25
"""A shove within this many ticks is to blame."""
CAN_BE_JUMPED = ("rock", "gap", "seaweed", "coconut")

Verdict = tuple[str, str]
"""A kind of cause, and a sentence."""


class Inquiry:
    """One hit, and the questions to ask about it."""

    def __init__(self, evidence: Evidence[State, View], hit: Hit, seat: int) -> None:
        self.evidence, self.hit, self.seat, self.what = evidence, hit, seat, hit.text
        self.turtle = evidence.before.turtles[seat]
        self.x, self.y = hit.source
        self.events = evidence.events(LOOK_BACK)

    def cause(self) -> Cause:
        if self.evidence.players[self.seat].is_human:
            verdict = self.thrown() or self.mistimed() or self.shoved() or self.ran_into_it()
            return Cause(self.seat, *verdict, self.evidence.tick)
        decisions = self.evidence.decisions(self.seat, LOOK_BACK)
        # A stand-in's latest commands may still have been on their way.
        in_force = [decision for decision in decisions if decision.lands <= self.evidence.tick]
        if not in_force:
            return Cause(self.seat, *self.ran_into_it(), self.evidence.tick)
        last = in_force[-1]
        sightings = [decision for decision in in_force if self.shows_it(decision.view)]
        verdict = (
            self.thrown()
            or self.failed_roll(last)
            or self.shoved()
            or self.unseen(last, sightings)
            or self.too_late(sightings)
            or self.mistimed()
            or self.kept_its_course(last)
        )
        return Cause(self.seat, *verdict, last.tick)

    def shows_it(self, view: View) -> bool:
        """Each hazard keeps its y, but for the spot of the great gull, which is fixed only once it dives."""
        heights = {
            "rock": [rock.y for rock in view.rocks],
            "seaweed": [weed.y for weed in view.seaweed],
            "tumbleweed": [weed.y for weed in view.tumbleweeds],
            "vent": [vent.y for vent in view.vents],
            "gull": [gull.y for gull in view.gulls],
            "great gull": [view.hunter.y] if view.hunter and view.hunter.swooping else [],
            "gap": [self.y for patch in view.patches if patch.surface == "gap" and patch.top < self.y + 5],
        }
        return self.y in heights.get(self.what, [])

    def thrown(self) -> Verdict | None:
        if self.what != "coconut":
            return None
        return "was hit by an item", "A rival's coconut caught it on the ground, with no shield up."

    def failed_roll(self, last: Decision[View]) -> Verdict | None:
        why = last.why
        if self.what != "rock" or why is None or JUMP_ROLL not in why.rolls:
            return None
        rings = [mark for mark in why.marks if isinstance(mark, Ring) and mark.layer == JUMP_LAYER]
        refused = any(ring.label == NO_JUMP and ring.centre[1] == self.y for ring in rings)
        roll = why.rolls[JUMP_ROLL]
        if not refused or roll.passed:
            return None
        rolled, chance = figures(roll.rolled, roll.chance)
        words = f"It saw the rock in its way and rolled {rolled}, not under its jump chance of {chance}"
        return "failed its roll", f"{words}, so it did not jump."

    def shoved(self) -> Verdict | None:
        for tick, event in reversed(self.events):
            ago = self.evidence.tick - tick
            if event.kind == "bump" and event.amount == self.seat and ago <= JUST_NOW:
                return "was shoved", f"A rival knocked it sideways {ago} ticks before the {self.what}."
        for other in self.evidence.before.turtles:
            touching = distance((other.x, other.y), (self.turtle.x, self.turtle.y)) < ROCK_REACH + 10
            in_the_way = (other.x - self.turtle.x) * (self.turtle.order.x - self.turtle.x) > 0
            wanted_out = abs(self.turtle.order.x - self.x) > HAZARD_REACH
            if other is not self.turtle and touching and in_the_way and wanted_out and self.what != "gap":
                return "was shoved", f"It was steering clear of the {self.what}, but a rival held it in."
        return None

    def unseen(self, last: Decision[View], sightings: list[Decision[View]]) -> Verdict | None:
        if sightings:
            return None
        view, ago = last.view, self.evidence.tick - last.tick
        away = view.y - self.y
        if away > view.sight:
            dark = " in the dark" if view.dark else ""
            reason = f"the {self.what} was {away:.0f} px ahead, and it saw only {view.sight:.0f} px{dark}"
        elif self.what == "great gull":
            reason = "the great gull had not begun its dive"
        else:
            reason = f"the {self.what} was not yet there"
        return "never saw it", f"At its last decision, {ago} ticks before, {reason}."

    def too_late(self, sightings: list[Decision[View]]) -> Verdict | None:
        first = sightings[0]
        ticks = self.evidence.tick - first.lands
        to_clear = (HAZARD_REACH - abs(first.view.x - self.x)) / SIDE_SPEED
        jumped_for_it = any(self.plans_a_jump(decision) for decision in sightings)
        if ticks > 1 and (jumped_for_it or ticks > to_clear + 4):
            return None
        away = max(0.0, first.view.y - self.y)
        return (
            "saw it too late",
            f"It first saw the {self.what} {away:.0f} px off, with {ticks} ticks to act.",
        )

    def plans_a_jump(self, decision: Decision[View]) -> bool:
        jumps = [command for command in decision.commands if isinstance(command, Jump)]
        return any(jump.over is None or abs(jump.over - self.y) < 1.5 * GAP_LENGTH for jump in jumps)

    def mistimed(self) -> Verdict | None:
        if self.what not in CAN_BE_JUMPED:
            return None
        mine = [(tick, event.kind) for tick, event in self.events if event.seat == self.seat]
        take_offs = [tick for tick, kind in mine if kind in ("jump", "ramp")]
        ago = self.evidence.tick - take_offs[-1] if take_offs else LOOK_BACK
        over = self.turtle.jump_over
        meant_to = self.turtle.jump_soon or (over is not None and abs(over - self.y) < 1.5 * GAP_LENGTH)
        if meant_to and (self.turtle.winded or self.evidence.tick < self.turtle.next_jump):
            return "could not jump yet", f"It met the {self.what} before it had got over its last jump."
        if meant_to:
            return "mistimed its jump", f"It meant to jump the {self.what}, but left it too late."
        if ago <= JUMP_TICKS + 10:
            return (
                "mistimed its jump",
                f"It took off {ago} ticks before the {self.what}, and came down too soon.",
            )
        return None

    def kept_its_course(self, last: Decision[View]) -> Verdict:
        """It saw the hazard in good time."""
        view = last.view
        if not self.shows_it(view):
            return "lost sight of it", f"It had seen the {self.what}, but not at its last decision."
        if self.what == "gap":
            return "chose the risk", "It saw the gap, and its last decision had no jump for it."
        headings = [command.x for command in last.commands if isinstance(command, Head)]
        aim = headings[-1] if headings else self.turtle.order.x
        planned = abs(view.line(aim, self.y) - self.x)
        if self.what in ("tumbleweed", "vent"):
            there = "just as that erupted" if self.what == "vent" else "just as that rolled by"
            if planned < HAZARD_REACH:
                return (
                    "misjudged it",
                    f"It saw the {self.what}, but ran into its way {there}.",
                )
        elif self.what == "gull" and all(abs(gull.x - self.x) > 3 for gull in view.gulls):
            if planned < HAZARD_REACH:
                return "chose the risk", "It meant to pass close by the gull, which slid into its line."
        elif planned < (ROCK_REACH if self.what in CAN_BE_JUMPED else HAZARD_REACH):
            if abs(aim - self.x) > HAZARD_REACH > abs(view.x - self.x):
                return "saw it too late", f"It was swerving, but had no room left to clear the {self.what}."
            return "chose the risk", f"It saw the {self.what}, and took a line only {planned:.0f} px from it."
        ground = self.turtle.surface
        excuse = "it slid on the ice" if ground == "ice" else "it could not hold that line"
        if ground in CURRENTS:
            excuse = "the current carried it"
        return "misjudged its line", f"It meant to pass {planned:.0f} px from the {self.what}, but {excuse}."

    def ran_into_it(self) -> Verdict:
        if self.what in CAN_BE_JUMPED:
            return "did not jump", f"The turtle ran into the {self.what} without jumping."
        return "did not swerve", f"The turtle was in the way of the {self.what}, which no jump can clear."


def hit_cause(evidence: Evidence[State, View]) -> Cause:
    hit = evidence.event
    assert isinstance(hit, Hit) and hit.seat is not None
    return Inquiry(evidence, hit, hit.seat).cause()


MISHAPS = {"hit": hit_cause}
