"""A parameter moves behaviour the way its help says: the same views and dice, with one value changed."""

from functools import cache

import pytest
from msgspec import convert

from common.sim.why import Why
from galactic_conquest import GAME
from galactic_conquest.ai.evaluation import Judge
from galactic_conquest.ai.evaluation.siege import likelihood
from galactic_conquest.ai.situation import Situation
from galactic_conquest.ai.temperament import TacticianParams
from galactic_conquest.ai.weights import StrategistParams
from galactic_conquest.bench import mid_game_views
from galactic_conquest.commands import Attack, EndTurn, Expand, Fortify, Move, Reinforce
from galactic_conquest.view import View
from tests.galactic_conquest.boards import CLASSIC, PINNED, TIMING, board, choice, decide

MOODS = ("aggressive", "defensive", "passive")


@cache
def views():
    return mid_game_views()[::2]


def times_chosen(kind, mind, **changes):
    return sum(isinstance(decide(mind, view, **changes), kind) for view in views())


ORDERS = [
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
    ("tactician", "hoard", Reinforce, 999, 1),
    ("tactician", "least_spend", Reinforce, 99, 1),
    ("tactician", "territory", Expand, 0, 10),
    ("strategist", "savings", Reinforce, 2, 0),
    ("strategist", "spearhead", Reinforce, 0, 5),
    ("greedy", "starbase_weight", Fortify, 0, 5),
    ("skirmisher", "starbase", Fortify, 0, 0.5),
    ("tactician", "starbase", Fortify, 0, 5),
    ("strategist", "starbase", Fortify, 0, 5),
]


@pytest.mark.parametrize(("mind", "name", "kind", "for_fewer", "for_more"), ORDERS)
def test_a_value_changes_how_often_an_order_is_given(mind, name, kind, for_fewer, for_more):
    assert times_chosen(kind, mind, **{name: for_fewer}) < times_chosen(kind, mind, **{name: for_more})


@pytest.mark.parametrize("least_odds", [0.0, 0.5, 1.0])
def test_a_tactician_with_no_enemy_near_flees_at_no_odds(least_odds):
    position = board("HA0 .A0 .A20 .A0 .A0 .A0 .A0 .A0 .A0 HB3")
    order = choice("tactician", position, least_odds=least_odds)
    assert isinstance(order, Move)
    assert order.target > order.source


def test_a_tactician_stops_short_of_a_hex_that_it_would_flee_from():
    position = board("HA0 .A6 .A0 .A0 .A0 .A0 .B20 .B0 .B0 HB3", energy=0, fog=False)
    assert choice("tactician", position) == Move(1, 4)


def test_a_tactician_moves_no_fleet_under_least_fleet():
    position = board("HA0 .A0 .A20 .A0 .A0 .A0 .A0 .A0 .A0 HB3")
    assert isinstance(choice("tactician", position, least_fleet=20), Move)
    assert not isinstance(choice("tactician", position, least_fleet=21), Move)


def test_greedy_reinforces_only_under_reinforce_below():
    position = board("HA5 # HB3", energy=30, move_range=0)
    assert isinstance(choice("greedy", position, reinforce_below=6), Reinforce)
    assert not isinstance(choice("greedy", position, reinforce_below=5), Reinforce)


# For the rest: raising the value makes the X-ray's term of that name weigh more, on a map where it counts.
FRONT = "HA3 pA6 aA2 .A9 .B1 sB2 .B0 .B0 HB3", "pA0 .A1 nA0 .A4 .B3 aB5 . . .", ". s . .A0 pB6 . . . ."
TERMS = [
    ("greedy", "push", "push", {"push_above": 0.0}),
    ("skirmisher", "approach", "allows an attack", {}),
    ("skirmisher", "hurt", "hurt target", {}),
    ("skirmisher", "riches", "riches", {}),
    ("skirmisher", "drive", "drive", {}),
    ("skirmisher", "pull", "influence", {}),
    ("skirmisher", "reach", "influence", {}),
    ("skirmisher", "shelter", "shelter", {"approach": 2.0, "move": 2.0}),
    ("tactician", "income", "sector", {}),
]
JUDGED = [
    ("territory", "territory and income"),
    ("income", "territory and income"),
    ("shipyard", "territory and income"),
    ("fleets", "fleets"),
    ("patience", "energy and orders"),
    ("advance", "spearhead"),
    ("threat", "threat"),
    ("horizon", "threat"),
    ("fade", "threat"),
    ("watched_fleets", "threat"),
    ("opportunity", "opportunity"),
    ("siege", "siege"),
    ("hq", "siege"),
    ("strangle", "siege"),
    ("guard", "guard"),
    ("supply", "supply"),
]
SEARCHED = [
    ("depth", 1, 3),
    ("nodes", 1, 300),
    ("width", 1, 8),
    ("shortlist", 1, 8),
    ("least_odds", 1.0, 0.0),
]
SEARCHED += [("halves", False, True), ("alpha_beta", True, False)]


def pinned_value(mind, name):
    return PINNED[mind][name]


@pytest.mark.parametrize(("mind", "name", "term", "others"), TERMS)
def test_a_weight_scales_its_term(mind, name, term, others):
    assert_scales(board(*FRONT, energy=8, fog=False), mind, name, term, **others)


NECK = "HA1 .A0 .A0 .A0 # # #", "# # # .A4 .B0 .B0 HB30", "# # .B0 .B0 # # #", "# sB9 # # # # #"


@pytest.mark.parametrize(
    ("rows", "mind", "name", "term"),
    [
        (NECK, "greedy", "supply_weight", "supply"),
        (NECK, "skirmisher", "supply", "supply"),
        (NECK, "tactician", "supply", "supply"),
        (["HA0 .A3 sB3 .B0 HB30"], "skirmisher", "risk", "risk"),
        (["HA30 # .B3 .A6 .B3 sA0 # HB30"], "tactician", "protection", "threat removed"),
    ],
)
def test_a_weight_scales_its_term_in_a_fight(rows, mind, name, term):
    assert_scales(board(*rows), mind, name, term)


def assert_scales(position, mind, name, term, **others):
    def weight(value):
        why = Why(0)
        choice(mind, position, why, **others, **{name: value})
        return max(abs(option.terms.get(term, 0)) for option in why.options)

    assert weight(2 * pinned_value(mind, name)) > weight(pinned_value(mind, name))


def judge(position, round_=1, **changes):
    return Judge(position, 0, convert(TIMING | PINNED["strategist"] | changes, StrategistParams), round_)


@pytest.mark.parametrize(("name", "term"), JUDGED)
def test_a_strategists_weight_scales_its_term(name, term):
    position = board(
        "HA3 sA0 pA6 pA2 .A12 .B9 .B0 HB3", "sA0 pA1 .A0 .A1 .A0 .B4 . .", ". . .B5 . . . . .", fog=False
    )
    low, high = (
        (1, 3)
        if name in ("horizon", "watched_fleets")
        else (pinned_value("strategist", name) * by for by in (1, 2))
    )
    weaker, stronger = (judge(position, **{name: value}).terms(position)[term] for value in (low, high))
    assert abs(stronger) > abs(weaker)


@pytest.mark.parametrize(
    ("name", "rows", "claim"),
    [
        ("promise", ["HA3 . s . . HB3"], 1),
        ("bridge", ["HA3 .A30 . . . HB3"], 2),
        ("loops", ["HA3 .A0 sA9 . HB3", ". .A0 . . ."], 5),
    ],
)
def test_an_empty_hex_gains_from_where_it_leads(name, rows, claim):
    position = board(*rows)
    assert (
        judge(position, **{name: 1.0}).chart.my_worth[claim]
        > judge(position, **{name: 0.0}).chart.my_worth[claim]
    )


@pytest.mark.parametrize(("round_", "added"), [(3, 8.0), (15, 0.0), (40, 0.0)])
def test_the_land_rush_fades_by_round_15(round_, added):
    position = board("HA3 s . HB3")
    with_it, without = (judge(position, round_, land_rush=rush).chart.worth[1] for rush in (10.0, 0.0))
    assert with_it - without == pytest.approx(added * position.galaxy.energy[1])


def test_spite_counts_a_rivals_holdings_for_more():
    position = board("HA3 . HB3", fog=False)
    even, spiteful = (judge(position, spite=spite).terms(position) for spite in (1.0, 2.0))
    assert (even["fleets"], spiteful["fleets"]) == (0, -3)
    assert spiteful["territory and income"] < even["territory and income"] == 0


def test_only_the_price_of_a_starbase_and_an_expansion_fills_the_purse():
    def worth(energy):
        position = board("HA3 . HB3", energy=energy, starbase_cost=12, expand_cost=3)
        return judge(position, purse=1.0, savings=0.0, patience=0.0).terms(position)["energy and orders"]

    assert [worth(energy) for energy in (4, 15, 60)] == [4, 15, 15]


def test_support_brings_a_second_fleet_up_behind_the_largest():
    position = board("HA0 .A9 .A0 .A0 .A0 .A0 .A0 .A0 .A20 .B60 HB3", energy=0, fog=False)
    fearless = {"threat": 0.0, "guard": 0.0, "depth": 1}
    assert choice("strategist", position, support=0.6, **fearless) == Move(1, 5)
    assert choice("strategist", position, support=0.0, **fearless) != Move(1, 5)


def test_doubt_is_the_margin_that_counts_as_three_parts_won():
    assert [likelihood(doubt, doubt) for doubt in (1.0, 20.0)] == [0.75, 0.75]


def searched(**changes):
    why = Why(0)
    choice(
        "strategist",
        board("HA3 .A6 pB5 .B0 HB3", "pA0 .A1 .B4 . .", energy=12),
        why,
        **{"nodes": 5000} | changes,
    )
    return why


@pytest.mark.parametrize(("name", "for_fewer", "for_more"), SEARCHED)
def test_a_search_setting_changes_how_many_nodes_are_searched(name, for_fewer, for_more):
    fewer, more = (int(searched(**{name: value}).facts["Nodes searched"]) for value in (for_fewer, for_more))
    assert fewer < more


def test_a_reinforcement_leaves_the_reserve():
    rich = board("HA3 .B0 HB30", energy=20, reinforce_cost=4, squadrons=12)
    assert [choice("strategist", rich, reserve=reserve).squadrons for reserve in (0, 5)] == [5, 3]


@pytest.mark.parametrize(
    ("pace", "orders", "row", "kind"),
    [
        ("realtime", 2, "HA0 a . . . HB3", EndTurn),
        ("realtime", 3, "HA0 a . . . HB3", Expand),
        ("realtime", 1, "HA0 .A60 HB3", Attack),
        ("turns", 2, "HA0 a . . . HB3", Expand),
    ],
)
def test_orders_are_saved_until_one_would_go_to_waste_or_something_is_worth_it(pace, orders, row, kind):
    position = board(row, energy=3, orders=orders, pace=pace)
    assert isinstance(choice("strategist", position, ready=40.0), kind)


def test_discount_and_tempo_change_what_looking_ahead_adds():
    def later(orders=3, **changes):
        why = Why(0)
        choice("strategist", board("HA3 s s . . . HB3", energy=9, orders=orders), why, **changes)
        return why.options[0].terms["looking ahead"]

    assert later(discount=0.9) > later(discount=0.3) > 0
    assert later(orders=1, tempo=10.0) < later(orders=1, tempo=0.0)


@pytest.mark.parametrize("mind", GAME.brains)
def test_noise_makes_choices_differ(mind):
    assert any(
        decide(mind, view, noise=2.0 if mind == "skirmisher" else 10.0) != decide(mind, view)
        for view in views()
    )


def situation(row, **changes):
    params = convert(TIMING | PINNED["tactician"] | changes, TacticianParams)
    return Situation(View(0, board(row, fog=False, energy=20), 1, False, ()), params)


@pytest.mark.parametrize("mood", MOODS)
def test_boldness_caution_and_growth_scale_their_terms(mood):
    def terms(value):
        changes = {f"{mood}_boldness": value, f"{mood}_caution": value, f"{mood}_growth": value}
        now = situation("s HA3 .A9 .B1 .B30 HB3", personality=mood, **changes)
        attack = now.weigh_attack(Attack(2, 3))
        return attack["sector"], attack["counter-attack"], now.weigh_expansion(Expand(0))["sector"]

    assert terms(2.0) == pytest.approx([2 * term for term in terms(1.0)]) and all(terms(1.0))


def test_the_tacticians_thresholds_and_worths():
    raid = "s s HA1 .A0 .B20 .B0 HB3"
    assert [situation(raid, alarm=alarm).raiders for alarm in (1, 2)] == [[], [4]]
    assert [situation("HA1 .A30 .B0 HB3", storm_margin=margin).storming for margin in (5, 99)] == [1, None]
    assert situation(raid, hq=200.0).worth(6) == situation(raid, hq=100.0).worth(6) + 100
    assert [
        situation(raid, foresight=share).weigh_expansion(Expand(1))["opens the way"] > 0
        for share in (0.0, 0.5)
    ] == [False, True]
    room = board("HA0 a . . HB3", energy=3)
    assert [isinstance(choice("tactician", room, order_cost=cost), Expand) for cost in (0.0, 20.0)] == [
        True,
        False,
    ]
    rich = board("HA3 .A9 sB0 .B0 HB30", energy=90)
    assert [type(choice("tactician", rich, urgent=urgent)) for urgent in (0.0, 100.0)] == [Attack, Reinforce]
    gamble = board("HA0 .A3 sB3 .B0 HB30")
    assert [isinstance(choice("tactician", gamble, least_odds=odds), Attack) for odds in (0.5, 0.6)] == [
        True,
        False,
    ]


def test_clusters_is_how_many_groups_the_tactician_makes():
    def groups(count):
        why = Why(0)
        choice("tactician", board("HA0 .A9 .A0 .A0 sB0 sB0 sB0 HB60", fog=False), why, clusters=count)
        return sum(mark.layer == "Clusters" for mark in why.marks)

    assert [groups(1), groups(3)] == [1, 3]


def test_greedys_thresholds_and_the_skirmishers_hq():
    siege = board("s HA5 .B2 HB3", rules=CLASSIC, energy=9)
    assert [choice("greedy", siege, hq_guard=guard) == Reinforce(1) for guard in (5, 6)] == [False, True]
    ahead = board("HA5 .A3 .A3 sB1 HB3", rules=CLASSIC)
    for share, pushes in ((0.5, True), (0.7, False)):
        choice("greedy", ahead, why := Why(0), push_above=share)
        assert ("push" in why.options[0].terms) == pushes
    prizes = board("HA0 .A0 .A20 HB1", "# # sB0 #")
    assert [
        choice("skirmisher", prizes, hq=hq, riches=0.0, drive=0.0, dangerous=0.0, supply=0.0).target
        for hq in (0.0, 5.0)
    ] == [6, 3]
