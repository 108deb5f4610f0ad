"""Sibyl: one prediction, and faith in it."""

from typing import Annotated

from common.sim.params import Param
from common.sim.why import Why
from pong.ai.rivals.rival import (
    Rival,
    RivalMemory,
    RivalParams,
    coming_ball,
    height_after,
    mark_line,
    path_of,
    ticks_to_go,
)
from pong.state import Aim
from pong.view import SeenBall, View


class OracleParams(RivalParams, frozen=True, kw_only=True):
    second_look: Annotated[
        int,
        Param(
            "It looks again when the ball has this long to go.", low=0, high=150, unit="ticks", telling=True
        ),
    ]


class OracleMemory(RivalMemory):
    prophecy: float = 0.0
    """The height at which it expects this shot."""


def straight_arrival(ball: SeenBall, view: View) -> float:
    """Where the ball would arrive if it had no spin."""
    return height_after(ticks_to_go(ball, view), ball, curve=0)


class Oracle(Rival):
    """Folds a straight path over the walls once, walks to its end, and trusts it."""

    params: OracleParams
    memory: OracleMemory

    def decide(self, view: View, why: Why | None) -> list[Aim]:
        memory = self.memory
        is_new = self.notice_shot(view)  # True at the first decision that sees this shot
        ball = coming_ball(view)
        if ball is None:
            return self.wait_in_the_centre(view, why)

        is_near = ticks_to_go(ball, view) <= self.params.second_look
        if is_new or is_near:
            memory.prophecy = straight_arrival(ball, view)

        if why:
            if is_new or is_near:
                why.say(f"Balls fly straight, so this one will arrive at height {memory.prophecy:.0f}.")
            else:
                why.say(f"I foresaw height {memory.prophecy:.0f} for a straight ball, and I stand by it.")
            why.path("Path if straight", path_of(ball, view, curve=0))
            why.ring("Prophecy", (view.x, memory.prophecy), radius=16, label="Prophecy")
            mark_line(why, "Second look", ball, view, ticks_left=self.params.second_look)
        return [self.meet(ball, view, why, height=memory.prophecy)]
