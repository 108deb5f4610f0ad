"""A parameter moves behaviour the way its help says: the same views and dice, with one value changed."""

from functools import cache

import pytest

from galactic_conquest.bench import mid_game_views
from galactic_conquest.commands import Attack, Expand, Move, Reinforce
from tests.galactic_conquest.boards import board, choice, decide


@cache
def views():
    return mid_game_views()[::2]


def times_chosen(kind, mind, **changes):
    return sum(isinstance(decide(mind, view, **changes), kind) for view in views())


@pytest.mark.parametrize(
    ("mind", "name", "kind", "for_fewer", "for_more"),
    [
        ("greedy", "attack_base", Attack, -10, 20),
        ("greedy", "raid_base", Attack, -10, 99),
        ("greedy", "strength_weight", Attack, -3, 3),
        ("greedy", "expand_base", Expand, -10, 20),
        ("greedy", "reinforce_score", Reinforce, -10, 20),
        ("greedy", "move_weight", Move, 0, 5),
        ("greedy", "refill", Move, 99, 0),
        ("skirmisher", "attack", Attack, 0, 2),
        ("skirmisher", "move", Move, 0, 2),
        ("skirmisher", "expand", Expand, 0, 2),
        ("skirmisher", "reinforce", Reinforce, 0, 0.2),
        ("skirmisher", "dangerous", Attack, 0, 0.5),
        ("tactician", "order_cost", Expand, 20, 0),
        ("tactician", "hoard", Reinforce, 999, 1),
        ("tactician", "least_spend", Reinforce, 99, 1),
        ("tactician", "territory", Expand, 0, 10),
        ("strategist", "savings", Reinforce, 2, 0),
        ("strategist", "spearhead", Reinforce, 0, 5),
    ],
)
def test_a_value_changes_how_often_an_order_is_given(mind, name, kind, for_fewer, for_more):
    assert times_chosen(kind, mind, **{name: for_fewer}) < times_chosen(kind, mind, **{name: for_more})


@pytest.mark.parametrize("least_odds", [0.0, 0.5, 1.0])
def test_a_tactician_with_no_enemy_near_flees_at_no_odds(least_odds):
    position = board("HA0 .A0 .A20 .A0 .A0 .A0 .A0 .A0 .A0 HB3")
    order = choice("tactician", position, least_odds=least_odds)
    assert isinstance(order, Move)
    assert order.target > order.source


def test_a_tactician_moves_no_fleet_under_least_fleet():
    position = board("HA0 .A0 .A20 .A0 .A0 .A0 .A0 .A0 .A0 HB3")
    assert isinstance(choice("tactician", position, least_fleet=20), Move)
    assert not isinstance(choice("tactician", position, least_fleet=21), Move)


def test_greedy_reinforces_only_under_reinforce_below():
    position = board("HA5 # HB3", energy=30, move_range=0)
    assert isinstance(choice("greedy", position, reinforce_below=6), Reinforce)
    assert not isinstance(choice("greedy", position, reinforce_below=5), Reinforce)
