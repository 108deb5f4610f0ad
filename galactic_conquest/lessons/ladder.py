"""Lesson 12: a new rung, a personality, and honesty about the fog."""

from common.course.work import Work
from galactic_conquest.commands import Attack, EndTurn, Move, Reinforce
from galactic_conquest.lessons.board import OPEN_CONQUEST, Board, on_both_sides

FOG = OPEN_CONQUEST | {"fog": True, "sight": 2, "reinforce_cost": 5, "expand_cost": 3}
RAID = """
      .   {near}  {far}  .   .   .
    B2  b5  o1* .   .   .   O3
      .   .   .   .   .   .
"""
NEAR, FAR = RAID.format(near="o9", far=". "), RAID.format(near=". ", far="o9")
FACE_TO_FACE = """
      .   .   .   .   .
    B0  b0  b{attacker}  o3  .   O3
      .   .   .   .   .
"""


def defends_first(work: Work) -> None:
    """Before all else, it reinforces the HQ if a stronger enemy is within 2 hexes of it."""
    Board(work, NEAR, 5, FOG).expect_order(Reinforce, "B1", "its HQ, 2 hexes from a fleet of 9")
    Board(work, RAID.format(near="o3", far="o1"), 5, FOG).expect_order(
        Reinforce, "B1", "its HQ, which has 2 and is 2 hexes from a fleet of 3"
    )
    next_door = NEAR.replace(".   o9", "o9  . ")
    Board(work, next_door, 5, FOG).expect_order(Reinforce, "B1", "its HQ, next to a fleet of 9")


def climbs_down(work: Work) -> None:
    """If the enemy is farther off or no stronger, or if it cannot pay, the next rung has its say."""
    Board(work, FAR, 5, FOG).expect_order(Attack, "B3", "as the fleet of 9 is 3 hexes from its HQ")
    Board(work, RAID.format(near="o2", far=". ").replace("b5", "b4"), 5, FOG).expect_order(
        Attack, "", "as the fleet of 2 on A2 is no stronger than its HQ"
    )
    Board(work, NEAR, 0, FOG).expect_order(Attack, "B3", "as it has no energy to reinforce with")


def has_a_temper(work: Work) -> None:
    """Aggressive takes even odds, and defensive only a certain win. Adaptive turns bold once attacked."""
    for personality, attacked, least_wins in (
        ("aggressive", False, 3),
        ("aggressive", True, 3),
        ("defensive", True, 6),
        ("defensive", False, 6),
        ("adaptive", False, 6),
        ("adaptive", True, 3),
    ):
        for attacker, wins in ((3, 3), (2, 1), (4, 5), (5, 6)):
            board = Board(work, FACE_TO_FACE.format(attacker=attacker), 0, FOG, {"personality": personality})
            board.state.tallies[work.seat].times_attacked = int(attacked)
            past = "has been attacked" if attacked else "has not been attacked"
            reason = f"at odds of {wins} in 6, when it is {personality} and {past}"
            if wins >= least_wins:
                board.expect_order(Attack, "B4", reason)
            else:
                board.expect_order(EndTurn, "", reason)


def knows_what_it_cannot_see(work: Work) -> None:
    """It marches on the enemies that it can see, and does not take the fog for an enemy."""
    picture = """
          .   .   .   .   .   .   .   .   .   .   .
        .   .   .   .   B0  b6  b0  b0  b0  .   o1  O3
          .   .   .   .   .   .   .   .   .   .   .
    """
    Board(work, picture, 0, FOG).expect_order(Move, "B9", "toward the enemy that it sees on B11")


CHECKS = on_both_sides(defends_first, climbs_down, has_a_temper, knows_what_it_cannot_see)
