"""Shelter, starbases, supply and retreat, and that each mind uses them."""

from hashlib import sha256

import pytest

from common.sim.dice import Dice
from galactic_conquest import GAME, legal
from galactic_conquest.ai.logistics import cut_by, rejoined_by
from galactic_conquest.combat import defence, odds
from galactic_conquest.commands import Attack, Expand, Fortify, Move, Reinforce
from galactic_conquest.position import HIDDEN, NOBODY
from galactic_conquest.reports import as_seen_by, describe
from galactic_conquest.routes import reach
from galactic_conquest.rules.actions import act, income, result, withered
from galactic_conquest.view import fogged
from tests.galactic_conquest.boards import CLASSIC, board, choice, pinned
from tests.support import new_match

every_mind = pytest.mark.parametrize("brain", GAME.brains)


@pytest.mark.parametrize(
    ("cell", "total"), [(".B9", 9), ("pB9", 9), ("nB9", 14), ("aB1", 2), ("aB0", 0), ("aB4!", 14)]
)
def test_shelter_and_a_starbase_add_to_the_defence(cell, total):
    assert defence(board(f"HA3 .A20 {cell} HB3"), 2) == total


def test_cover_counts_in_the_odds_and_in_what_the_winner_loses():
    position = board("HA3 .A14 nB9 # HB3", "# # .A0 . .")
    assert odds(position, 0, Attack(1, 2)) == 5 / 6  # level, and a flank
    assert result(position, 0, Attack(1, 2)).strength[2] == 14 - 7


def test_a_starbase_guards_only_its_owners_neighbours_and_two_count_as_one():
    position = board("HA0 .A0 .B0! .B0 .B0! .B0 .B0 HB0")
    assert [defence(position, here) for here in range(1, 7)] == [0, 8, 8, 8, 8, 0]


def test_a_starbase_is_bought_shows_through_the_fog_and_falls_with_its_hex():
    built, (report,) = act(board("HA0 .A0 .B30 .B0 .B0 .B0 HB0 . . HC0", energy=20), 0, Fortify(1), Dice(1))
    assert (built.starbases, built.empires[0].energy, built.empires[0].orders) == ((1,), 8, 2)
    assert describe(built.galaxy, as_seen_by(report, 2)) == "Blue builds a starbase on A2."
    assert list(fogged(built, 2).owner[:3]) == [HIDDEN, 0, HIDDEN]
    assert result(built, 1, Attack(2, 1)).starbases == ()


def test_no_fleet_passes_a_starbase():
    position = board("HA9 .A0 .A20 .A0 .A0", "# .B0! .B0 .B0 HB3")
    assert reach(position, 0) == (1,)
    assert legal.attacks(position, 0, halves=False) == [Attack(2, 6)]
    assert "Attack the starbase first" in act(position, 0, Attack(2, 7), Dice(1)).reason
    assert "clear of enemy starbases" in act(position, 0, Move(0, 3), Dice(1)).reason


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        (Fortify(0), "HQ or a planet"),
        (Fortify(2), "guards that hex already"),
        (Fortify(3), "costs 12 energy"),
        (Fortify(4), "hex of yours"),
        (Fortify(6), "cut off"),
        (Reinforce(5), "cut off"),
        (Expand(7), "cut off"),
    ],
    ids=str,
)
def test_a_refusal_to_build_says_why(action, reason):
    position = board("HA3 .A0! .A0 .A0 . pA1 .A1 . HB3", energy=11)
    assert reason in act(position, 0, action, Dice(1)).reason


def test_a_cut_stops_the_income_weakens_the_attack_and_is_mended_by_one_capture():
    position = board("HA3 .A3 .B0 sB0 .B0 HB3", "# .B20 # # # #", fog=False)
    assert (cut_by(position, 3), income(position, 1)) == ({2, 7}, 8)
    after, reports = act(position, 0, Attack(1, 2), Dice(1))
    assert (after.cut_off(1), [report.kind for report in reports]) == ({7}, ["capture", "cut"])
    assert describe(after.galaxy, reports[1]) == "Blue cuts off 1 of Orange's hexes at A3."
    assert rejoined_by(after, 1, 2) == {7}
    assert result(after, 1, Attack(7, 2)).cut_off(1) == set()
    starved = board("HA3 .A10 .B20 sB0 . HB3")
    assert (odds(starved, 1, Attack(2, 1)), income(starved, 1)) == (1 / 2, 5)


def test_what_is_cut_off_withers_and_its_farthest_empty_hex_is_lost():
    after, reports = withered(board("HA0 .A8 . .A0 .A21 .A1 .A0! HB3"), 0)
    assert list(after.strength[:7]) == [0, 8, 0, 0, 15, 0, 0]
    assert (list(after.owner[3:7]), after.starbases) == ([0, 0, 0, NOBODY], ())
    assert [(report.kind, report.amount) for report in reports] == [
        ("abandon", 0),
        ("wither", 6),
        ("wither", 1),
    ]


def test_the_fog_never_tells_whether_a_rival_is_cut_off():
    position = board("HA3 .A0 .B9 .B0 . . HB3")
    assert (position.cut_off(1), fogged(position, 0).cut_off(1)) == ({2, 3}, set())


def test_a_beaten_fleet_falls_back_toward_home_unless_it_is_surrounded():
    after, reports = act(board("HA3 .A20 .B11 .B1 HB3", "# .B0 # # #"), 0, Attack(1, 2), Dice(1))
    assert (after.strength[2], after.strength[3], after.strength[6]) == (15, 6, 0)
    assert describe(after.galaxy, reports[1]) == "Orange falls back to A4 with 5."
    assert result(board("HA3 .A20 .B11 . HB3"), 0, Attack(1, 2)).total_strength(1) == 3
    assert result(board("HA3 .A20 .B11 .B97 HB3"), 0, Attack(1, 2)).strength[3] == 99


def test_classic_rules_have_none_of_it():
    position = board("HA3 . .A9 nB4 .B1 HB3", rules=CLASSIC, energy=50)
    assert (defence(position, 3), position.cut_off(0), legal.starbases(position, 0)) == (4, set(), [])
    assert result(position, 0, Attack(2, 3)).strength[4] == 1


@pytest.mark.parametrize(("pace", "digest"), [("realtime", "cdc7b6cb37c1"), ("turns", "3057a1028d48")])
def test_a_classic_match_goes_as_it_did_in_the_first_release_tick_for_tick(pace, digest):
    players = pinned("greedy", noise=0.3), pinned("skirmisher", noise=0.3), pinned("tactician")
    match, trail = (
        new_match(GAME.name, *players, rules={"rules": "classic", "pace": pace, "rounds": 10}),
        sha256(),
    )
    while match.outcome is None:
        match.step()
        position = match.state.position
        trail.update(position.owner + position.strength + bytes(empire.energy for empire in position.empires))
    assert trail.hexdigest()[:12] == digest


@every_mind
def test_of_two_like_targets_a_mind_takes_the_one_that_cuts_supply(brain):
    position = board(
        "HA1 .A0 .A0 .A0 # # #", "# # # .A4 .B0 .B0 HB30", "# # .B0 .B0 # # #", "# sB9 # # # # #"
    )
    order = choice(brain, position)
    assert (type(order), order.target) == (Attack, 11)


@every_mind
def test_a_mind_mends_its_own_supply(brain):
    position = board("HA30 .A0 .B0 .A20 .B0 .B0 .B0 HB60", "# # # sA0 # # # #", fog=False)
    assert choice(brain, position, **({"drive": 0.0} if brain == "skirmisher" else {})).target == 2


@every_mind
def test_a_mind_builds_a_starbase_in_an_invaders_way(brain):
    position = board("HA1 sA0 sA0 aA0 .B6 .B0 HB30", energy=12, reinforce_cost=20)
    assert isinstance(choice(brain, position), Fortify)


@every_mind
@pytest.mark.parametrize(("cell", "attacks"), [("pB9", True), ("aB9", False)])
def test_a_mind_reckons_with_shelter(brain, cell, attacks):
    assert isinstance(choice(brain, board(f"HA1 .A0 .A12 {cell} .B0 HB30")), Attack) == attacks
