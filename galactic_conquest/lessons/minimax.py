"""Lesson 13: minimax and alpha-beta, on trees small enough to do by hand and then in the game."""

from math import inf
from typing import TypeAlias

from msgspec import Struct, field

from common.course.work import Work, expect, expect_number
from common.sim.dice import Dice
from galactic_conquest.commands import Attack
from galactic_conquest.lessons.board import OPEN_CONQUEST, Board, on_both_sides

Tree: TypeAlias = "int | list[Tree]"
Node: TypeAlias = tuple[Tree, int]
"""What is left of the tree, and how many moves have been made."""

BIG, BRANCHES = 6, 4
MOST_FORKS = 100
"""Of a big tree's 1,024 last forks, alpha-beta needs 79 at best. With one bound alone it needs over 100."""


class TreeGame(Struct):
    """A game that is a nested list. `sides` has "me" or "rival" for each level."""

    sides: tuple[str, ...]
    opened: set[int] = field(default_factory=set)
    """The last forks, just above the tips, whose moves the search has tried."""

    def moves(self, state: Node) -> list[int]:
        return [] if isinstance(state[0], int) else list(range(len(state[0])))

    def after(self, state: Node, move: int) -> Node:
        assert isinstance(state[0], list)
        if state[1] == len(self.sides) - 1:
            self.opened.add(id(state[0]))
        return state[0][move], state[1] + 1

    def is_my_move(self, state: Node) -> bool:
        return self.sides[state[1] % len(self.sides)] == "me"

    def evaluate(self, state: Node) -> float:
        return state[0] if isinstance(state[0], int) else 0


def _expect_value(work: Work, tree: Tree, sides: str, wanted: int, shown: str = "") -> int:
    """Returns how many last forks the search opened."""
    game = TreeGame(tuple(sides.split(", ")))
    expected = f"the value {wanted} for {shown or tree}, with the moves going {sides}"
    value = expect_number(work.call("value", game, (tree, 0), len(game.sides), -inf, inf), expected)
    expect(value == wanted, expected, f"it gave {value:g}")
    return len(game.opened)


def _grow(
    dice: Dice, sides: list[str], branches: int, tips: range, best_first: bool = False
) -> tuple[Tree, int]:
    """A tree, and its value."""
    if not sides:
        tip = tips[dice.below(len(tips))]
        return tip, tip
    mine = sides[0] == "me"
    children = [_grow(dice, sides[1:], branches, tips, best_first) for _ in range(branches)]
    if best_first:
        children.sort(key=lambda child: child[1], reverse=mine)
    values = [value for _, value in children]
    return [tree for tree, _ in children], max(values) if mine else min(values)


def expects_the_worst(work: Work) -> None:
    """`value` takes the best for me on my moves, and the worst for me on my rival's."""
    _expect_value(work, [[4, 11, 7], [1, 5, 9], [13, 6, 2]], "me, rival", 4)
    _expect_value(work, [[4, -1], [-3, 8]], "rival, me", 4)
    _expect_value(work, [[[5, 6], [7, 4]], [[3, 2], [9, 8]]], "me, rival, me", 6)
    _expect_value(work, [7, [9, 3]], "me, rival", 7, "[7, [9, 3]], where the first move ends the game")
    _expect_value(work, [[5, 6], -2], "me", 0, "[[5, 6], -2] at depth 1, where the fork is evaluated as 0")


def asks_whose_move(work: Work) -> None:
    """It asks whose move it is, since a side may give several orders running."""
    _expect_value(work, [[[1, 8], [5, 6]], [[2, 9], [3, 4]]], "me, me, rival", 5)
    _expect_value(work, [[[1, 8], [5, 6]], [[2, 9], [3, 4]]], "me, rival, rival", 2)
    dice = Dice.stream(0, "small trees")
    for _ in range(60):
        sides = [("me", "rival")[dice.below(2)] for _ in range(4)]
        tree, wanted = _grow(dice, sides, branches=2, tips=range(-9, 10))
        _expect_value(work, tree, ", ".join(sides), wanted)


def prunes(work: Work) -> str:
    """With alpha-beta it gets the same values, and skips nine tenths of a big, well-ordered tree."""
    dice, most = Dice.stream(0, "tree"), 0
    for pair in (["me", "rival"], ["rival", "me"]):
        sides = pair * (BIG // 2)
        going = ", ".join(sides)
        tree, wanted = _grow(dice, sides, BRANCHES, range(1000))
        opened = _expect_value(work, tree, going, wanted, "a big tree")
        expected = "both alpha and beta to prune, skipping over half of the 1,024 last forks"
        expect(opened < 512, expected, f"it opened {opened:,}")
        # A search may try the moves in an order of its own. Where all tips are equal, any order is the best.
        counts = []
        for tips in (range(10**6), range(1)):
            tree, wanted = _grow(dice, sides, BRANCHES, tips, best_first=True)
            counts.append(_expect_value(work, tree, going, wanted, "a big tree"))
        most = max(most, min(counts))
        expected = f"both alpha and beta to prune, leaving at most {MOST_FORKS} of the 1,024 last forks"
        expect(most <= MOST_FORKS, expected, f"it opened {most:,}")
    return f"It opened {most} of the 1,024 last forks."


def refuses_the_bait(work: Work) -> None:
    """In the game, it passes up a star that the enemy would take straight back."""
    picture = """
          .   .   o1* o9  .
        B3  b0  b6  #   .   O3
          .   .   o2  .   .
    """
    board = Board(work, picture, rules=OPEN_CONQUEST, pinned={"depth": 2})
    board.state.position = board.state.position.with_empire(work.seat, orders=1)
    board.expect_order(Attack, "C3", "since the fleet of 9 would destroy whatever takes the star on A3")


CHECKS = (expects_the_worst, asks_whose_move, prunes, *on_both_sides(refuses_the_bait))
