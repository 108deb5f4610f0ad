import pytest
from hypothesis import given
from hypothesis import strategies as st

from common.ai.minimax import Minimax
from common.sim.dice import Dice


class RandomTree:
    """A state is the path to it. Sides change at random, some moves are gambles, and some lines end early."""

    def __init__(self, seed, gambles=0.2):
        self.seed, self.gambles, self.evaluated = seed, gambles, []

    def dice(self, purpose, state):
        return Dice.stream(self.seed, purpose, *state)

    def moves(self, state):
        return range(self.dice("moves", state).choice([0, 2, 3, 4, 4]) if state else 4)

    def outcomes(self, state, move):
        if self.dice("gamble", (*state, move)).chance(self.gambles):
            return [(0.25, (*state, move, "won")), (0.75, (*state, move, "lost"))]
        return [(1.0, (*state, move))]

    def is_my_move(self, state):
        return not state or self.dice("side", state).chance(0.4)

    def evaluate(self, state):
        self.evaluated.append(state)
        return float(self.dice("value", state).below(20))


def worth(tree, state, move, depth):
    return sum(odds * textbook(tree, after, depth - 1) for odds, after in tree.outcomes(state, move))


def textbook(tree, state, depth):
    if not depth or not tree.moves(state):
        return tree.evaluate(state)
    return (max if tree.is_my_move(state) else min)(
        worth(tree, state, move, depth) for move in tree.moves(state)
    )


def searched(tree, depth, **settings):
    search = Minimax(tree, (), **settings)
    search.slices = len(list(search.deepen(depth)))
    return search


@given(st.integers(0, 10**6), st.integers(1, 5))
def test_alpha_beta_returns_plain_minimaxs_value_and_a_move_that_reaches_it(seed, depth):
    tree = RandomTree(seed)
    plain, pruned = searched(tree, depth, alpha_beta=False), searched(tree, depth)
    assert pruned.value == plain.value == textbook(tree, (), depth) == worth(tree, (), pruned.line[0], depth)
    assert (pruned.nodes <= plain.nodes, plain.pruned) == (True, 0)
    for branch in pruned.ranking:
        truth = worth(tree, (), branch.move, depth)
        assert branch.value == truth if branch.exact else branch.value >= truth


def test_alpha_beta_needs_fewer_nodes():
    plain, pruned = (
        [searched(RandomTree(seed), 5, alpha_beta=on) for seed in range(10)] for on in (False, True)
    )
    assert sum(search.nodes for search in pruned) < 0.7 * sum(search.nodes for search in plain)
    assert sum(search.pruned for search in pruned) > 0


@pytest.mark.parametrize("budget", [1, 15, 60, 200])
def test_a_search_cut_short_gives_its_last_finished_pass(budget):
    cut = searched(RandomTree(3), 20, budget=budget)
    whole = searched(RandomTree(3), cut.depth)
    assert 1 <= cut.depth < 20
    assert cut.nodes <= max(budget + 1, whole.nodes)
    assert (cut.value, cut.line) == (whole.value, whole.line)
    assert [(b.move, b.value) for b in cut.ranking] == [(b.move, b.value) for b in whole.ranking]


def test_it_pauses_after_each_slice_and_evaluates_nothing_twice():
    tree = RandomTree(3)
    search = searched(tree, 5, nodes_per_slice=10)
    assert search.slices == search.nodes // 10 > 3
    assert len(set(tree.evaluated)) == len(tree.evaluated) == search.nodes + 1


def test_a_width_follows_up_only_the_best_looking_moves():
    first_look = searched(RandomTree(3), 1).line[0]
    narrow = searched(RandomTree(3), 4, width=1)
    assert [branch.move for branch in narrow.ranking if branch.depth == 4] == [first_look]


def test_the_best_line_leads_to_the_value():
    for seed in range(20):
        tree = RandomTree(seed, gambles=0)
        search = searched(tree, 4)
        assert tree.evaluate(tuple(search.line)) == search.value
