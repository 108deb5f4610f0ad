"""Lesson 8: the odds of an attack, worked out and then measured with the game's own dice."""

from itertools import product
from math import isclose

from common.course.work import Work, expect, expect_number
from common.sim.dice import Dice
from galactic_conquest import combat
from galactic_conquest.commands import Attack, EndTurn
from galactic_conquest.lessons.board import Board, on_both_sides
from galactic_conquest.rules import actions

BATTLES = 1200
TWO_TARGETS = """
      .   .   o3  .   .
    B3  b3  b3  #   .   O3
      .   b1  o3  .   .
"""
RINGED = """
      .   {}   {}   .   .
    B3  {}   o3  {}   .   O3
      .   {}   {}   .   .
"""
ONE_TARGET = """
      .   .   .   .   .
    B3  b1  b3  o{}  .   O3
      .   .   .   .   .
"""


def _chance(work: Work, attacker: int, bonus: float, flank: int, defender: int) -> float:
    answer = work.call("win_chance", attacker, bonus, flank, defender)
    exact = combat.chance(combat.boosted(attacker, bonus) + flank - defender)
    expected = f"win_chance({attacker}, {bonus}, {flank}, {defender}) to be {exact * 6:.0f}/6 = {exact:.3f}"
    chance = expect_number(answer, expected)
    expect(isclose(chance, exact, abs_tol=0.001), expected, f"it gave {chance:.3f}")
    return chance


def knows_the_dice(work: Work) -> str:
    """`win_chance` is exact for plain attacks, and agrees with 1,200 real ones."""
    for attacker, defender in ((3, 3), (3, 4), (4, 3), (3, 5), (5, 3), (1, 9), (9, 1)):
        _chance(work, attacker, 1.0, 0, defender)
    board, dice = Board(work, ONE_TARGET.format(4)), Dice.stream(0, "battles")
    attack = Attack(board.at("B3"), board.at("B4"))
    battles = (actions.act(board.state.position, work.seat, attack, dice) for _ in range(BATTLES))
    wins = sum(
        isinstance(battle, tuple) and battle[0].owner[attack.target] == work.seat for battle in battles
    )
    mine = _chance(work, 3, 1.0, 0, 4)
    return f"For 3 against 4 you say {mine:.1%}. The game's dice won {wins / BATTLES:.1%} of {BATTLES:,}."


def counts_bonus_and_flank(work: Work) -> None:
    """It is exact with a combat bonus and a flank as well."""
    for case in (
        (1, 1.4, 0, 3),
        (4, 1.4, 0, 3),
        (3, 1.0, 1, 3),
        (3, 0.8, 0, 3),
        (2, 1.4, 1, 5),
        (3, 0.8, 1, 4),
    ):
        _chance(work, *case)
    for case in product(range(1, 9), (0.8, 1.0, 1.1, 1.4), (0, 1), range(9)):
        _chance(work, *case)


def uses_the_flank(work: Work) -> None:
    """`flank_on` is 1 where two or more of its own hexes touch the target, and the brain attacks there."""
    for ring in ("b.....", "boooo.", "bb....", "b....b", "..bb.o", "bbb...", "bbbbbb", "......"):
        board = Board(work, RINGED.format(*ring))
        mine, theirs = ring.count("b"), ring.count("o")
        wanted = int(mine >= 2)
        expected = f"flank_on to be {wanted} where {mine} of its hexes and {theirs} enemy hexes touch it"
        flank = expect_number(
            work.call("flank_on", board.state.position, work.seat, board.at("B3")), expected
        )
        expect(flank == wanted, expected, f"it gave {flank:g}")
    Board(work, TWO_TARGETS).expect_order(Attack, "C3", "which B3 and C2 both touch")
    upside_down = "\n".join(reversed(TWO_TARGETS.split("\n")))
    Board(work, upside_down).expect_order(Attack, "A3", "which B3 and A2 both touch")


def holds_back(work: Work) -> None:
    """It attacks at 5 in 6, but not at even odds with no flank."""
    Board(work, ONE_TARGET.format(2)).expect_order(Attack, "B4", "which 3 against 2 wins 5 times in 6")
    Board(work, ONE_TARGET.format(3)).expect_order(
        EndTurn, "", "since 3 against 3 with no flank is a coin toss"
    )


CHECKS = on_both_sides(knows_the_dice, counts_bonus_and_flank, uses_the_flank, holds_back)
