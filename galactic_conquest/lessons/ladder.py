"""Lesson 12: a new rung, a personality, and honesty about the fog."""

from common.course.work import Work
from galactic_conquest.commands import Attack, EndTurn, Move, Reinforce
from galactic_conquest.lessons.board import BLUE, OPEN_CONQUEST, Board

FOG = OPEN_CONQUEST | {"fog": True, "sight": 2, "reinforce_cost": 5, "expand_cost": 3}
RAID = """
      .   {near}  {far}  .   .   .
    B2  b5  o1* .   .   .   O3
      .   .   .   .   .   .
"""
NEAR, FAR = RAID.format(near="o9", far=". "), RAID.format(near=". ", far="o9")
COIN_TOSS = """
      .   .   .   .   .
    B0  b0  b3  o3  .   O3
      .   .   .   .   .
"""


def defends_first(work: Work) -> None:
    """Before all else, it reinforces the HQ if a stronger enemy is within 2 hexes of it."""
    Board(work, NEAR, 5, FOG).expect_order(Reinforce, "B1", "its HQ, 2 hexes from a fleet of 9")


def climbs_down(work: Work) -> None:
    """If the strong enemy is farther off, or it cannot pay, the next rung has its say."""
    Board(work, FAR, 5, FOG).expect_order(Attack, "B3", "as the fleet of 9 is 3 hexes from its HQ")
    Board(work, NEAR, 0, FOG).expect_order(Attack, "B3", "as it has no energy to reinforce with")


def has_a_temper(work: Work) -> None:
    """Aggressive attacks at even odds and defensive does not. Adaptive does, once it has been attacked."""
    for personality, attacked, bold in (
        ("aggressive", False, True),
        ("defensive", True, False),
        ("adaptive", False, False),
        ("adaptive", True, True),
    ):
        board = Board(work, COIN_TOSS, 0, FOG, {"personality": personality})
        board.state.tallies[BLUE].times_attacked = int(attacked)
        reason = f"at even odds, when it is {personality} and has {'' if attacked else 'not '}been attacked"
        board.expect_order(Attack if bold else EndTurn, "B4" if bold else "", reason)


def knows_what_it_cannot_see(work: Work) -> None:
    """It marches on the enemies that it can see, and does not take the fog for an enemy."""
    picture = """
          .   .   .   .   .   .   .   .   .   .   .
        .   .   .   .   B0  b6  b0  b0  b0  .   o1  O3
          .   .   .   .   .   .   .   .   .   .   .
    """
    Board(work, picture, 0, FOG).expect_order(Move, "B9", "toward the enemy that it sees on B11")


CHECKS = (defends_first, climbs_down, has_a_temper, knows_what_it_cannot_see)
