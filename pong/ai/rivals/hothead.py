"""Blaze: a state machine with a temper."""

from typing import Annotated

from common.ai.state_machine import StateMachine, Transition
from common.sim.params import Param
from common.sim.why import Why
from pong.ai.rivals.rival import (
    Rival,
    RivalMemory,
    RivalParams,
    coming_ball,
    mark_label,
)
from pong.state import Aim
from pong.view import View


class HotheadParams(RivalParams, frozen=True, kw_only=True):
    dull: Annotated[
        float, Param("A return that climbs less than this for each px is dull.", low=0, high=1, telling=True)
    ]
    fuse: Annotated[
        int, Param("So many dull returns in a row make it furious.", low=1, high=10, telling=True)
    ]
    overhit: Annotated[
        float, Param("Its daring while furious. Past 1, it aims beyond the paddle's tip.", low=0, high=1.5)
    ]


class HotheadMemory(RivalMemory):
    state: str = "calm"
    temper: int = 0
    """How many dull returns it has had in a row."""


def dull_returns(me: "Hothead") -> str:
    return f"I have had {me.memory.temper} of the {me.params.fuse} flat returns in a row that I can bear"


MOODS: "StateMachine[Hothead]" = StateMachine(
    Transition("furious", when=lambda me: me.memory.temper >= me.params.fuse, reason=dull_returns),
    Transition("cross", when=lambda me: me.memory.temper > 0, reason=dull_returns),
    otherwise="calm",
    otherwise_reason=dull_returns,
)


class Hothead(Rival):
    """Loves a wild rally. A run of dull returns makes it cross, then furious, and then it overhits."""

    params: HotheadParams
    memory: HotheadMemory

    def decide(self, view: View, why: Why | None) -> list[Aim]:
        params = self.params
        memory = self.memory
        is_new = self.notice_shot(view)  # True at the first decision that sees this shot
        ball = coming_ball(view)

        # A serve is no one's fault, so his temper lasts from one point to the next.
        if ball and is_new and view.rally > 0:
            steepness = abs(ball.vy / ball.vx)
            is_dull = ball.shot == "plain" and steepness < params.dull
            if is_dull:
                memory.temper = min(memory.temper + 1, params.fuse)
            else:
                memory.temper = 0

        memory.state = MOODS.next(memory.state, self, why)
        if why:
            why.note("Flat returns in a row", f"{memory.temper} of {params.fuse}")
            mark_label(
                why, "Temper", view, f"{memory.state.capitalize()}: {memory.temper} of {params.fuse} flat"
            )
        if ball is None:
            return self.wait_in_the_centre(view, why)

        is_furious = memory.state == "furious"
        daring = params.overhit if is_furious else params.daring
        height = self.predict(ball, view, why)
        if why:
            plan = "I lash out with the very tip of my paddle" if is_furious else "I still play safe"
            why.say(f"{why.state_reason}, so {plan}.")
        if is_furious:
            memory.shot = "smash"
        return [self.meet(ball, view, why, height, daring=daring)]
