"""Lesson 14: an opponent of your own, with three difficulties.

Play it:   glassbox play pong lesson14.py:easy --xray      (1, 2 and 3 change the difficulty)
Check it:  glassbox check 14 lesson14.py
"""

from common.ai.state_machine import StateMachine, Transition
from common.sim.brain import Brain, Memory
from common.sim.why import Why
from pong.rules import fold
from pong.state import HEIGHT, Aim, PongLimits
from pong.view import View

# The most by which it misjudges the ball, in px.
ERROR = {"easy": 125.0, "medium": 80.0, "hard": 63.0}

STATES = StateMachine[View](
    Transition("defend", when=lambda view: view.ball is not None and view.ball.approaching),
    otherwise="wait",
)


class MyMemory(Memory):
    state: str = "wait"
    luck: float | None = None
    """From -1 to 1. It is None until it has been drawn for this ball."""


class MyBrain(Brain[View, Aim]):
    """Say here, in one line, how it plays."""

    params: PongLimits  # the seat's reaction, spring and sight, which the difficulty sets
    memory: MyMemory

    @property
    def difficulty(self) -> str:
        """The seat's spring is 0.02 on Easy, 0.05 on Medium and 0.12 on Hard."""
        return "easy" if self.params.spring < 0.04 else "medium" if self.params.spring < 0.1 else "hard"

    def decide(self, view: View, why: Why | None) -> list[Aim]:
        memory, ball = self.memory, view.ball
        memory.state = STATES.next(memory.state, view, why)
        if ball is None or memory.state == "wait":
            memory.luck = None
            if why:
                why.say("I wait.")
            return [Aim(HEIGHT / 2)]

        # Step 1: aim at where the ball will be when it reaches view.x, and not at where it is.
        # It moves ball.vx and ball.vy px each tick. pong.rules.fold(y)[0] undoes the wall bounces.
        target = fold(ball.y + ball.vy * (view.x - ball.x) / ball.vx)[0]
        if memory.luck is None:
            memory.luck = self.dice.between(-1, 1)
        target += memory.luck * ERROR[self.difficulty]
        if why:
            why.say(f"It should arrive at {target:.0f}.")

        # Step 2: draw memory.luck once for each ball, and add that share of ERROR[self.difficulty].

        # Step 3: tell the X-ray why, here and in the branch above: if why: why.say("...")
        return [Aim(target, effort=self.params.boost)]
