"""The brain in lesson 16's scene. It starts each match knowing nothing, and practises as it plays."""

from common.ai.q_learning import explore_or_exploit, nudged
from common.sim.dice import Dice
from common.sim.why import Why
from pong.lessons.practice import Practice
from pong.lessons.table_player import Explore, Rate, play_from_table, practise
from pong.state import Aim
from pong.view import View

practice = Practice()
dice = Dice.stream(0, "exploring")


def decide(view: View, why: Why, rate: Rate = 0.1, explore: Explore = 0.1) -> Aim:
    """Learns Pong from rewards alone."""

    def pick(values: list[float]) -> int:
        return explore_or_exploit(values, explore, dice)

    def update(old: float, reward: float, best_next: float) -> float:
        return nudged(old, reward, best_next, rate)

    practise(practice, pick, update)
    return play_from_table(practice, view, why)
