"""Lesson 16: the two rules of Q-learning, one at a time and then together in a match."""

from collections import Counter
from itertools import permutations

from common.ai.q_learning import nudged
from common.course.work import Drill, Work, expect, expect_number
from common.sim.config.param_book import shipped_book
from common.sim.player import Player
from pong.lessons.practice import MOVES
from pong.lessons.shots import COURT
from pong.state import State

SEAT = {"reaction": 10, "reaction_jitter": 0, "spring": 0.12, "boost": 4, "sight": 1120}
SETTINGS = {"rate": 0.1, "explore": 0.1}
PICKS, LEEWAY = 1500, 0.05
"""Luck alone moves a share of that many picks by about 0.01."""
PRACTICE_TICKS, BALLS, LEAST_RETURNED = 2400, 30, 21


def learns_from_surprise(work: Work) -> None:
    """`learn` moves a Q-value the share `rate` of the way to the reward plus 0.9 of the next row's best."""
    for case in ((0, 1, 0, 0.5), (0.2, 1, 0, 0.25), (0.5, -1, 0, 0.1), (0, 0, 1, 0.5), (-0.4, 1, -0.6, 0.3)):
        wanted = nudged(*case)
        expected = "learn(old={}, reward={}, best_next={}, rate={}) to be {:.4g}".format(*case, wanted)
        value = expect_number(work.call("learn", *case), expected)
        expect(abs(value - wanted) < 1e-6, expected, f"it gave {value:.4g}")


def _pick(work: Work, values: tuple[float, ...], explore: float) -> int:
    expected = "pick_move to give 0, 1 or 2: the place of a move, and not its value"
    move = expect_number(work.call("pick_move", list(values), explore), expected)
    expect(move in range(len(MOVES)), expected, f"it gave {move:g}")
    return int(move)


def exploits(work: Work) -> None:
    """With `explore` 0, `pick_move` always takes the move with the highest Q-value."""
    for row in ((0.1, 0.5, 0.9), (-0.9, -0.5, -0.1), (-0.8, 0.0, 0.3)):
        for values in list(permutations(row)) * 3:
            move, best = _pick(work, values, explore=0), values.index(max(values))
            expect(move == best, f"move {best} from the row {list(values)}", f"it took move {move}")


def explores(work: Work) -> None:
    """With the chance `explore`, it takes any of the three moves, each as likely as the others."""
    for explore, values in ((0.3, (0.1, 0.9, 0.5)), (0.9, (0.9, 0.1, 0.5))):
        taken = Counter(_pick(work, values, explore) for _ in range(PICKS))
        for move, value in enumerate(values):
            wanted = explore / len(values) + (1 - explore) * (value == max(values))
            share = taken[move] / PICKS
            expected = (
                f"move {move} of the row {list(values)} about {wanted:.0%} of the time at explore {explore}"
            )
            expect(abs(share - wanted) < LEEWAY, expected, f"it took that move {share:.0%} of the time")


def learns_pong(work: Work) -> str:
    """After 40 seconds of a match against Easy, it returns 21 or more of the next 30 balls."""
    rival = Player("follower", params=shipped_book(work.game)["follower"]["easy"])
    gentle = COURT | {"points": 99, "speed_up": 1.01}
    drill: Drill[State] = Drill(work, work.match(work.against(SEAT | SETTINGS, rival), rules=gentle))
    mine, theirs = drill.state.paddles
    drill.run(PRACTICE_TICKS)
    returns_before, balls_before = mine.returns, mine.returns + theirs.score
    drill.run(20_000, until=lambda: mine.returns + theirs.score == balls_before + BALLS)
    returned = mine.returns - returns_before
    expected = f"it to return {LEAST_RETURNED} or more of {BALLS} balls"
    drill.expect(returned >= LEAST_RETURNED, expected, f"it returned {returned}", tick=PRACTICE_TICKS)
    return f"It returned {returned}."


CHECKS = (learns_from_surprise, exploits, explores, learns_pong)
