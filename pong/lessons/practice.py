"""Lesson 16's practice court: a ball machine, and the table of Q-values that learns from it.

The court runs the game's own rules. Nothing here says which move is right: there is only the reward.
"""

from collections import Counter, defaultdict
from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from common.ai.steering import clamp
from common.sim.dice import Dice
from pong import rules
from pong.state import FACES, HEIGHT, Aim, Ball, Paddle, PongOptions, SeatLimits, State

MOVES = {"stay": 0.0, "up": -80.0, "down": 80.0}
"""How far from where it is the paddle heads, in px."""
EFFORT = 4.0
BAND, BANDS = 40.0, 4
"""It tells the ball's height from its own in bands of this many px, and this many to each side."""
ZONE, ZONES = 200.0, 3
"""The same for the ball's distance. The last band and the last zone have no end."""
LEVEL = 2.0
"""A ball that climbs or falls by less than this, in px a tick, counts as level."""
TICKS_TO_A_MOVE = 10
BALLS_TO_A_POINT = 100
"""On the learning curve."""
SEAT = SeatLimits(reaction=TICKS_TO_A_MOVE, reaction_jitter=0, spring=0.12, boost=EFFORT, sight=1120)
OPTIONS = PongOptions()

Pick: TypeAlias = Callable[[list[float]], int]
"""From a row of Q-values, the move to try."""
Update: TypeAlias = Callable[[float, float, float], float]
"""From a Q-value, the reward and the best Q-value of the next row, the new Q-value."""


class Situation(NamedTuple):
    """All that the learner knows of a moment. Each has its own row in the table."""

    band: int
    zone: int
    slope: int


def situation_of(distance: float, below: float, falling: float) -> Situation:
    """The ball is `distance` px away, `below` px under the paddle, and `falling` px a tick."""
    band = int(clamp(round(below / BAND), -BANDS, BANDS))
    zone = min(int(distance / ZONE), ZONES - 1)
    slope = 0 if abs(falling) < LEVEL else 1 if falling > 0 else -1
    return Situation(band, zone, slope)


def aim_for(move: int, paddle_y: float) -> Aim:
    return Aim(paddle_y + list(MOVES.values())[move], effort=EFFORT)


class Practice:
    def __init__(self, seed: int = 0) -> None:
        self.table: dict[Situation, list[float]] = defaultdict(lambda: [0.0] * len(MOVES))
        self.visits: Counter[Situation] = Counter()
        self.returned: list[bool] = []
        """For each ball so far."""
        self._dice = Dice.stream(seed, "ball machine")

    @property
    def curve(self) -> list[int]:
        """How many it returned of each hundred balls."""
        ends = range(BALLS_TO_A_POINT, len(self.returned) + 1, BALLS_TO_A_POINT)
        return [sum(self.returned[end - BALLS_TO_A_POINT : end]) for end in ends]

    def play_ball(self, pick: Pick, update: Update) -> None:
        """It moves until it has returned the ball or missed it, and learns from every move."""
        state = self._fire()
        paddle, ball = state.paddles[0], state.ball
        reward = 0.0
        situation = situation_of(ball.x - FACES[0], ball.y - paddle.y, ball.vy)
        while not reward:
            row = self.table[situation]
            self.visits[situation] += 1
            move = pick(list(row))
            reward = _play_move(state, move)
            situation = situation_of(ball.x - FACES[0], ball.y - paddle.y, ball.vy)
            best_next = 0.0 if reward else max(self.table[situation])  # nothing follows the end of a rally
            row[move] = float(update(row[move], reward, best_next))
        self.returned.append(reward > 0)

    def _fire(self) -> State:
        between = self._dice.between
        ball = Ball(FACES[0] + between(500, 700), between(20, HEIGHT - 20), -between(8, 14), between(-6, 6))
        mine = Paddle(y=between(50, HEIGHT - 50), limits=SEAT)
        return State(seed=0, options=OPTIONS, paddles=(mine, Paddle()), ball=ball, receiver=0, serve_in=0)


def _play_move(state: State, move: int) -> float:
    """The reward: 1 if the ball is returned, -1 if it is missed, and 0 if it is still on its way."""
    paddle = state.paddles[0]
    rules.obey(state, 0, aim_for(move, paddle.y))
    for _ in range(TICKS_TO_A_MOVE):
        rules.step(state)
        if paddle.returns:
            return 1.0
        if state.ball.x < FACES[0]:
            return -1.0
    return 0.0
