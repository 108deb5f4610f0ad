from fractions import Fraction
from itertools import product
from math import ceil

import pytest

from common.sim.dice import Dice
from galactic_conquest import legal
from galactic_conquest.combat import odds
from galactic_conquest.commands import Attack, Expand, Move, Reinforce
from galactic_conquest.position import NOBODY, Handicap
from galactic_conquest.reports import as_seen_by, describe
from galactic_conquest.rules.actions import act, income, paid, result
from tests.galactic_conquest.boards import CLASSIC, CONQUEST, board


class Loaded:
    """Dice that roll what they are told."""

    def __init__(self, *faces):
        self.faces = list(faces)

    def roll(self, sides):
        assert self.faces[0] <= sides
        return self.faces.pop(0)


def test_classic_expanding_costs_3_and_gives_strength_1():
    after, _ = act(board("HA3 . HB3", rules=CLASSIC, energy=10), 0, Expand(1), Loaded())
    assert (after.owner[1], after.strength[1], after.empires[0].energy, after.empires[0].orders) == (
        0,
        1,
        7,
        2,
    )


def test_classic_reinforcing_costs_5_and_adds_2_on_any_hex():
    after, _ = act(board("HA3 .A1 HB3", rules=CLASSIC, energy=10), 0, Reinforce(1), Loaded())
    assert (after.strength[1], after.empires[0].energy) == (3, 5)


@pytest.mark.parametrize(
    ("mine", "theirs", "faces", "owner", "strengths"),
    [
        (5, 5, (3, 1), 0, [5, 4]),
        (5, 5, (2, 2), 1, [4, 5]),
        (1, 1, (2, 1), 0, [1, 1]),
        (1, 1, (1, 1), 1, [1, 1]),
    ],
)
def test_a_classic_attack_is_free_and_costs_either_way_one_strength(mine, theirs, faces, owner, strengths):
    before = board(f"HA3 .A{mine} .B{theirs} HB3", rules=CLASSIC)
    after, (report,) = act(before, 0, Attack(1, 2), Loaded(*faces))
    assert (after.owner[2], list(after.strength[1:3]), after.empires[0].energy) == (owner, strengths, 0)
    assert (report.kind, report.roll) == ("repelled" if owner else "capture", faces)


@pytest.mark.parametrize(
    ("mine", "bonus", "theirs", "chance"), [(1, 1.4, 3, 1 / 6), (4, 1.4, 3, 1), (3, 1.0, 3, 1 / 2)]
)
def test_the_classic_odds(mine, bonus, theirs, chance):
    position = board(f"HA3 .A{mine} .B{theirs} HB3", rules=CLASSIC, combat_bonus=bonus)
    assert odds(position, 0, Attack(1, 2)) == chance


@pytest.mark.parametrize("bonus", ["0.8", "1", "1.1", "1.4"])
@pytest.mark.parametrize(("flanked", "flanking"), [(False, True), (True, True), (True, False)])
def test_the_odds_shown_equal_the_formula_and_the_rolls_by_enumeration(bonus, flanked, flanking):
    rolls = list(product((1, 2, 3), (1, 2)))
    for mine, lead in product([*range(1, 12), 20, 30, 50], range(-3, 5)):
        theirs = max(0, int(mine * Fraction(bonus)) + lead)
        rows = f"HA3 .A{mine} .B{theirs} HB3", f". {'.A1' if flanked else '.'} . ."
        position = board(*rows, combat_bonus=float(bonus), flanking=flanking)
        by_formula = [mine * Fraction(bonus) + d3 + (flanked and flanking) > theirs + d2 for d3, d2 in rolls]
        by_rules = [act(position, 0, Attack(1, 2), Loaded(*roll))[0].owner[2] == 0 for roll in rolls]
        shown = legal.offer(position, 0, Attack(1, 2)).odds
        assert by_rules == by_formula
        assert shown == sum(by_formula) / 6


@pytest.mark.parametrize("bonus", ["1", "1.1", "1.2", "1.5"])
def test_income_is_rounded_up_exactly_and_capped_at_99(bonus):
    for planets in range(20):
        position = board("HA3 " + "pA1 " * planets + ".A1 HB3", rules=CLASSIC, energy=60)
        position = position.with_empire(0, handicap=Handicap(income_bonus=float(bonus)))
        expected = ceil((3 + 3 * planets + 1) * Fraction(bonus))
        assert (income(position, 0), paid(position, 0).empires[0].energy) == (
            expected,
            min(60 + expected, 99),
        )


@pytest.mark.parametrize(("half", "strengths"), [(False, [0, 15]), (True, [9, 6])])
def test_under_conquest_a_winning_fleet_leaves_its_hex_and_loses_half_the_defender(half, strengths):
    after = result(board("HA3 .A17 .B5 HB3"), 0, Attack(1, 2, half))
    assert (list(after.owner[1:3]), list(after.strength[1:3])) == ([0, 0], strengths)


def test_an_hq_defends_with_its_bonus_only_for_its_founder():
    assert odds(board("HA3 .A9 HB3"), 0, Attack(1, 2)) == 1 / 2
    taken = result(board("HA3 .A30 HB3 .C29 HC3"), 0, Attack(1, 2))
    assert odds(taken, 2, Attack(3, 2)) == 1 / 2


def test_taking_an_hq_knocks_its_empire_out_and_frees_its_hexes():
    after, reports = act(board("HA3 .A20 HB3 pB9 HC3"), 0, Attack(1, 2), Dice(1))
    assert (list(after.owner), after.strength[3], after.rivals(0)) == ([0, 0, 0, NOBODY, 2], 0, [2])
    assert [report.kind for report in reports] == ["capture", "knockout"]


def test_a_move_takes_the_cheapest_path_and_joins_what_is_there():
    position = board("HA9 nA0 nA0 .A2 HB3", ".A0 .A0 .A0 . .")
    after, (report,) = act(position, 0, Move(0, 3, half=True), Loaded())
    assert (after.strength[0], after.strength[3], report.path) == (5, 6, (0, 5, 6, 7, 3))


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        (Expand(99), "off the map"),
        (Expand(-1), "off the map"),
        (Expand(8), "black hole"),
        (Expand(1), "already yours"),
        (Expand(5), "enemy holds"),
        (Expand(9), "next to a hex of yours"),
        (Reinforce(1), "HQ or a planet"),
        (Reinforce(5), "hex of yours"),
        (Reinforce(0, 0), "at least 1"),
        (Reinforce(0, 9), "at most 8"),
        (Reinforce(0, 2), "costs 10 energy, and you have 7"),
        (Reinforce(3), "at most 99"),
        (Attack(0, 5), "next to it"),
        (Attack(5, 4), "from a hex of yours"),
        (Attack(4, 3), "No enemy"),
        (Attack(4, 5, half=True), "cannot be split"),
        (Move(1, 0), "no fleet"),
        (Move(0, 0), "already there"),
        (Move(0, 4), "takes 6 range, and a fleet has 4"),
        (Move(0, 5), "only to a hex of yours"),
        (Move(0, 6), "No way"),
        (Move(4, 3), "at most 99"),
    ],
    ids=str,
)
def test_a_refusal_says_why(action, reason):
    position = board("HA3 nA0 nA0 pA99 .A1 .B1 .A1 HB3 # .", energy=7)
    assert reason in act(position, 0, action, Loaded()).reason


@pytest.mark.parametrize(
    ("action", "reason"),
    [(Move(1, 0), "do not move"), (Attack(1, 2, True), "whole fleet"), (Reinforce(1, 2), "at most 1")],
)
def test_classic_rules_have_none_of_the_extras(action, reason):
    assert reason in act(board("HA3 .A4 HB3", rules=CLASSIC, energy=50), 0, action, Loaded()).reason


def test_each_legal_order_is_offered_with_its_cost():
    position = board("HA0 pA4 .B1 HB3", "# . # #", rules=CONQUEST, energy=11)
    offers = [legal.offer(position, 0, action) for action in legal.actions(position, 0)]
    listed = {offer.action: (offer.cost, offer.strength) for offer in offers}
    assert listed == {
        Attack(1, 2): (0, 4),
        Attack(1, 2, True): (0, 2),
        Expand(5): (3, 1),
        Reinforce(0, 1): (5, 2),
        Reinforce(0, 2): (10, 4),
        Reinforce(1, 1): (5, 2),
        Reinforce(1, 2): (10, 4),
        Move(1, 0): (0, 4),
        Move(1, 0, True): (0, 2),
    }


def test_each_empire_gets_a_response_whole_in_part_or_not_at_all():
    position = board("HC1 . .A9 .B1 . HD1 . . HB1 . . HA1", supply=False)
    _, (report,) = act(position, 0, Attack(2, 3), Dice(1))
    told = {seat: as_seen_by(report, seat) for seat in range(4)}
    assert [(seen.source, seen.target) for seen in told.values()] == [(2, 3), (2, 3), (2, None), (None, 3)]
    assert (told[2].roll, told[2].defender, told[2].x) == (None, None, 0)
    assert describe(position.galaxy, told[1]) == "Blue takes A4 from Orange: with dice, 11 beats 2."
    assert describe(position.galaxy, told[2]) == "Blue attacks from A3 into the fog."
    _, (far,) = act(position.with_empire(0, energy=5), 0, Reinforce(11), Dice(1))
    assert as_seen_by(far, 2) is None
