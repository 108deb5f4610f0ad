"""Mira: a table of counts, the simplest way for an AI to learn about its player."""

from typing import Annotated

from common.sim.params import Param
from common.sim.why import Why
from pong.ai.rivals.rival import (
    Rival,
    RivalMemory,
    RivalParams,
    arrival,
    coming_ball,
    ticks_to_go,
)
from pong.state import HEIGHT, WIDTH, Aim
from pong.view import View

HALVES = {"top": HEIGHT * 0.2, "bottom": HEIGHT * 0.8}
"""Where it waits for a shot into each half."""


class MindReaderParams(RivalParams, frozen=True, kw_only=True):
    recall: Annotated[
        float,
        Param("Each new shot multiplies the old counts by this.", low=0, high=1, unit="×", telling=True),
    ]
    sure: Annotated[
        float, Param("It bets on a half that has this share of the counts.", low=0.5, high=1, telling=True)
    ]
    second_look: Annotated[
        int, Param("It holds to its bet until the ball has this long to go.", low=0, high=150, unit="ticks")
    ]


class MindReaderMemory(RivalMemory):
    top: float = 1.0
    bottom: float = 1.0
    """Your shots into each half, with the older ones counting for less."""
    bet: str = ""
    """The half in which it expects the next shot, if it is sure."""


class MindReader(Rival):
    """Counts where you aim. Once it is sure of a habit, it waits there before you hit."""

    params: MindReaderParams
    memory: MindReaderMemory

    def decide(self, view: View, why: Why | None) -> list[Aim]:
        memory = self.memory
        is_new = self.notice_shot(view)  # True at the first decision that sees this shot
        ball = coming_ball(view)

        # 1. Before you hit: bet on a half, if you have a habit. You do not aim a serve.
        if ball is None:
            is_serve = view.rally == 0
            memory.bet = "" if is_serve else self.habit()
        if why:
            self.show_counts(view, why)

        # 2. You have just hit: count where it is going, for next time.
        if ball and is_new and view.rally > 0:
            self.count(arrival(ball, view))

        # 3. Stand where I bet, until the ball is too near to ignore.
        ball_is_near = ball is not None and ticks_to_go(ball, view) <= self.params.second_look
        if memory.bet and not ball_is_near:
            if why:
                why.say(f"Your habit was the {memory.bet} half, so I wait there until the ball is near.")
            return [Aim(y=HALVES[memory.bet], effort=self.params.boost)]
        if ball is None:
            return self.wait_in_the_centre(view, why)

        # 4. Go to where the ball will really arrive. After a wrong bet, that is a long way.
        height = self.predict(ball, view, why)
        if why:
            reason = (
                f"I bet on the {memory.bet} half, but the ball is near"
                if memory.bet
                else "I had no bet on this shot"
            )
            why.say(f"{reason}, so I go to where it will arrive: height {height:.0f}.")
        return [self.meet(ball, view, why, height)]

    def count(self, height: float) -> None:
        """The old counts shrink first, so a new habit soon outweighs an old one."""
        memory = self.memory
        memory.top *= self.params.recall
        memory.bottom *= self.params.recall
        if height < HEIGHT / 2:
            memory.top += 1
        else:
            memory.bottom += 1

    def shares(self) -> dict[str, float]:
        total = self.memory.top + self.memory.bottom
        return {"top": self.memory.top / total, "bottom": self.memory.bottom / total}

    def habit(self) -> str:
        """The half that gets enough of your shots to bet on, or "" if neither does."""
        for half, share in self.shares().items():
            if share >= self.params.sure:
                return half
        return ""

    def show_counts(self, view: View, why: Why) -> None:
        inward = 1 if view.x < WIDTH / 2 else -1
        for half, share in self.shares().items():
            bet = ": my bet" if half == self.memory.bet else ""
            place = (view.x + 150 * inward, HALVES[half])
            why.ring("Your habit", place, radius=10 + 60 * share, label=f"{share:.0%}{bet}")
            why.note(f"Your shots to the {half}", f"{share:.0%}")
        why.note("I bet from", f"{self.params.sure:.0%}")
