"""Lesson 7: the sign error in the attack score."""

from common.course.work import Work
from galactic_conquest.commands import Attack, Expand
from galactic_conquest.lessons.board import Board, on_both_sides


def picks_the_weak(work: Work) -> None:
    """Of two enemy hexes that pay the same, it attacks the weaker."""
    for upper, lower, weaker in ((1, 3, "A3"), (3, 1, "C3"), (4, 2, "C3")):
        picture = f"""
              .   .   o{upper}  .   .
            B3  b1  b5  #   .   O3
              .   .   o{lower}  .   .
        """
        Board(work, picture).expect_order(Attack, weaker, "the weaker defender")


def picks_the_rich(work: Work) -> None:
    """Of two enemy hexes that are equally strong, it attacks the richer."""
    for upper, lower, richer in (("*", " ", "A3"), (" ", "*", "C3")):
        picture = f"""
              .   .   o2{upper} .   .
            B3  b1  b5  #   .   O3
              .   .   o2{lower} .   .
        """
        Board(work, picture).expect_order(Attack, richer, "the star")


def takes_easy_prey(work: Work) -> None:
    """It attacks a defender of strength 1 or 2 rather than expand into a sector that pays the same."""
    for defender in (1, 2):
        picture = f"""
              .   .   .   .   .
            B3  b3  b5  o{defender}  .   O3
              .   .   .   .   .
        """
        Board(work, picture, energy=3).expect_order(Attack, "B4", f"whose defender has only {defender}")


def leaves_fortresses(work: Work) -> None:
    """It expands rather than attack a defender of strength 4 or more in such a sector."""
    for defender in (4, 9):
        picture = f"""
              .   .   .   .   .
            B3  b3  b3  o{defender}  .   O3
              .   .   .   .   .
        """
        Board(work, picture, energy=3).expect_order(Expand, "", f"since the defender on B4 has {defender}")


CHECKS = on_both_sides(picks_the_weak, picks_the_rich, takes_easy_prey, leaves_fortresses)
