"""The student's turtle, alone on bare sand but for what a check lays out."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from common.ai.steering import distance
from common.course.work import Drill, Work
from common.sim.player import Player
from turtle_race.state import MIDDLE, Gull, Head, Kind, State, Thing

Item: TypeAlias = tuple[Kind | Literal["gull"], float, float]
"""What it is, its x, and how far ahead of the start it lies."""

RULES = {"speed": 2.1, "egg_boost": 0, "drain": 0, "lives": 9, "length": 1}
KEEN = {"reaction": 8, "reaction_jitter": 0, "sight": 320}
AHEAD = 190.0
"""Far enough for a turtle to steer 250 px aside, and near enough for a replay to show it."""


class Beach(Drill[State]):
    def __init__(
        self,
        work: Work,
        items: Sequence[Item],
        x: float = MIDDLE,
        player: Player | None = None,
        seed: int = 1,
    ) -> None:
        super().__init__(work, work.match([player or work.player(KEEN), None], seed, rules=RULES))
        state = self.state
        self.turtle, rival = state.turtles
        self.turtle.x, self.turtle.order, self.turtle.velocity = x, Head(x), (0.0, -state.options.speed)
        rival.lives, rival.place, rival.x = 0, 2, -100.0  # out of the race, and off the track
        state.ground = [() for _ in state.ground]
        state.lanes, state.forks = {}, []
        self.lay_out(items)

    def lay_out(self, items: Sequence[Item]) -> None:
        placed = sorted(
            ((kind, float(x), self.turtle.y - ahead) for kind, x, ahead in items), key=lambda i: i[2]
        )
        self.state.gulls = [Gull(x, y) for kind, x, y in placed if kind == "gull"]
        self.state.things = [Thing(n, kind, x, y) for n, (kind, x, y) in enumerate(placed) if kind != "gull"]

    def expect_target(self, x: float, reason: str) -> None:
        """At its next decision, the turtle must head for the thing at `x`."""
        wanted = next(thing.kind for thing in self.state.things if thing.x == x)
        self.decision()
        aim, here = self.turtle.order.x, (self.turtle.x, self.turtle.y)
        there = [thing for thing in self.state.things if abs(thing.x - aim) < 10]
        thing = min(there, key=lambda thing: distance(here, (thing.x, thing.y)), default=None)
        got = f"it headed for {f'the {thing.kind} at ' if thing else ''}x = {aim:.0f}"
        self.expect(abs(aim - x) < 10, f"it to head for the {wanted} at x = {x:.0f}, {reason}", got)
