"""A player with the lateness and slips of `casual` and the hand of `expert`, who may know one rival's tell.

With tell=none it returns the ball with any part of its paddle. Every tell changes only its choice of shot.
"""

from typing import Annotated, Literal

from common.sim.brain import Brain, Memory
from common.sim.params import Param, Params
from common.sim.stand_ins import SKILLS
from pong.ai.predictor import PADDLE_TO_PADDLE
from pong.ai.rivals.rival import arrival, coming_ball, height_after, ticks_to_go
from pong.league.shots import SWING_TICKS
from pong.rules import EDGE_SLOPE, fold
from pong.stand_in import blunder, wobble
from pong.state import HEIGHT, Aim

SKILL = SKILLS["casual"]
MIDDLE, HIGH, LOW = HEIGHT / 2, 60, HEIGHT - 60
PARTS = [step / 20 for step in range(-12, 13)]
"""Of the paddle, as far toward each end as an unsteady hand can risk."""
STEEP = 0.72
HABIT_RECALL, HABIT_SURE = 0.6, 0.88
"""As the mind reader's X-ray shows them."""

Tell = Literal[
    "none", "steep", "curve", "smash", "flat", "habit", "pity", "lure", "border", "prism", "switch"
]


class ReaderParams(Params, frozen=True, kw_only=True):
    tell: Annotated[Tell, Param("What it knows.")] = "none"


class ReaderMemory(Memory):
    watching: bool = False
    habit: float = 0.5
    """The share of its recent shots that went to the top half."""
    part: float = 0.0
    curves: int = 0
    smashes: int = 0
    """How many of each it has played so far."""


def part_for(height, target, share_of_court=1.0):
    """The part of the paddle whose shot is nearest `target` after that share of its way. Flatter is safer."""

    def cost(part):
        lands, _ = fold(height + part * EDGE_SLOPE * PADDLE_TO_PADDLE * share_of_court)
        return abs(lands - target) + 40 * abs(part)

    return min(PARTS, key=cost)


def landing(view):
    """Where its own shot, which is leaving, will reach the rival."""
    ball = view.ball
    return height_after((PADDLE_TO_PADDLE - abs(view.x - ball.x)) / abs(ball.vx), ball, ball.curve)


class Reader(Brain):
    params: ReaderParams
    memory: ReaderMemory
    think_ticks = SKILL.lateness

    def decide(self, view, why):
        aims = [self.choose(view)]
        if self.dice.chance(SKILL.blunder_chance):
            aims = blunder(view, self.dice)
        return wobble(view, aims, SKILLS["expert"].imprecision, self.dice)

    def choose(self, view):
        memory, ball = self.memory, coming_ball(view)
        if ball and not memory.watching:
            memory.part = self.dice.choice(PARTS)
        elif memory.watching and not ball and view.ball:
            self.count(view)
        memory.watching = ball is not None
        if ball is None:
            return Aim(self.waiting_place(view))

        height = arrival(ball, view)
        if self.params.tell == "pity" and view.opponent_score < 2 and view.score == 0:
            return Aim(HIGH if height > MIDDLE else LOW)
        shot = self.shot()
        if shot == "curve":
            return Aim(height, brush=1 if memory.part > 0 else -1)
        is_time = ticks_to_go(ball, view) - SKILL.lateness < SWING_TICKS
        return Aim(height - self.part(height) * view.reach, swing=shot == "smash" and is_time)

    def count(self, view):
        memory = self.memory
        memory.curves += view.ball.shot == "curve"
        memory.smashes += view.ball.shot == "smash"
        if view.ball.vx:
            memory.habit = HABIT_RECALL * memory.habit + (1 - HABIT_RECALL) * (landing(view) < MIDDLE)

    def shot(self):
        if self.params.tell == "switch":
            return "curve" if self.memory.curves < self.memory.smashes // 3 * 3 + 3 else "smash"
        return self.params.tell

    def part(self, height):
        tell, memory = self.params.tell, self.memory
        if tell == "steep":
            return STEEP if memory.part > 0 else -STEEP
        if tell == "flat":
            return 0.0
        if tell == "habit":
            return part_for(height, LOW if memory.habit >= HABIT_SURE else HIGH)
        if tell == "border":
            return part_for(height, MIDDLE)
        if tell == "prism":
            return part_for(height, MIDDLE, share_of_court=0.5)
        return memory.part

    def waiting_place(self, view):
        ball = view.ball
        if self.params.tell != "lure" or ball is None or ball.vx == 0:
            return MIDDLE
        return HIGH if landing(view) > MIDDLE else LOW
