"""What every game's rules and brains promise. No game is exempt from any of it."""

import math
import random
import subprocess
import sys
from itertools import pairwise

from msgspec import inspect

from common.sim.brain import Brain, params_of
from common.sim.codec import decode, encode
from common.sim.dice import Dice
from common.sim.games import find_game
from common.sim.match import Match
from common.sim.params import MIN_GAP, declared
from common.sim.player import Player
from tests.conformance.suite import CASES, every_case, every_game, first_case
from tests.support import advance

LONGEST_MATCH = 60 * 60 * 60


@every_case
def test_a_match_ends_and_the_same_seed_gives_the_same_result(case):
    first, again = case.match(seed=5), case.match(seed=5)
    advance(first, LONGEST_MATCH)
    assert first.outcome is not None
    assert (again.play(), again.tick, again.digest()) == (first.outcome, first.tick, first.digest())
    assert len(first.outcome.scores) == len(case.players)


@every_case
def test_the_state_survives_being_stored(case):
    match = case.match()
    for _ in range(12):
        advance(match, 250)
        assert decode(encode(match.state), match.rules.state_type) == match.state


@every_case
def test_decisions_wait_for_their_tick_and_leave_the_state_alone(case):
    match = case.match(record=True)
    for seat in match.seats:

        def checked(tick, view, seat=seat, decide=seat.decide):
            before = encode(match.state)
            assert tick == seat.next_decision
            decide(tick, view)
            seat.finish_thought()
            assert encode(match.state) == before

        seat.decide = checked
    advance(match, 1500)
    for seat in match.seats:
        ticks = [decision.tick for decision in match.replay.decisions if decision.seat == seat.index]
        least = max(MIN_GAP, seat.limits.reaction // (2 if seat.role.may_hurry else 1))
        assert ticks
        assert all(later - earlier >= least for earlier, later in pairwise(ticks))


def vandalise(value, seen):
    """Empties everything mutable that can be reached from a view."""
    if id(value) in seen or isinstance(value, str | bytes):
        return
    seen[id(value)] = value
    names = getattr(value, "__struct_fields__", ())
    parts = [getattr(value, name) for name in names]
    if isinstance(value, list | tuple | dict):
        parts += value.values() if isinstance(value, dict) else value
    for part in parts:
        vandalise(part, seen)
    if isinstance(value, list | dict | set | bytearray):
        value.clear()
    elif names and not value.__struct_config__.frozen:
        for name in names:
            setattr(value, name, None)


@every_case
def test_a_view_gives_no_way_into_the_state(case):
    match, untouched = case.match(), case.match()
    for _ in range(5):
        advance(match, 300)
        advance(untouched, 300)
        for seat in match.seats:
            vandalise(match.rules.view(match.state, seat.index), {})
        assert match.digest() == untouched.digest()


@every_game
def test_a_brain_that_always_hurries_gets_no_more_than_its_seat_allows(name):
    class Hasty(Brain):
        def decide(self, view, why):
            self.hurry = True
            return []

    model = first_case(name).match()
    players = [Player("hasty.py", "hard", seat.player.params | {"reaction": 6}) for seat in model.seats]
    match = Match(model.game, model.setup, players, {"hasty.py": Hasty}, record=True)
    advance(match, 600)
    ticks = [decision.tick for decision in match.replay.decisions if decision.seat == 0]
    assert min(b - a for a, b in pairwise(ticks)) >= (MIN_GAP if match.seats[0].role.may_hurry else 6)


def arbitrary(kind, rng):
    """Any value of the right type, sensible or not."""
    if isinstance(kind, inspect.UnionType):
        return arbitrary(rng.choice(kind.types), rng)
    if isinstance(kind, inspect.StructType):
        return kind.cls(**{field.name: arbitrary(field.type, rng) for field in kind.fields})
    if isinstance(kind, inspect.TupleType):
        return tuple(arbitrary(item, rng) for item in kind.item_types)
    if isinstance(kind, inspect.VarTupleType):
        return tuple(arbitrary(kind.item_type, rng) for _ in range(rng.randrange(3)))
    if isinstance(kind, inspect.LiteralType):
        return rng.choice(kind.values)
    odd_values = {
        inspect.IntType: [rng.randrange(-2, 12), rng.randrange(100), -1, 10**12],
        inspect.FloatType: [rng.uniform(-50, 1300), rng.uniform(0, 400), math.nan, math.inf, -1e300, 0.0],
        inspect.StrType: ["", "nonsense", "\0"],
        inspect.BoolType: [True, False],
        inspect.NoneType: [None],
    }
    return rng.choice(odd_values[type(kind)])


@every_case
def test_random_legal_and_illegal_commands_never_crash(case):
    match, rng, dice = case.match(), random.Random(7), Dice.stream(7)
    commands = inspect.type_info(match.rules.command_type)
    while match.outcome is None and match.tick < 3000:
        seat = rng.choice(match.seats)
        match.send(seat.index, arbitrary(commands, rng))
        if seat.role.stand_in and match.outcome is None:
            for command in seat.role.stand_in.blunder(match.rules.view(match.state, seat.index), dice):
                match.send(seat.index, command)
        advance(match, 4)
    # NaN is not equal to itself, so this also shows that none has crept in.
    assert decode(encode(match.state), match.rules.state_type) == match.state


@every_case
def test_watching_changes_no_decision_and_every_brain_says_why(case):
    watched, unwatched = case.match(), case.match()
    for seat in watched.seats:
        seat.watched = True
    for _ in range(10):
        advance(watched, 150)
        advance(unwatched, 150)
        assert all(seat.why.sentence for seat in watched.seats if seat.why)
    assert watched.digest() == unwatched.digest()
    assert any(seat.why for seat in watched.seats)
    assert not any(seat.why for seat in unwatched.seats)


@every_case
def test_spreading_a_thought_over_ticks_changes_nothing(case):
    spread, at_once = case.match(), case.match()
    for _ in range(1200):
        advance(spread, 1)
        spread.ponder()
        advance(at_once, 1)
        while at_once.ponder():
            pass
    assert spread.digest() == at_once.digest()


@every_game
def test_every_brain_has_a_case_and_every_parameter_is_declared(name):
    game = find_game(name)
    played = {seat.player.brain for case in CASES if case.game == name for seat in case.match().seats}
    assert played == set(game.brains)
    for brain in game.brains:
        params = params_of(game.brain(brain))
        assert set(declared(params)) == set(params.__struct_fields__)
        assert game.about(brain)


@every_game
def test_the_simulation_runs_with_pygame_blocked(name):
    script = f"""
import sys
sys.modules["pygame"] = None
from tests.{name}.cases import CASES
match = CASES[0].match()
match.play()
print(match.digest())
"""
    printed = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    here = first_case(name).match()
    here.play()
    assert printed.stdout.strip() == here.digest()
