import pytest
from msgspec import structs

from common.sim.brain import Brain
from common.sim.match import Match
from common.sim.player import Player
from galactic_conquest import GAME, legal, rules
from galactic_conquest.commands import Attack, EndTurn, Expand, Reinforce, Undo
from galactic_conquest.position import Handicap
from galactic_conquest.rules import results
from tests.galactic_conquest.boards import board
from tests.support import advance, new_match, player

ROUND = 600


def people(count=2, seed=1, **rules):
    return new_match(GAME.name, *["human"] * count, seed=seed, rules={"round_seconds": 10} | rules)


def on(*rows, pace="turns", **changes):
    """People on a tiny map, with the first seat to play."""
    position = board(*rows, pace=pace, round_seconds=10, **changes)
    match = people(len(position.empires), pace=pace)
    match.state.position, match.state.first = position, 0
    if pace == "turns":
        match.state.turn = 0
    return match


def kinds(events):
    return [event.kind for event in events]


@pytest.mark.parametrize("orders", [1, 3, 4, 5, 6])
def test_in_real_time_a_round_is_one_payment_and_so_many_orders(orders):
    match = on("HA3 . HB3", pace="realtime", orders=0)
    match.state.position = match.state.position.with_empire(0, handicap=Handicap(orders=orders))
    advance(match, ROUND - 1)
    me = match.state.position.empires[0]
    assert (me.orders, me.energy, match.state.round) == (orders - 1, 0, 1)
    assert kinds(advance(match, 1)) == ["round", "income", "income"]
    advance(match, ROUND)
    me = match.state.position.empires[0]
    assert (me.orders, me.energy, match.state.round) == (orders, 10, 3)


def test_orders_on_one_tick_resolve_by_a_rotating_priority():
    match = on("HA3 . HB3", ". . .", pace="realtime", energy=9)
    for target in (1, 4):
        match.send(0, Expand(target))
        match.send(1, Expand(target))
        assert kinds(match.step()) == ["expand", "refused"]
    assert (match.state.position.owner[1], match.state.position.owner[4]) == (0, 1)


def test_orders_given_while_paused_may_build_on_each_other_up_to_those_in_hand():
    match = on("HA3 . . . . HB3", pace="realtime", energy=50)
    answers = [kinds(match.send(0, Expand(target))) for target in (1, 2, 3, 4)]
    assert answers == [[], [], [], ["refused"]]
    assert kinds(match.step()) == ["expand"] * 3


def test_turns_go_round_and_wait_for_a_person():
    match = on("HA3 . HB3 . HC3")
    assert advance(match, 5000) == []
    assert "Blue's turn" in match.send(1, EndTurn())[0].text
    assert [kinds(match.send(seat, EndTurn())) for seat in range(3)] == [
        ["turn"],
        ["turn"],
        ["round", "turn", "income"],
    ]
    assert [(empire.orders, empire.energy) for empire in match.state.position.empires] == [
        (3, 5),
        (0, 0),
        (0, 0),
    ]


def test_rounds_go_on_when_the_empire_that_opens_them_is_out():
    match = on("HA1 .B30 HB3 . HC3")
    match.send(0, EndTurn())
    match.send(1, Attack(1, 0))
    for seat in (1, 2, 1, 2):
        match.send(seat, EndTurn())
    assert (match.state.round, match.state.turn) == (3, 1)


def test_a_brain_that_never_acts_cannot_hold_up_a_match_in_turns():
    class Idle(Brain):
        def decide(self, view, why):
            return [Undo(), Expand(-1)]

    model = people(pace="turns", rounds=2)
    idle = Player("idle.py", "hard", {"reaction": 60, "reaction_jitter": 0})
    match = Match(GAME, model.setup, [idle, idle], {"idle.py": Idle})
    advance(match, 4 * rules.PATIENCE)
    assert match.outcome.reason == results.DRAWN


def test_undo_goes_back_through_the_turn():
    match = on("HA3 . . HB3", energy=20, fog=False)
    before = match.digest()
    for action in (Expand(1), Reinforce(0, 2), Expand(2)):
        match.send(0, action)
    assert [kinds(match.send(0, Undo())) for _ in range(4)] == [["undo"]] * 3 + [["refused"]]
    assert match.digest() == before


@pytest.mark.parametrize("last", [Attack(1, 0), Expand(3), EndTurn()], ids=str)
def test_dice_lifted_fog_and_the_end_of_a_turn_cannot_be_undone(last):
    match = on(".B1 .A4 HA3 . . . HB3", energy=20)
    match.send(0, Reinforce(2))
    assert match.state.can_undo(0)
    assert kinds(match.send(0, last)) != ["refused"]
    assert not match.state.can_undo(0)
    assert not match.state.can_undo(1)


def test_a_change_of_difficulty_changes_the_handicaps_at_once_and_undo_keeps_it():
    match = on("HA3 . HB3", energy=20)
    match.change(1, player(match, 1, "greedy:easy"))
    assert match.state.position.empires[1].handicap == Handicap(0.8, 1.0, 3)
    match.send(0, Reinforce(0))
    match.change(1, player(match, 1, "greedy:hard"))
    assert kinds(match.send(0, Undo())) == ["undo"]
    assert match.state.position.empires[1].handicap == Handicap(1.4, 1.5, 4)


@pytest.mark.parametrize(
    ("who", "fair", "handicap"),
    [
        ("greedy:medium", False, Handicap(1.1, 1.2, 3)),
        ("greedy:hard", False, Handicap(1.4, 1.5, 4)),
        ("greedy:hard", True, Handicap(1.0, 1.0, 3)),
        *(
            (who, False, Handicap(1.0, 1.0, 3))
            for who in ("skirmisher:hard", "tactician:hard", "hard", "expert")
        ),
    ],
)
def test_only_greedy_has_handicaps_and_fair_turns_them_off(who, fair, handicap):
    empire = new_match(GAME.name, who, "human", rules={"fair": fair}).state.position.empires[0]
    assert (empire.handicap, empire.orders) == (handicap, handicap.orders)


@pytest.mark.parametrize(
    ("row", "winner", "reason"),
    [
        ("HA1 sA0 aB9 .B9 HB9", 0, results.BY_ECONOMY),
        ("HA9 aA9 aB1 .B0 HB1", 1, results.BY_TIE_BREAK),
        ("HA2 . HB2", None, results.DRAWN),
    ],
)
def test_at_the_round_limit_the_larger_economy_wins(row, winner, reason):
    match = on(row, pace="realtime", rounds=2)
    outcome = match.play()
    assert (outcome.winner, outcome.reason, match.tick, len(match.state.territory)) == (
        winner,
        reason,
        2 * ROUND,
        3,
    )


def test_the_last_hq_ends_the_match_before_a_later_order_on_its_tick():
    match = on(".B30 HA1 .A30 HB1", pace="realtime")
    match.send(1, Attack(0, 1))
    match.send(0, Attack(2, 3))
    assert kinds(match.step()) == ["capture", "knockout"]
    assert (match.outcome.winner, match.outcome.reason) == (0, "Only Blue's HQ still stands.")
    assert [results.stats(match.state, seat)["conquest"] for seat in (0, 1)] == [1, 1]


def test_classic_is_a_preset_that_other_options_override():
    options = people(rules="classic", fog=True).setup.options
    assert structs.replace(options, fog=False) == people(rules="classic").setup.options
    assert (options.fog, options.flanking, options.move_range) == (True, True, 0)


def test_the_default_brain_follows_the_rules_and_the_toss_follows_the_seed():
    assert [player(people(rules=rules), 1, "hard").brain for rules in ("classic", "conquest")] == [
        "greedy",
        "strategist",
    ]
    matches = [people(3, seed, pace="turns") for seed in range(20)]
    assert {match.state.turn for match in matches} == {0, 1, 2}
    assert all(legal.actions(match.state.position, match.state.turn) for match in matches)


@pytest.mark.parametrize(
    ("count", "rules", "first_round"),
    [
        (2, "conquest", [1, 3]),
        (3, "conquest", [1, 2, 3]),
        (4, "conquest", [1, 2, 2, 3]),
        (2, "classic", [3, 3]),
    ],
)
def test_in_turns_whoever_moves_earlier_starts_with_fewer_orders(count, rules, first_round):
    match, orders = people(count, pace="turns", rules=rules), []
    for _ in range(2 * count):
        orders.append(match.state.position.empires[match.state.turn].orders)
        match.send(match.state.turn, EndTurn())
    assert orders == first_round + [3] * count


@pytest.mark.parametrize(("orders", "first_turn"), [(1, 1), (2, 1), (4, 2)])
def test_the_opener_has_an_order_whatever_its_handicap(orders, first_turn):
    state = new_match(GAME.name, *[f"greedy,orders={orders}"] * 2, rules={"pace": "turns"}).state
    assert state.position.empires[state.turn].orders == first_turn
