"""Lesson 9: three pieces of skill, in place of a handicap."""

from common.course.work import Work
from galactic_conquest.commands import Attack, Expand, Reinforce
from galactic_conquest.lessons.board import Board

SIEGE = """
      o1* .*  .   .   .
    B{hq}  b5  .   .   .   O3
      b1  .   .   .   .
"""
ROOM_TO_GROW = """
      b3  b3  b3  b3  .*
    B4  b3  b3  b5  o2  O9
      b3  {near}  {near}  {near}  .
"""


def expands_to_riches(work: Work) -> None:
    """It expands into the richest sector in reach."""
    for upper, lower, star in (("*", " ", "A3"), (" ", "*", "C3")):
        picture = f"""
              .   .   .{upper}  .   .
            B3  b3  b3  .   .   O3
              .   .   .{lower}  .   .
        """
        Board(work, picture, energy=3).expect_order(Expand, star, "the star")


def guards_its_hq(work: Work) -> None:
    """With an enemy next to its HQ and under 4 strength there, it reinforces the HQ before all else."""
    board = Board(work, SIEGE.format(hq=3), energy=5)
    board.expect_order(Reinforce, "B1", "its HQ, which has 3 strength and an enemy next to it")


def guards_only_in_need(work: Work) -> None:
    """It gets on with the game if the HQ has 4, if no enemy is next to it, or if it cannot pay."""
    Board(work, SIEGE.format(hq=4), energy=5).expect_order(Attack, "A1", "as its HQ has 4")
    Board(work, SIEGE.format(hq=3), energy=2).expect_order(Attack, "A1", "as it cannot pay")
    picture = """
          .   o1* .   .   .
        B3  b5  .   .   .   O3
          .   .   .   .   .
    """
    Board(work, picture, energy=5).expect_order(Attack, "A2", "as no enemy is next to its HQ")


def presses_an_advantage(work: Work) -> None:
    """Once it holds over 60% of the map, and not before, it doubles the score of each attack."""
    ahead = ROOM_TO_GROW.format(near="b3")
    level = ROOM_TO_GROW.format(near=". ")
    Board(work, ahead, energy=3).expect_order(Attack, "B5", "as it holds 12 hexes of 16")
    Board(work, level, energy=3).expect_order(Expand, "A5", "the star, as it holds only 9 hexes of 16")


CHECKS = (expands_to_riches, guards_its_hq, guards_only_in_need, presses_an_advantage)
