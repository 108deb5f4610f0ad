"""Lesson 16: make a table of Q-values learn.

Watch it:  glassbox play pong lesson16.py:hard easy --rule points=21 --xray
Check it:  glassbox check 16 lesson16.py
"""

import random

from common.sim.why import Why
from pong.lessons.practice import Practice
from pong.lessons.table_player import Explore, Rate, play_from_table, practise
from pong.state import Aim
from pong.view import View

DISCOUNT = 0.9  # a reward that comes one move later is worth this share of a reward now

practice = Practice()  # it holds the table, and lasts from one decision to the next


def learn(old: float, reward: float, best_next: float, rate: float) -> float:
    """A move's new Q-value. It was `old`, earned `reward`, and led to a row whose best is `best_next`."""
    # Step 1: this learns nothing. Move the share `rate` of the way from old to the outcome.
    return old


def pick_move(values: list[float], explore: float) -> int:
    """Which move to try: 0, 1 or 2. `values` has the Q-value of each."""
    # Step 2: this always explores. Do that only with the chance `explore`, and otherwise take the best.
    return random.randrange(len(values))


def decide(view: View, why: Why, rate: Rate = 0.1, explore: Explore = 0.1) -> Aim:
    """Practises a few balls, and then plays from its table."""

    def pick(values: list[float]) -> int:
        return pick_move(values, explore)

    def update(old: float, reward: float, best_next: float) -> float:
        return learn(old, reward, best_next, rate)

    practise(practice, pick, update)
    return play_from_table(practice, view, why)


if __name__ == "__main__":  # the Run button of your editor checks it
    from common.cli.editor import check

    check(__file__, lesson=16)
