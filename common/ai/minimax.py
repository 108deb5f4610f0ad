"""Minimax: I take the move that is best for me, supposing that my opponent then takes the worst for me.

alpha-beta           skips moves that cannot change the answer
iterative deepening  searches one move deep, then two, and so on, trying the best so far first
chance               a move with several outcomes is worth their average, weighted by the odds
a node budget        stops the search at the same place on any machine, as a limit in seconds would not
"""

from collections.abc import Generator, Iterable
from copy import copy
from math import inf
from operator import attrgetter
from typing import Generic, Protocol, TypeVar

from msgspec import Struct

S = TypeVar("S")  # a state
M = TypeVar("M")  # a move


class Problem(Protocol[S, M]):
    """What a search needs to know about a game."""

    def moves(self, state: S) -> Iterable[M]:
        """The likeliest first. None at all once the game is over."""

    def outcomes(self, state: S, move: M) -> Iterable[tuple[float, S]]:
        """Each state that the move can lead to, after its probability."""

    def is_my_move(self, state: S) -> bool:
        """Sides change when this says so, not at every level: a side may move several times running."""

    def evaluate(self, state: S) -> float:
        """How good the state looks for me, without looking ahead."""


class Node(Struct, Generic[S, M], gc=False):
    state: S
    estimate: float
    branches: "list[Branch[S, M]] | None" = None
    """Best first, as of the last visit."""


class Branch(Struct, Generic[S, M], gc=False):
    move: M
    outcomes: list[tuple[float, Node[S, M]]] | None = None
    value: float = 0.0
    depth: int = 0
    """How far ahead `value` looks; 0 if the move was never tried."""
    exact: bool = True
    """False if alpha-beta stopped early: the move is then no better than `value` for the side to move."""


class Minimax(Generic[S, M]):
    """One search. It keeps its tree, so that a deeper pass evaluates no state a second time."""

    def __init__(
        self,
        problem: Problem[S, M],
        start: S,
        *,
        budget: float = inf,
        width: int | None = None,
        alpha_beta: bool = True,
        nodes_per_slice: int = 20,
    ) -> None:
        """With a `width`, only that many of a state's best moves are searched further: fast, but a gamble."""
        self.problem, self.budget, self.width, self.alpha_beta = problem, budget, width, alpha_beta
        self.nodes_per_slice = self._pause_at = nodes_per_slice
        self.root: Node[S, M] = Node(start, problem.evaluate(start))
        self.value = self.root.estimate
        self.depth = 0
        """Of the deepest pass that was finished."""
        self.nodes = 0
        self.pruned = 0
        """Moves that alpha-beta skipped, each with all that lies below it."""
        self.ranking: list[Branch[S, M]] = []
        """The first moves, best first."""
        self.line: list[M] = []
        """What both sides are expected to play, if the likelier outcome comes each time."""

    def deepen(self, depth: int) -> Generator[None, None, None]:
        """Searches up to `depth` moves ahead, yielding after each slice. It always finishes one pass."""
        while self.depth < depth:
            try:
                self.value = yield from self._search(self.root, self.depth + 1, -inf, inf)
            except _OverBudgetError:
                return
            self.depth += 1
            self.ranking = [copy(branch) for branch in self.root.branches or ()]
            self.line = _best_line(self.root, self.depth)

    def _search(
        self, node: Node[S, M], depth: int, alpha: float, beta: float
    ) -> Generator[None, None, float]:
        """I can already get `alpha` elsewhere, and my opponent can already hold me to `beta`."""
        if node.branches is None:
            node.branches = [Branch(move) for move in self.problem.moves(node.state)]
        if not node.branches:
            return node.estimate
        mine = self.problem.is_my_move(node.state)
        branches = node.branches[: self.width] if depth > 1 else node.branches
        for tried, branch in enumerate(branches, 1):
            outcomes = branch.outcomes or self._grow(node, branch)
            if self.nodes >= self._pause_at:
                self._pause_at += self.nodes_per_slice
                yield
            # The bounds hold for an average, not for each of its parts, so a gamble is searched in full.
            window = (alpha, beta) if self.alpha_beta and len(outcomes) == 1 else (-inf, inf)
            value = 0.0
            for odds, child in outcomes:
                value += odds * (
                    child.estimate if depth == 1 else (yield from self._search(child, depth - 1, *window))
                )
            branch.value, branch.depth = value, depth
            branch.exact = depth == 1 or window[0] < value < window[1]
            if mine:
                alpha = max(alpha, value)
            else:
                beta = min(beta, value)
            if self.alpha_beta and alpha >= beta:
                self.pruned += len(branches) - tried
                break
        node.branches[:tried] = sorted(branches[:tried], key=attrgetter("value"), reverse=mine)
        return node.branches[0].value

    def _grow(self, node: Node[S, M], branch: Branch[S, M]) -> list[tuple[float, Node[S, M]]]:
        if self.depth and self.nodes >= self.budget:
            raise _OverBudgetError
        outcomes = self.problem.outcomes(node.state, branch.move)
        branch.outcomes = [(odds, Node(state, self.problem.evaluate(state))) for odds, state in outcomes]
        self.nodes += len(branch.outcomes)
        return branch.outcomes


class _OverBudgetError(Exception):
    """Unwinds a pass that cannot be finished. The last finished pass gives the answer."""


def _best_line(node: Node[S, M], depth: int) -> list[M]:
    if not depth or not node.branches or not node.branches[0].outcomes:
        return []
    _, likeliest = max(node.branches[0].outcomes, key=lambda outcome: outcome[0])
    return [node.branches[0].move, *_best_line(likeliest, depth - 1)]
