"""Lesson 13: minimax and alpha-beta, on trees small enough to do by hand and then in the game."""

from math import inf
from typing import TypeAlias

from msgspec import Struct

from common.course.work import Work, expect
from common.sim.dice import Dice
from galactic_conquest.commands import Attack
from galactic_conquest.lessons.board import BLUE, OPEN_CONQUEST, Board

Tree: TypeAlias = "int | list[Tree]"
Node: TypeAlias = tuple[Tree, int]
"""What is left of the tree, and how many moves have been made."""


class TreeGame(Struct):
    """A game that is a nested list. `sides` has "me" or "rival" for each level."""

    sides: tuple[str, ...]
    evaluated: int = 0

    def moves(self, state: Node) -> list[int]:
        return [] if isinstance(state[0], int) else list(range(len(state[0])))

    def after(self, state: Node, move: int) -> Node:
        assert isinstance(state[0], list)
        return state[0][move], state[1] + 1

    def is_my_move(self, state: Node) -> bool:
        return self.sides[state[1] % len(self.sides)] == "me"

    def evaluate(self, state: Node) -> float:
        self.evaluated += 1
        return state[0] if isinstance(state[0], int) else 0


def _expect_value(work: Work, tree: Tree, sides: str, wanted: int, shown: str = "") -> int:
    """Returns how many leaves the search looked at."""
    game = TreeGame(tuple(sides.split(", ")))
    value = work.call("value", game, (tree, 0), len(game.sides), -inf, inf)
    expected = f"the value {wanted} for {shown or tree}, with the moves going {sides}"
    expect(isinstance(value, int | float) and value == wanted, expected, f"it gave {value!r:.40}")
    return game.evaluated


def expects_the_worst(work: Work) -> None:
    """`value` takes the best for me on my moves, and the worst for me on my rival's."""
    _expect_value(work, [[4, 11, 7], [1, 5, 9], [13, 6, 2]], "me, rival", 4)
    _expect_value(work, [[4, -1], [-3, 8]], "rival, me", 4)
    _expect_value(work, [[[5, 6], [7, 4]], [[3, 2], [9, 8]]], "me, rival, me", 6)


def asks_whose_move(work: Work) -> None:
    """It asks whose move it is, since a side may give several orders running."""
    _expect_value(work, [[[1, 8], [5, 6]], [[2, 9], [3, 4]]], "me, me, rival", 5)
    _expect_value(work, [[[1, 8], [5, 6]], [[2, 9], [3, 4]]], "me, rival, rival", 2)


def prunes(work: Work) -> str:
    """With alpha-beta it gets the same value from under a quarter of a big tree's 4,096 leaves."""
    dice, sides = Dice.stream(0, "tree"), "me, rival, me, rival, me, rival"

    def grow(depth: int) -> tuple[Tree, int]:
        """A tree, and its value."""
        if depth == 6:
            return (leaf := dice.below(1000)), leaf
        branches, values = zip(*(grow(depth + 1) for _ in range(4)), strict=True)
        return list(branches), min(values) if depth % 2 else max(values)

    tree, wanted = grow(0)
    leaves = _expect_value(work, tree, sides, wanted, "the big tree")
    expect(leaves < 1024, "it to evaluate under 1,024 leaves", f"it evaluated {leaves:,}")
    return f"It evaluated {leaves}."


def refuses_the_bait(work: Work) -> None:
    """In the game, it passes up a star that the enemy would take straight back."""
    picture = """
          .   .   o1* o9  .
        B3  b0  b6  #   .   O3
          .   .   o2  .   .
    """
    board = Board(work, picture, rules=OPEN_CONQUEST, pinned={"depth": 2})
    board.state.position = board.state.position.with_empire(BLUE, orders=1)
    board.expect_order(Attack, "C3", "since the fleet of 9 would destroy whatever takes the star on A3")


CHECKS = (expects_the_worst, asks_whose_move, prunes, refuses_the_bait)
