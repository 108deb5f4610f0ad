"""Lesson 9: three pieces of skill, in place of a handicap."""

from common.course.work import Work
from galactic_conquest.commands import Attack, Expand, Reinforce
from galactic_conquest.lessons.board import Board, on_both_sides

SIEGE = """
      o1* .   .   .   .
    B{hq}  b5  .   .   .   O3
      b1  .   .   .   .
"""
SIDE_BY_SIDE = """
      .   .   .   .   .
    B4  b{weakest}  b9  o{defender}  .   O3
      .   .   .   .   .
"""
ROOM_TO_GROW = """
      b3  b3  b3  b3  .{star}
    B4  b3  b3  b9  o{defender}  O9
      b3  {near}  .   .
"""


def expands_to_riches(work: Work) -> None:
    """It scores an expansion as the sector's energy + 0.5, and so takes the richest."""
    for upper, lower, star in (("*", " ", "A3"), (" ", "*", "C3")):
        picture = f"""
              .   .   .{upper}  .   .
            B3  b3  b3  .   .   O3
              .   .   .{lower}  .   .
        """
        Board(work, picture, energy=3).expect_order(Expand, star, "the star")
    for weakest, defender, energy, kind, reason in (
        (3, 4, 3, Expand, "which scores 1.5 against the attack's 1"),
        (3, 3, 3, Attack, "which scores 2 against an expansion's 1.5"),
        (2, 4, 5, Reinforce, "which scores 2 against an expansion's 1.5"),
    ):
        picture = SIDE_BY_SIDE.format(weakest=weakest, defender=defender)
        Board(work, picture, energy).expect_order(kind, "", reason)
    _expect_score(Board(work, SIDE_BY_SIDE.format(weakest=3, defender=4), energy=3), "Expand", 1.5)


def guards_its_hq(work: Work) -> None:
    """With an enemy next to its HQ and under 4 strength there, it reinforces the HQ before all else."""
    for hq, energy in ((3, 5), (1, 9)):
        board = Board(work, SIEGE.format(hq=hq), energy)
        board.expect_order(Reinforce, "B1", f"its HQ, which has {hq} strength and an enemy next to it")


def guards_only_in_need(work: Work) -> None:
    """It gets on with the game if the HQ has 4, if no enemy is next to it, or if it cannot pay."""
    Board(work, SIEGE.format(hq=4), energy=5).expect_order(Attack, "A1", "as its HQ has 4")
    Board(work, SIEGE.format(hq=3), energy=4).expect_order(Attack, "A1", "as with 4 energy it cannot pay")
    picture = """
          .   o1* .   .   .
        B3  b5  .   .   .   O3
          .   .   .   .   .
    """
    Board(work, picture, energy=5).expect_order(Attack, "A2", "as no enemy is next to its HQ")


def presses_an_advantage(work: Work) -> None:
    """Once it holds over 60% of the map, and not before, it doubles each attack score that is positive."""
    for near, star, defender, kind, reason in (
        ("b3", "*", 2, Attack, "as it holds 10 hexes of 15, and twice 3 beats the star's 4.5"),
        (". ", "*", 2, Expand, "as it holds 9 hexes of 15, which is not over 60%"),
        ("b3", "*", 3, Expand, "as twice the attack's 2 is less than the star's 4.5"),
        ("b3", " ", 4, Attack, "as it holds 10 hexes of 15, and twice 1 beats an expansion's 1.5"),
    ):
        picture = ROOM_TO_GROW.format(near=near, star=star, defender=defender)
        Board(work, picture, energy=3).expect_order(kind, "", reason)

    for defender, score in ((2, 6), (6, -1)):
        picture = ROOM_TO_GROW.format(near="b3", star=" ", defender=defender)
        _expect_score(Board(work, picture, energy=3), "Attack", score)


def _expect_score(board: Board, kind: str, wanted: float) -> None:
    """A score that is a little off may change no choice on these boards, but the X-ray shows it."""
    board.decision()
    for option in board.seat.why.options if board.seat.why else []:
        if option.label.startswith(kind):
            right = abs(option.score - wanted) < 0.01
            board.expect(right, f"'{option.label}' to score {wanted}", f"it scored {option.score:g}")


CHECKS = on_both_sides(expands_to_riches, guards_its_hq, guards_only_in_need, presses_an_advantage)
