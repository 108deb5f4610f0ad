"""Minimax: I take the move that is best for me, supposing that my opponent then takes the worst for me.

alpha-beta           skips moves that cannot change the answer
iterative deepening  searches one move deep, then two, and so on, trying the best so far first
chance               a move with several outcomes is worth their average, weighted by the odds
a width              follows up only the few moves that look best so far: fast, but a gamble
a node budget        stops the search at the same place on any machine, as a limit in seconds would not
"""

from collections.abc import Generator, Iterable
from copy import copy
from math import inf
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
    """A state in the tree, with how good it looks before any search."""

    state: S
    estimate: float
    branches: "list[Branch[S, M]] | None" = None
    """Best first, as of the last visit."""


class Branch(Struct, Generic[S, M], gc=False):
    """A move in the tree, with the nodes that it can lead to, each after its probability."""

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
        self.problem = problem
        self.budget = budget
        self.width = width
        self.alpha_beta = alpha_beta
        self.nodes_per_slice = nodes_per_slice
        self._pause_at = nodes_per_slice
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
        self.states: list[S] = []
        """The state from which each move of that line is played."""

    def deepen(self, depth: int) -> Generator[None, None, None]:
        """Searches up to `depth` moves ahead. It always finishes one pass.

        It pauses at a `yield` now and then, so that the window can draw a frame. Read `yield from f()`
        as a plain call of `f()` that may pause on the way.
        """
        while self.depth < depth:
            try:
                self.value = yield from self._minimax(self.root, self.depth + 1, alpha=-inf, beta=inf)
            except _OverBudgetError:
                return
            self.depth += 1
            # Copies, since the next pass may run out of budget with only some of them brought up to date.
            self.ranking = [copy(branch) for branch in self.root.branches or ()]
            steps = line_from(self.root, self.ranking[0], self.depth) if self.ranking else []
            self.states = [state for state, _ in steps]
            self.line = [move for _, move in steps]

    def _minimax(
        self, node: Node[S, M], depth: int, alpha: float, beta: float
    ) -> Generator[None, None, float]:
        """What a state is worth to me, looking `depth` moves ahead.

        I can already get `alpha` elsewhere, and my opponent can already hold me to `beta`.
        """
        if depth == 0:
            return node.estimate
        branches = self._branches(node)
        if not branches:  # the game is over
            return node.estimate

        my_move = self.problem.is_my_move(node.state)
        candidates = self._within_width(branches, depth)
        tried = []
        for branch in candidates:
            value = yield from self._average_over_chance(node, branch, depth, alpha, beta)
            tried.append(branch)
            if my_move:
                alpha = max(alpha, value)
            else:
                beta = min(beta, value)
            if self.alpha_beta and alpha >= beta:  # one side would never let the game come here
                self.pruned += len(candidates) - len(tried)
                break

        # The best is the highest for me, and the lowest for my opponent. The next pass tries it first.
        tried.sort(key=lambda branch: branch.value, reverse=my_move)
        branches[: len(tried)] = tried
        return tried[0].value

    def _within_width(self, branches: list[Branch[S, M]], depth: int) -> list[Branch[S, M]]:
        """Width: every move gets a first look, but only the best few get a deeper one."""
        if depth == 1 or self.width is None:
            return branches
        return branches[: self.width]

    def _average_over_chance(
        self, node: Node[S, M], branch: Branch[S, M], depth: int, alpha: float, beta: float
    ) -> Generator[None, None, float]:
        """Chance: a move is worth the average of its outcomes, weighted by their odds."""
        outcomes = self._outcomes(node, branch)
        if self.nodes >= self._pause_at:
            self._pause_at += self.nodes_per_slice
            yield

        # The bounds hold for an average, not for each of its parts, so a gamble is searched in full.
        is_gamble = len(outcomes) > 1
        if is_gamble or not self.alpha_beta:
            alpha, beta = -inf, inf
        average = 0.0
        for odds, child in outcomes:
            value = yield from self._minimax(child, depth - 1, alpha, beta)
            average += odds * value

        branch.value = average
        branch.depth = depth
        branch.exact = depth == 1 or alpha < average < beta
        return average

    def _check_budget(self) -> None:
        """Budget: gives up this pass once the nodes are spent. Never the first, or there is no answer."""
        if self.depth > 0 and self.nodes >= self.budget:
            raise _OverBudgetError

    def _branches(self, node: Node[S, M]) -> list[Branch[S, M]]:
        """A state's moves, listed on the first visit and then kept."""
        if node.branches is None:
            node.branches = [Branch(move) for move in self.problem.moves(node.state)]
        return node.branches

    def _outcomes(self, node: Node[S, M], branch: Branch[S, M]) -> list[tuple[float, Node[S, M]]]:
        """A move's outcomes, judged on the first visit and then kept. Only new nodes cost budget."""
        if branch.outcomes is None:
            self._check_budget()
            branch.outcomes = []
            for odds, state in self.problem.outcomes(node.state, branch.move):
                child: Node[S, M] = Node(state, estimate=self.problem.evaluate(state))
                branch.outcomes.append((odds, child))
                self.nodes += 1
        return branch.outcomes


class _OverBudgetError(Exception):
    """Unwinds a pass that cannot be finished. The last finished pass gives the answer."""


def line_from(node: Node[S, M], first: Branch[S, M], depth: int) -> list[tuple[S, M]]:
    """Follows one move down the tree: its likeliest outcome, the best move from there, and so on."""
    if depth == 0 or not first.outcomes:
        return []
    step = node.state, first.move
    _, likeliest = max(first.outcomes, key=lambda outcome: outcome[0])
    if not likeliest.branches:
        return [step]
    return [step, *line_from(likeliest, likeliest.branches[0], depth - 1)]
