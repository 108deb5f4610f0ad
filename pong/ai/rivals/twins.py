"""Tik and Tok: a team with roles. Roles save talking, but someone has to own the border."""

from typing import Annotated

from msgspec import structs

from common.sim.params import Param
from common.sim.why import Why
from pong.ai.follower import why_wait
from pong.ai.rivals.rival import (
    Rival,
    RivalParams,
    coming_ball,
    ticks_to_go,
)
from pong.state import HEIGHT, WIDTH, Aim
from pong.view import SeenBall, View

BORDER = HEIGHT / 2
TIK_POST, TOK_POST = HEIGHT * 0.2, HEIGHT * 0.8


class TwinsParams(RivalParams, frozen=True, kw_only=True):
    no_ones: Annotated[
        float,
        Param(
            "A ball this near the border is neither twin's.",
            low=0,
            high=200,
            unit="px",
            label="No one's",
            telling=True,
        ),
    ]
    panic: Annotated[
        int,
        Param(
            "The nearer twin goes for such a ball when it has this long to go.", low=0, high=100, unit="ticks"
        ),
    ]
    second_paddle: Annotated[bool, Param("On a league court, it plays with two paddles.", group="Paddle")] = (
        False
    )


class Twins(Rival):
    """Two paddles that share the court by role: Tik has the top half, and Tok the bottom."""

    params: TwinsParams

    def decide(self, view: View, why: Why | None) -> list[Aim]:
        params = self.params
        self.notice_shot(view)  # rolls my error and my kind of shot, once for each of yours
        ball = coming_ball(view)
        if view.twin_y is None:
            return self.play_alone(ball, view, why)

        tik_waits = Aim(y=TIK_POST, effort=params.boost)
        tok_waits = Aim(y=TOK_POST, effort=params.boost, twin=True)
        if why:
            inward = 170 if view.x < WIDTH / 2 else -170
            corner = (view.x, BORDER - params.no_ones)
            why.box("No one's ball", corner, (view.x + inward, BORDER + params.no_ones), label="No one's")
        if ball is None:
            if why:
                why.say(f"{why_wait(view)}, so each of us waits at his post.")
            return [tik_waits, tok_waits]

        # The weakness: near the border, each leaves the ball to the other until it is nearly too late.
        height = self.predict(ball, view, why)
        is_no_ones = abs(height - BORDER) < params.no_ones
        if is_no_ones and ticks_to_go(ball, view) > params.panic:
            if why:
                why.say(f"Height {height:.0f} is close to our border, so each leaves it to the other.")
            return [tik_waits, tok_waits]

        is_tiks = height < BORDER
        if why:
            name, half = ("Tik", "top") if is_tiks else ("Tok", "bottom")
            reason = (
                "No one has moved and the ball is upon us"
                if is_no_ones
                else f"Height {height:.0f} is in the {half} half"
            )
            why.say(f"{reason}, so {name} goes for it.")
        goes = self.meet(ball, view, why, height)
        if is_tiks:
            return [goes, tok_waits]
        return [tik_waits, structs.replace(goes, twin=True)]

    def play_alone(self, ball: SeenBall | None, view: View, why: Why | None) -> list[Aim]:
        if ball is None:
            return self.wait_in_the_centre(view, why)
        height = self.predict(ball, view, why)
        if why:
            why.say(f"I have no twin here, so every ball is mine. This one arrives at height {height:.0f}.")
        return [self.meet(ball, view, why, height)]
