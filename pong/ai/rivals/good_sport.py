"""Buddy: difficulty that adapts to the player, as many games have and few admit."""

from typing import Annotated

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


class GoodSportParams(RivalParams, frozen=True, kw_only=True):
    kindness: Annotated[
        float,
        Param(
            "The error that it adds after an ace. A longer rally earns less.",
            low=0,
            high=300,
            unit="px",
            telling=True,
        ),
    ]
    recall: Annotated[
        float,
        Param("Each point that it loses multiplies its pity by this.", low=0, high=1, unit="×", telling=True),
    ]


class GoodSportMemory(RivalMemory):
    pity: float = 0.0
    """The error that it adds on purpose, in px."""
    score: int = 0
    opponent_score: int = 0
    rally: int = 0
    """These three are as they were at its last decision."""


class GoodSport(Rival):
    """Wants a close match. Each easy point that it wins makes it miss more on purpose."""

    params: GoodSportParams
    memory: GoodSportMemory

    def decide(self, view: View, why: Why | None) -> list[Aim]:
        memory = self.memory
        self.judge_the_last_point(view)
        self.notice_shot(view)  # rolls my error and my kind of shot, once for each of yours
        ball = coming_ball(view)

        if why:
            why.note("Pity", f"{memory.pity:.0f} px of error")
            mark_label(why, "Pity", view, f"Pity: {memory.pity:.0f} px")
            why.note("If I ace you", f"+{self.params.kindness:.0f} px")
            why.note("If you score", f"×{self.params.recall:g}")
        if ball is None:
            return self.wait_in_the_centre(view, why)

        height = self.predict(ball, view, why)
        if why and round(memory.pity):
            why.say(
                f"You have lost points quickly, so out of pity I add up to {memory.pity:.0f} px of error."
            )
        elif why:
            why.say(f"You have given me no easy point, so I do my best, and go to height {height:.0f}.")
        return [self.meet(ball, view, why, height, extra_error=memory.pity)]

    def judge_the_last_point(self, view: View) -> None:
        memory = self.memory
        if view.score > memory.score:
            # The sooner the rally ended, the weaker you look.
            hits = 1 + memory.rally
            memory.pity += self.params.kindness / hits
        if view.opponent_score > memory.opponent_score:
            memory.pity *= self.params.recall
        memory.score = view.score
        memory.opponent_score = view.opponent_score
        memory.rally = view.rally
