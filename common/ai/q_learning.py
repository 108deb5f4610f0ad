"""Q-learning: no one says which move is right. A table keeps a guess of how well each move turns out.

The table has a row for each situation, and in that row a number for each move: its Q-value.
After every move, that one number is nudged toward what came of it.
"""

from collections.abc import Sequence

from common.sim.dice import Dice

DISCOUNT = 0.9
"""A reward that comes one move later is worth this share of a reward now."""


def best_move(values: Sequence[float]) -> int:
    """The place of the highest value. The first wins a tie."""
    return max(range(len(values)), key=lambda move: values[move])


def explore_or_exploit(values: Sequence[float], explore: float, dice: Dice) -> int:
    """Mostly the move that looks best. But a move that is never tried can never be found to be good."""
    if dice.random() < explore:
        return dice.below(len(values))
    return best_move(values)


def nudged(old: float, reward: float, best_next: float, rate: float) -> float:
    """The new Q-value of a move that earned `reward`, and led to a row whose best is `best_next`."""
    outcome = reward + DISCOUNT * best_next
    surprise = outcome - old
    return old + rate * surprise
