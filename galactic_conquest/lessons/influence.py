"""Lesson 11: an influence map, and a term for it that fits the scale of the utilities."""

from common.course.work import Work, expect, expect_list, expect_number
from galactic_conquest.ai.terrain import steps_from_nearest
from galactic_conquest.commands import Attack, Move
from galactic_conquest.lessons.board import OPEN_CONQUEST, Board, on_both_sides

OPEN_SPACE = """
      .   .   .   .   .   .   .   .   .   .   .   .   o1
    B3  .   .   .   .   .   .   .   .   .   .   .   .   O3
      .   .   .   .   .   .   .   .   .   .   .   o1  .
"""
BEHIND_A_WALL = """
      b0  b6  b0  #   O9
    B0  b0  #   #   #   .
      b0  #   .   .   .
    b0  b0  .   .   .   .
"""


def _expect_map(work: Work, picture: str) -> None:
    board = Board(work, picture, rules=OPEN_CONQUEST)
    position, galaxy = board.state.position, board.galaxy
    whole = f"a list of {len(galaxy.hexes)} numbers, one for each hex"
    influence = expect_list(work.call("influence_map", position, work.seat), whole)
    expect(len(influence) == len(galaxy.hexes), whole, f"it gave {len(influence)}")
    steps = steps_from_nearest(galaxy, tuple(position.enemies_of(work.seat)))
    board.run(1)
    for here in sorted(galaxy.hexes, key=steps.__getitem__):
        if galaxy.sectors[here] != "black_hole":
            wanted = max(0, 100 - 10 * steps[here])
            expected = (
                f"{wanted} on {galaxy.name(here)}, whose steps from the nearest enemy are {steps[here]}"
            )
            value = expect_number(influence[here], expected)
            board.expect(abs(value - wanted) < 0.01, expected, f"the map has {value:g} there")


def spreads(work: Work) -> None:
    """The map is 100 on each enemy hex, and 10 less for each step from the nearest, but never under 0."""
    _expect_map(work, OPEN_SPACE)


def flows_round_black_holes(work: Work) -> None:
    """It counts the steps that a fleet must take, round black holes."""
    _expect_map(work, BEHIND_A_WALL)


def climbs(work: Work) -> None:
    """With no fight in reach, a fleet moves as far uphill as it can, even away from the enemy."""
    board = Board(work, BEHIND_A_WALL, rules=OPEN_CONQUEST)
    board.expect_order(Move, "D2", "the highest hex in reach, on the way round the black holes")
    picture = """
        B0  b5  b0  b0  b0  b0  O9  b0  b5
    """
    board = Board(work, picture, rules=OPEN_CONQUEST)
    board.expect_order(Move, "A6", "since A2's fleet gains 40 there, and A9's can gain only 10")
    board = Board(work, "  ".join(reversed(picture.split())), rules=OPEN_CONQUEST)
    board.expect_order(Move, "A4", "since A8's fleet gains 40 there, and A1's can gain only 10")


def keeps_its_priorities(work: Work) -> None:
    """No climb outranks an attack, or a move that allows an attack next."""
    picture = """
          B0  b5  o1  #   #   #   #   #
        #   #   #   #   #   #   #   #   #
          b6  b0  b0  b0  b0  .   .   O9
    """
    Board(work, picture, rules=OPEN_CONQUEST).expect_order(Attack, "A3", "ahead of C1's long climb")
    picture = picture.replace("B0  b5", "B5  b0")
    Board(work, picture, rules=OPEN_CONQUEST).expect_order(
        Move, "A2", "next to an enemy, ahead of C1's long climb"
    )
    picture = """
        B0  b5  b0  b0  b0  b0  O9  #   o1  b5
    """
    board = Board(work, picture, rules=OPEN_CONQUEST)
    board.expect_order(Attack, "A9", "ahead of A2's climb of 40 to the enemy's side")


CHECKS = on_both_sides(spreads, flows_round_black_holes, climbs, keeps_its_priorities)
