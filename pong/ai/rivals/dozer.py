"""Doze: a timer. Thinking costs time, so many game characters sleep until they are needed."""

from typing import Annotated

from common.ai.steering import distance
from common.sim.params import Param
from common.sim.why import Why
from pong.ai.predictor import PADDLE_TO_PADDLE
from pong.ai.rivals.rival import (
    Rival,
    RivalMemory,
    RivalParams,
    coming_ball,
    mark_line,
    ticks_to_go,
)
from pong.state import HEIGHT, Aim
from pong.view import SeenBall, View


class DozerParams(RivalParams, frozen=True, kw_only=True):
    alarm: Annotated[
        int,
        Param("It wakes this long before it expects the ball.", low=0, high=200, unit="ticks", telling=True),
    ]


class DozerMemory(RivalMemory):
    nap: float = 0.0
    """Ticks of sleep that are left once the ball has turned."""


def nap_for(leaving: SeenBall | None, alarm: int) -> float:
    """It expects the ball to come back as fast as it left. It never sleeps through a serve."""
    if leaving is None or leaving.vx == 0:
        return 0.0
    speed = distance((0, 0), (leaving.vx, leaving.vy))
    ticks_to_cross = PADDLE_TO_PADDLE / speed
    return max(ticks_to_cross - alarm, 0.0)


def usual_gap(params: RivalParams) -> float:
    """A brain has no watch, but it knows how long it usually takes between two decisions."""
    return params.reaction + params.reaction_jitter / 2


def nap_words(nap: float, ball: SeenBall, view: View, why: Why) -> str:
    """For the X-ray: marks where the ball will be at the end of the nap, and says so."""
    spare = ticks_to_go(ball, view) - nap
    mark_line(why, "Wakes here", ball, view, ticks_left=max(spare, 0))
    then = f"have {spare:.0f} to go" if spare > 0 else "have passed me"
    return f"I sleep for {nap:.0f} more ticks. By then this ball will {then}"


class Dozer(Rival):
    """Sleeps after each hit, with an alarm set for when the ball should be back."""

    params: DozerParams
    memory: DozerMemory

    def decide(self, view: View, why: Why | None) -> list[Aim]:
        memory = self.memory
        self.notice_shot(view)  # rolls my error and my kind of shot, once for each of yours
        ball = coming_ball(view)

        if ball is None:
            memory.nap = nap_for(view.ball, self.params.alarm)
            if why:
                why.note("Once you hit it, I will nap for", f"{memory.nap:.0f} ticks")
                why.note("I expect it back", "as fast as it left")
            return self.wait_in_the_centre(view, why)

        memory.nap -= usual_gap(self.params)
        if memory.nap > 0:
            if why:
                why.say(f"{nap_words(memory.nap, ball, view, why)}.")
            return [Aim(y=HEIGHT / 2, effort=self.params.boost)]

        height = self.predict(ball, view, why)
        if why:
            why.say(f"My alarm has rung, so I go to where the ball will arrive: height {height:.0f}.")
        return [self.meet(ball, view, why, height)]
