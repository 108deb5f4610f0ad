"""What holds on every map and in every position."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import convert, structs

from common.sim.codec import decode, encode
from common.sim.dice import Dice
from common.sim.why import Why
from galactic_conquest import GAME, legal, rules
from galactic_conquest.ai.evaluation import Judge
from galactic_conquest.ai.evaluation.sides import Side
from galactic_conquest.ai.lookahead import Lookahead, with_hidden_hqs
from galactic_conquest.ai.terrain import FAR, steps_from
from galactic_conquest.ai.weights import StrategistParams
from galactic_conquest.commands import Attack, EndTurn, Expand, Fortify, Move, Reinforce
from galactic_conquest.options import ConquestOptions
from galactic_conquest.position import NOBODY
from galactic_conquest.refusals import refusal
from galactic_conquest.reports import as_seen_by
from galactic_conquest.rules.actions import result
from galactic_conquest.rules.mapmaker import make_galaxy
from galactic_conquest.state import State
from galactic_conquest.view import fogged, view
from tests.galactic_conquest.boards import PINNED, TIMING, decide
from tests.support import new_match

seeds = st.integers(0, 10**6)


@st.composite
def states(draw, rules=("conquest", "classic")):
    """A match in turns after many random orders, with the first seat to play."""
    options = {"rules": draw(st.sampled_from(rules)), "pace": "turns", "size": "small", "sight": 1}
    seats, seed = draw(st.integers(2, 4)), draw(seeds)
    state = new_match(GAME.name, *["human"] * seats, seed=seed, rules=options).state
    dice, position = Dice.stream(seed), state.position
    owner, strength = bytearray(position.owner), bytearray(position.strength)
    for _ in range(draw(st.integers(0, 400))):
        here = dice.choice(position.galaxy.hexes)
        near = [owner[there] for there in position.galaxy.neighbours[here] if owner[there] != NOBODY]
        if near and here not in position.galaxy.hqs:
            owner[here], strength[here] = dice.choice(near), dice.choice([0, 1, 1, 2, 5, 12, 98])
    position = structs.replace(position, owner=bytes(owner), strength=bytes(strength))
    if position.options.starbase_defence:
        held = [here for here in position.galaxy.hexes if owner[here] != NOBODY]
        position = structs.replace(position, starbases=tuple(here for here in held if dice.chance(0.08)))
    state.position = position.with_empire(state.turn, orders=0).with_empire(
        0, orders=3, energy=dice.below(50)
    )
    state.turn = 0
    return state


def listed(position):
    return [*legal.actions(position, 0), *legal.starbases(position, 0)]


def conceivable(position, seat):
    """Every action by a seat's hexes and a few others, whether legal or not."""
    hexes = position.galaxy.hexes
    yield from (kind(here) for kind in (Expand, Fortify) for here in hexes)
    yield from (Reinforce(here, count) for here in hexes for count in range(position.options.squadrons + 2))
    for source in {*position.hexes_of(seat), *hexes[::20]}:
        yield from (
            kind(source, here, half) for kind in (Attack, Move) for here in hexes for half in (False, True)
        )


def with_other_secrets(state, seed):
    """The same match, but for all that the first seat cannot see, and the others' dice."""
    other, dice, position = decode(encode(state), State), Dice.stream(seed), state.position
    owner, strength = bytearray(position.owner), bytearray(position.strength)
    for here in position.galaxy.hexes:
        if here not in position.visible_to(0) and position.galaxy.neighbours[here]:
            if here not in position.galaxy.hqs:
                owner[here] = dice.choice([NOBODY, *position.rivals(0)])
            strength[here] = dice.below(30) * (owner[here] != NOBODY)
    other.position = structs.replace(position, owner=bytes(owner), strength=bytes(strength))
    for rival in position.rivals(0):
        other.position = other.position.with_empire(rival, energy=dice.below(99))
        other.dice[rival] = Dice.stream(seed, rival)
    return other


@given(seeds, st.integers(2, 4), st.sampled_from(["small", "medium", "large"]))
def test_a_map_is_connected_and_looks_the_same_from_every_hq(seed, seats, size):
    galaxy = make_galaxy(seed, seats, ConquestOptions(size=size))

    def seen_from(hq):
        def others(here):
            return sorted(galaxy.distance(other, here) for other in galaxy.hqs)

        steps = steps_from(galaxy, hq)
        return sorted((steps[h], galaxy.distance(hq, h), galaxy.sectors[h], others(h)) for h in galaxy.hexes)

    assert len(set(galaxy.hqs)) == seats
    assert [steps == FAR for steps in steps_from(galaxy, galaxy.hqs[0])] == [
        s == "black_hole" for s in galaxy.sectors
    ]
    assert all(seen_from(hq) == seen_from(galaxy.hqs[0]) for hq in galaxy.hqs)
    assert {"planet", "star", "asteroids", "nebula", "black_hole", "space"} < set(galaxy.sectors)
    assert len({galaxy.name(here) for here in galaxy.hexes}) == len(galaxy.cells)


@given(states())
def test_the_actions_listed_are_exactly_those_not_refused_with_or_without_fog(state):
    position = state.position
    allowed = {action for action in conceivable(position, 0) if not refusal(position, 0, action)}
    assert set(listed(position)) == allowed
    assert listed(fogged(position, 0)) == listed(position)


@given(states(), seeds, st.booleans())
def test_an_illegal_action_changes_nothing(state, seed, real_time):
    state.turn = None if real_time else 0
    before, dice, every = encode(state), Dice.stream(seed), list(conceivable(state.position, 0))
    allowed = set(listed(state.position))
    for action in {dice.choice(every) for _ in range(60)} - allowed:
        (report,) = rules.obey(state, 0, action)
        assert (report.kind, bool(report.text), encode(state)) == ("refused", True, before)


@given(states(rules=["conquest"]), seeds)
def test_what_an_empire_cannot_see_changes_neither_its_view_nor_its_responses(state, seed):
    # A retreat goes up to two hexes from the attacker, so a shorter sight would watch one leave for the fog.
    state.position = structs.replace(state.position, options=structs.replace(state.position.options, sight=2))
    other, dice = with_other_secrets(state, seed), Dice.stream(seed)
    assert view(other, 0) == view(state, 0)
    every, allowed = list(conceivable(state.position, 0)), listed(state.position)
    for action in [dice.choice(every) for _ in range(10)] + dice.shuffled(allowed)[:10]:
        first, second = (
            [
                seen
                for report in rules.obey(decode(encode(each), State), 0, action)
                if (seen := as_seen_by(report, 0))
            ]
            for each in (state, other)
        )
        assert first == second


@pytest.mark.parametrize("brain", GAME.brains)
@given(state=states(rules=["conquest"]), seed=seeds)
def test_no_choice_changes_with_hidden_facts_or_future_dice(brain, state, seed):
    other = with_other_secrets(state, seed)
    other.dice = [Dice.stream(seed, "future", seat) for seat in range(len(other.dice))]
    assert decide(brain, view(other, 0), noise=0.5) == decide(brain, view(state, 0), noise=0.5)


@pytest.mark.parametrize("brain", GAME.brains)
@given(state=states())
def test_every_choice_is_legal_and_explained(brain, state):
    why = Why(0)
    command = decide(brain, view(state, 0), why)
    assert rules.objection(state, 0, command) is None
    assert why.sentence
    assert command == decide(brain, view(state, 0))


@given(states(rules=("conquest",)), seeds)
def test_what_a_search_keeps_of_a_side_is_what_it_would_work_out_afresh(state, seed):
    position, dice = fogged(state.position, 0) if seed % 2 else state.position, Dice.stream(seed)
    position = with_hidden_hqs(position, 0)
    judge = Judge(position, 0, convert(TIMING | PINNED["strategist"], StrategistParams), round_=1)
    for seat in (0, 1, 0, 1):
        orders = [*legal.attacks(position, seat), *legal.expansions(position, seat)]
        orders = [order for order in orders if order.target not in position.galaxy.hqs]
        if orders:
            position = result(position, seat, dice.choice(orders))
        for kept in judge.sides(position):
            fresh = Side(judge.chart, position, kept.empires, first=None)
            assert (kept.held, kept.cut_off) == (fresh.held, fresh.cut_off)
            assert kept.defences.items() >= fresh.defences.items()


@given(states(), seeds)
def test_the_replies_that_a_search_keeps_are_those_that_it_would_list_afresh(state, seed):
    params, dice = convert(TIMING | PINNED["strategist"], StrategistParams), Dice.stream(seed)
    game = Lookahead(view(state, 0), params, dice)
    for _ in range(5):
        ply = game.start
        for _ in range(8):
            orders = game.moves(ply)
            if not orders:
                break
            theirs = structs.replace(ply, mine=False)
            assert game.moves(theirs) == [*game._attacks_on_me(ply.position), EndTurn()]
            _, ply = dice.choice(game.outcomes(ply, dice.choice(orders)))
