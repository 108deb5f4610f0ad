"""Regina: scoring tactics. She has learned from two other rivals, and uses whichever has paid lately.

foresee   goes at once to where a straight ball would arrive: stops a smash, but a curve fools it
wait      lets the ball show its curve first: stops a curve, but a smash is past before it moves
"""

from typing import Annotated

from common.ai.scoring import choose
from common.sim.params import Param
from common.sim.why import Why
from pong.ai.rivals.dozer import nap_for, nap_words, usual_gap
from pong.ai.rivals.oracle import straight_arrival
from pong.ai.rivals.rival import (
    Rival,
    RivalMemory,
    RivalParams,
    coming_ball,
    mark_label,
    mark_line,
    path_of,
    ticks_to_go,
)
from pong.state import HEIGHT, Aim
from pong.view import SeenBall, View

FORESEE = "foresee like Sibyl"
WAIT = "wait like Doze"
TERMS = {
    "your last shots": "Smashes speak for foreseeing, and curves for waiting. Older shots count for less.",
    "loyalty": "A bonus for the tactic that I am using, so that one shot does not change my mind.",
}


class ChampionParams(RivalParams, frozen=True, kw_only=True):
    recall: Annotated[
        float, Param("Each smash or curve multiplies the old scores by this.", low=0, high=1, unit="×")
    ]
    loyalty: Annotated[
        float, Param("The lead that the other tactic needs before it switches.", low=0, high=5, telling=True)
    ]
    second_look: Annotated[
        int,
        Param(
            "While foreseeing, it looks again when the ball has this long to go.",
            low=0,
            high=150,
            unit="ticks",
        ),
    ]
    alarm: Annotated[
        int,
        Param("While waiting, it wakes this long before it expects the ball.", low=0, high=200, unit="ticks"),
    ]


class ChampionMemory(RivalMemory):
    tactic: str = FORESEE
    smashes: float = 0.0
    curves: float = 0.0
    """Your shots of each kind, with the older ones counting for less."""
    prophecy: float = 0.0
    """For foreseeing: the height at which it expects this shot."""
    nap: float = 0.0
    """For waiting: the ticks that are left before it looks at the ball."""


class Champion(Rival):
    """Scores two tactics against your last shots, and switches to the one that would have stopped them."""

    params: ChampionParams
    memory: ChampionMemory

    def decide(self, view: View, why: Why | None) -> list[Aim]:
        memory = self.memory
        is_new = self.notice_shot(view)  # True at the first decision that sees this shot
        ball = coming_ball(view)

        # 1. Between your shots: choose the tactic for the next one.
        if ball is None:
            memory.tactic = choose([FORESEE, WAIT], self.terms, why=why, meanings=TERMS) or FORESEE
            memory.nap = nap_for(view.ball, self.params.alarm)
            if why:
                why.say(f"For your next shot I will {memory.tactic}: {why.because}.")
                mark_label(why, "Tactic", view, memory.tactic)
                why.note("That supposes", "a straight ball" if memory.tactic == FORESEE else "no smash")
            return [Aim(y=HEIGHT / 2, effort=self.params.boost)]

        if why:
            mark_label(why, "Tactic", view, memory.tactic)
            why.note("Your smashes, curves", f"{memory.smashes:.1f}, {memory.curves:.1f}")

        # 2. You have just hit: note what kind of shot it is, for next time.
        if is_new:
            memory.prophecy = straight_arrival(ball, view)
            self.count(ball)

        # 3. Play it with the tactic that I chose before I saw it.
        if memory.tactic == FORESEE:
            return [self.foresee(ball, view, why)]
        return [self.wait(ball, view, why)]

    def terms(self, tactic: str) -> dict[str, float]:
        memory = self.memory
        return {
            "your last shots": memory.smashes if tactic == FORESEE else memory.curves,
            "loyalty": self.params.loyalty if tactic == memory.tactic else 0.0,
        }

    def count(self, ball: SeenBall) -> None:
        """The old counts shrink first, so a new habit soon outweighs an old one."""
        memory = self.memory
        if ball.shot == "plain":  # either tactic stops it
            return
        memory.smashes *= self.params.recall
        memory.curves *= self.params.recall
        if ball.shot == "smash":
            memory.smashes += 1
        else:
            memory.curves += 1

    def foresee(self, ball: SeenBall, view: View, why: Why | None) -> Aim:
        """In place at once, so no smash is too fast. But it supposes a straight ball."""
        memory = self.memory
        if ticks_to_go(ball, view) <= self.params.second_look:
            memory.prophecy = straight_arrival(ball, view)
        if why:
            why.say(f"My tactic is to {FORESEE}: a straight ball arrives at height {memory.prophecy:.0f}.")
            why.path("Path if straight", path_of(ball, view, curve=0))
            mark_line(why, "Second look", ball, view, ticks_left=self.params.second_look)
        return self.meet(ball, view, why, height=memory.prophecy)

    def wait(self, ball: SeenBall, view: View, why: Why | None) -> Aim:
        """It lets the ball show its curve. But it supposes that there is time."""
        memory = self.memory
        memory.nap -= usual_gap(self.params)
        if memory.nap > 0:
            if why:
                why.say(f"My tactic is to {WAIT}: {nap_words(memory.nap, ball, view, why)}.")
            return Aim(y=HEIGHT / 2, effort=self.params.boost)
        height = self.predict(ball, view, why)
        if why:
            why.say(f"I have waited to see how the ball bends, and it arrives at height {height:.0f}.")
        return self.meet(ball, view, why, height)
