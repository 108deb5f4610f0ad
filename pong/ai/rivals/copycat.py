"""Echo: following another player, as a marker does in football."""

from typing import Annotated

from common.sim.params import Param
from common.sim.why import Why
from pong.ai.rivals.rival import (
    Rival,
    RivalParams,
    coming_ball,
    mark_line,
    ticks_to_go,
)
from pong.state import WIDTH, Aim
from pong.view import View


class CopycatParams(RivalParams, frozen=True, kw_only=True):
    glance: Annotated[
        int,
        Param(
            "It turns from you to the ball when that has this long to go.",
            low=0,
            high=150,
            unit="ticks",
            telling=True,
        ),
    ]


class Copycat(Rival):
    """Watches your paddle and stays level with it. It looks at the ball only at the last moment."""

    params: CopycatParams

    def decide(self, view: View, why: Why | None) -> list[Aim]:
        glance = self.params.glance
        self.notice_shot(view)  # rolls my error and my kind of shot, once for each of yours
        ball = coming_ball(view)

        if ball and why:
            mark_line(why, "Looks at the ball", ball, view, ticks_left=glance)
        if ball and ticks_to_go(ball, view) <= glance:
            height = self.predict(ball, view, why)
            if why:
                why.say(
                    f"The ball has under {glance} ticks to go, so I leave you and go to height {height:.0f}."
                )
            return [self.meet(ball, view, why, height)]

        if why:
            why.say(
                f"No ball is within {glance} ticks of me, so I copy your height of {view.opponent_y:.0f}."
            )
            why.arrow("Copying you", (WIDTH - view.x, view.opponent_y), (view.x, view.opponent_y))
        return [Aim(y=view.opponent_y, effort=self.params.boost)]
