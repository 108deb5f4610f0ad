"""Each behaviour, on a map small enough to see it."""

from math import fsum

import pytest

from common.sim.config.param_book import shipped_book
from common.sim.why import Why
from galactic_conquest import GAME
from galactic_conquest.ai.skirmisher import enemy_influence
from galactic_conquest.commands import Attack, EndTurn, Expand, Move, Reinforce
from galactic_conquest.options import PLAIN_BATTLES
from galactic_conquest.view import View
from tests.galactic_conquest.boards import CLASSIC, board, choice, pinned
from tests.support import new_match

every_mind = pytest.mark.parametrize("brain", GAME.brains)
new_minds = pytest.mark.parametrize("brain", ["skirmisher", "tactician", "strategist"])
planners = pytest.mark.parametrize("brain", ["tactician", "strategist"])


def layers(why):
    return {mark.layer for mark in why.marks}


@every_mind
def test_takes_a_free_hq(brain):
    order = choice(brain, board("HA3 .A0 .A12 HB0", ". . sB0 .B0", energy=20))
    assert order == Attack(2, 3)


@pytest.mark.parametrize("brain", ["greedy", "tactician", "strategist"])
def test_defends_its_own_hq(brain):
    position = board("s HA1 .B10 .B0 HB3", "pA0 # # # #", energy=20, orders=1)
    assert choice(brain, position) == Reinforce(1, 4)


@planners
def test_brings_a_fleet_home_to_defend_its_hq(brain):
    assert choice(brain, board(".A6 .A0 HA1 .B11 .B0 HB3", orders=1)) == Move(0, 2)


def test_the_tactician_uses_the_smallest_fleet_that_suffices():
    rows = "HA3 .A9 sB2 # HB30", ".A0 .A3 .A1 # #"
    assert choice("tactician", board(*rows)) == Attack(6, 2)
    assert choice("tactician", board("HA3 .A9 sB2 # HB30")) == Attack(1, 2, half=True)


def test_the_tactician_bridges_an_empty_hex_for_its_fleet_before_it_builds():
    position = board("HA3 .A40 . . . HB3", energy=40)
    assert choice("tactician", position, order_cost=20.0, least_spend=5) == Expand(2)


def test_the_strategist_sends_half_when_the_rest_must_stay_on_guard():
    position = board("sB1 HA20 .A0 .B12 .B0 HB30", orders=1, move_range=0)
    assert choice("strategist", position, spearhead=0.0, advance=0.0) == Attack(1, 0, half=True)


@new_minds
def test_skips_a_hopeless_attack(brain):
    assert not isinstance(choice(brain, board("HA3 .A2 sB9 HB3")), Attack)


@every_mind
def test_goes_round_a_black_hole(brain):
    """The hex nearest to the enemy as the crow flies is a dead end."""
    position = board(
        "HA3 .A20 .A0 # . HB3", ".A0 # # # . .", ".A0 .A0 . . . .", energy=20 * (brain == "greedy")
    )
    order = choice(brain, position, **({"expand_base": -5.0} if brain == "greedy" else {}))
    assert order == Move(1, 13)


@planners
def test_retreats_when_in_danger(brain):
    order = choice(brain, board("HA1 .A0 .A0 .A0 .A8 .B12 .B0 HB3", orders=1, retreat=0.0))
    assert isinstance(order, Move)
    assert order.target < order.source == 4


def test_greedy_gives_the_classic_scores():
    why = Why(0)
    choice("greedy", board("HA3 .A2 pB1 HB3", "a # # #", rules=CLASSIC, energy=9), why, attack_base=1.0)
    scores = {option.label: option.score for option in why.options}
    assert scores == {"Attack A3 from A2 (83%)": 3 - 1 + 1, "Expand to B1": 2 + 0.5, "Reinforce A2": 2}


def test_greedy_seeks_the_weak_and_the_classic_score_the_strong():
    position = board(".B1 HA5 .B4 HB3", rules=CLASSIC)
    assert choice("greedy", position) == Attack(1, 0)
    assert choice("greedy", position, strength_weight=1.0, attack_base=0.0) == Attack(1, 2)


@pytest.mark.parametrize(
    ("row", "score"),
    [("HA5 .A3 .A3 sB1 HB3", 3), ("HA5 .A3 .A3 .A3 sB1 HB3", 6), ("HA5 .A3 .A3 .A3 .B3 HB3", -2)],
)
def test_greedy_doubles_positive_attacks_above_60_percent_of_the_map(row, score):
    why = Why(0)
    choice("greedy", board(row, rules=CLASSIC), why, attack_base=0.0)
    assert why.options[0].score == score


@pytest.mark.parametrize(("strength", "order"), [(3, Reinforce(1)), (4, Expand(0))])
def test_greedy_guards_an_hq_under_4(strength, order):
    assert choice("greedy", board(f"s HA{strength} .B2 HB3", rules=CLASSIC, energy=9)) == order


def test_the_classic_numbers_are_shipped():
    book = shipped_book(GAME)

    def row(brain, name):
        return [book[brain][level][name] for level in ("easy", "medium", "hard")]

    assert row("greedy", "noise") == [0.8, 0.3, 0.1]
    assert row("greedy", "combat_bonus") == [0.8, 1.1, 1.4]
    assert row("greedy", "income_bonus") == [1.0, 1.2, 1.5]
    assert row("greedy", "orders") == [3, 3, 4]
    same = {
        "strength_weight": -1,
        "expand_base": 0.5,
        "reinforce_score": 2,
        "reinforce_below": 3,
        "hq_guard": 4,
    }
    for name, value in (same | {"push_above": 0.6, "push": 2}).items():
        assert row("greedy", name) == [value] * 3
    for name, value in {"attack": 0.6, "approach": 0.4, "move": 0.2}.items():
        assert row("skirmisher", name) == [value] * 3
    assert row("strategist", "horizon") == [0, 1, 3]


def test_the_skirmisher_ranks_an_attack_over_an_approach_over_a_move():
    why, plain = Why(0), dict.fromkeys(["hurt", "dangerous", "risk", "riches", "drive", "pull"], 0.0)
    choice("skirmisher", board("HA3 .A0 .A5 .B1 HB3"), why, **plain)
    assert [(option.label, option.score) for option in why.options] == [
        ("Attack A4 from A3 (100%)", 0.6),
        ("Move A1 to A3", 0.4),
        ("Move A1 to A2", 0.2),
    ]
    assert layers(why) == {"Influence"}


def test_influence_is_100_at_each_enemy_and_falls_to_0():
    view = View(0, board("HA1 . . . . .B1 HB1", fog=False), 1, False, ())
    assert enemy_influence(view, reach=4) == [0, 0, 25, 50, 75, 100, 100]


@pytest.mark.parametrize(
    ("row", "energy", "rung"),
    [
        ("s HA1 .B10 HB3", 20, "defend the HQ"),
        ("s HA9 sB1 HB3", 20, "attack"),
        ("s HA3 .A0 . HB3", 20, "expand"),
        ("HA3 .A0 . HB3", 20, "reinforce"),
        ("HA3 .A0 . HB3", 0, "move"),
        ("HA1 .A0 . HB3", 0, "end"),
    ],
)
def test_the_tactician_takes_the_first_rung_that_applies(row, energy, rung):
    why = Why(0)
    order = choice("tactician", board(row, energy=energy), why)
    assert (why.state, order == EndTurn()) == (rung, rung == "end")
    assert (layers(why) >= {"Clusters", "Path"}) == (rung == "move")


def test_the_tactician_makes_no_attack_that_costs_more_than_it_gains():
    assert isinstance(choice("tactician", board("HA30 # .A19 .B8 .B0 HB30")), Attack)
    assert not isinstance(choice("tactician", board("HA30 # .A19 .B8 .B30 HB30")), Attack)


def test_the_tactician_first_attacks_what_threatens_a_rich_sector():
    assert choice("tactician", board("HA30 # .B3 .A6 .B3 sA0 # HB30")).target == 4


def test_adaptive_is_defensive_until_attacked():
    position = board("HA30 # .A3 aB0 # HB30")

    def attacks(personality, attacked=False):
        return isinstance(choice("tactician", position, attacked=attacked, personality=personality), Attack)

    assert [attacks(name) for name in ("aggressive", "defensive", "passive", "adaptive")] == [
        True,
        False,
        False,
        False,
    ]
    assert attacks("adaptive", attacked=True)


def test_the_personalities_differ_in_attacks_and_expansion():
    def tally(personality):
        players = pinned("tactician", personality=personality), pinned("greedy")
        matches = [
            new_match(GAME.name, *players, seed=seed, rules={"rounds": 20, "fair": True}) for seed in range(4)
        ]
        stats = [match.play() and GAME.rules.stats(match.state, 0) for match in matches]
        return [sum(each[name] for each in stats) for name in ("attacks", "expansions")]

    aggressive, defensive, passive = map(tally, ("aggressive", "defensive", "passive"))
    assert aggressive[0] > defensive[0] > passive[0]
    assert passive[1] > aggressive[1]


def test_only_a_search_sees_a_move_and_two_attacks_win():
    position = board("sB0 HA20 .A0 .A0 .B1 HB1", pace="turns", fog=False)
    blind = {"horizon": 0, "advance": 0.0, "width": 50, "siege": 0.0, "halves": False}
    assert choice("strategist", position, depth=1, **blind).target == 0
    assert choice("strategist", position, depth=3, **blind) == Move(1, 3)


def test_threat_keeps_the_strategist_from_a_poisoned_prize():
    position = board("HA90 . . . .A20 aB0 .B30 . . . HB90", orders=1, **PLAIN_BATTLES)
    assert choice("strategist", position, depth=1, threat=0.0, halves=False, advance=0.0) == Attack(4, 5)
    assert choice("strategist", position, depth=1, threat=0.5, halves=False, advance=0.0) == EndTurn()


def test_the_strategist_wins_now_rather_than_after_more_spoils():
    assert choice("strategist", board("HA3 .A20 HB1", "sB0 sB0 #", pace="turns"), depth=4).target == 2


def test_the_strategists_x_ray_adds_up():
    why = Why(0)
    order = choice("strategist", board("HA3 .A6 pB5 .B0 HB3", "pA0 .A1 .B4 . .", energy=12), why)
    assert layers(why) == {"Best line", "Threat", "Opportunity"}
    assert why.options[0].at == board("HA3 .A6 pB5 .B0 HB3", "pA0 .A1 .B4 . .").galaxy.centre(order.target)
    assert [option.score for option in why.options] == sorted(
        (option.score for option in why.options), reverse=True
    )
    assert all(fsum(option.terms.values()) == pytest.approx(option.score) for option in why.options)
    assert int(why.facts["Nodes searched"]) > int(why.facts["Branches pruned"]) > 0
