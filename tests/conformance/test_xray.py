"""The X-ray tells the truth in every game: reasons, terms, mishaps, and before and now."""

from fractions import Fraction
from functools import cache

import pytest
from msgspec import structs

from common import api
from common.sim.codec import decode
from common.sim.explain.contrast import contrast_at
from common.sim.explain.mishaps import detectives_of, investigate, mishap_marks
from common.sim.games import GAME_NAMES, find_game
from common.sim.replay import Order
from common.sim.replays.rerun import Rerun
from tests.conformance.suite import CASES, first_case
from tests.support import advance, player

GAMES = GAME_NAMES
CAN_BE_NO_ONES = {"galactic_conquest": {"capture"}}
"""Kinds of event that are a mishap only sometimes, as when the hex that is taken had an owner."""

TICKS = 2400
MOST_MISHAPS = 8
EMPTY_WORDS = ("comes out best", "highest utility", "highest score", "scores best", "None", "nan ", "..")
CLOSE = Fraction(1, 10**8)


def seat_of(name, brain):
    return next(seat for seat, role in enumerate(find_game(name).roles) if brain in role.brains)


every_brain = pytest.mark.parametrize(
    ("name", "brain"), [(name, brain) for name in GAMES for brain in find_game(name).brains]
)
every_case = pytest.mark.parametrize("case", [case for case in CASES if case.game in GAMES], ids=str)


@cache
def recording(name, brain, difficulty):
    case = first_case(name)
    players = list(case.players)
    players[seat_of(name, brain)] = f"{brain}:{difficulty}"
    match = case.match(seed=3, record=True, players=players)
    advance(match, TICKS)
    return match.replay


@cache
def whys(name, brain):
    """Of every decision at two difficulties, and of every creature in them."""
    replays = [recording(name, brain, difficulty) for difficulty in ("easy", "hard")]
    found = [decision.why for replay in replays for decision in api.explain(replay, seat_of(name, brain))]
    assert found and all(found), "the brain did not decide as it had in the recording"
    return found + [creature for why in found for creature in why.creatures.values()]


def what_decided(options):
    """Worked out afresh, in exact arithmetic. Terms that gained alike are all true answers."""
    winner, runner_up, *_ = options
    if abs(Fraction(winner.score) - Fraction(runner_up.score)) < CLOSE:
        return {"tie"}
    without_noise = [sum(map(Fraction, option.terms.values())) for option in options]
    if without_noise[0] < max(without_noise[1:]) + CLOSE:
        return {"noise"}
    gains = {
        term: Fraction(winner.terms.get(term, 0)) - Fraction(runner_up.terms.get(term, 0))
        for term in winner.terms | runner_up.terms
    }
    return {term for term, gain in gains.items() if gain > max(gains.values()) - CLOSE}


@every_brain
def test_every_decision_has_a_sentence_that_is_a_reason(name, brain):
    for why in whys(name, brain):
        assert why.sentence[:1].upper() == why.sentence[:1] and why.sentence.endswith((".", "!")), (
            why.sentence
        )
        assert not [words for words in EMPTY_WORDS if words in why.sentence], why.sentence


@every_brain
def test_the_reason_named_is_the_term_that_decided(name, brain):
    for why in whys(name, brain):
        scores = [option.score for option in why.options]
        assert scores == sorted(scores, reverse=True)
        for option in why.options:
            assert sum(option.terms.values()) + option.noise == pytest.approx(option.score)
        if len(why.options) > 1:
            assert why.decided_by in what_decided(why.options), why.sentence
            assert why.decided_by in why.sentence


@every_brain
def test_every_term_has_a_meaning_and_keeps_its_place(name, brain):
    places = {}
    for why in whys(name, brain):
        for term in {term for option in why.options for term in option.terms}:
            assert 10 < len(why.meanings.get(term, "")) <= 140, term
            place = list(why.meanings).index(term)
            assert places.setdefault(term, place) == place, f"{term} would change its colour"


@cache
def whole_match(name):
    """The first of the game's cases and seeds that has a mishap."""
    for seed in range(1, 6):
        for case in [case for case in CASES if case.game == name]:
            match = case.match(seed=seed, record=True)
            match.play()
            if mishap_marks(match.replay):
                return case, match.replay
    pytest.fail(f"no case of {name} has a mishap")


def check_causes(replay):
    places = mishap_marks(replay)
    for place in places[:: len(places) // MOST_MISHAPS + 1]:
        mark, mishap = replay.marks[place], investigate(replay, place)
        if mishap is None and mark.kind in CAN_BE_NO_ONES.get(replay.game, ()):
            continue
        assert mishap, mark
        cause = mishap.cause
        assert mishap.event.kind == mark.kind and 0 <= cause.seat < len(replay.players)
        assert 0 <= cause.tick <= mishap.tick + 1 <= mark.tick + 1
        assert 0 < len(cause.kind) <= 40 and cause.sentence.endswith((".", "!")), cause


@every_case
def test_every_mishap_has_a_cause(case):
    match = case.match(seed=2, record=True)
    match.play()
    kinds = detectives_of(case.game).keys()
    assert kinds and kinds <= match.game.marks.keys()
    check_causes(match.replay)


@pytest.mark.parametrize("name", GAMES)
def test_a_persons_mishaps_have_causes_too(name):
    case, replay = whole_match(name)
    match = case.match(seed=replay.setup.seed, record=True, players=("human", *case.players[1:]))
    while match.outcome is None and match.tick < replay.ticks:
        for entry in replay.entries_at(match.tick):
            if isinstance(entry, Order) and entry.seat == 0:
                match.send(0, decode(entry.command, match.rules.command_type))
        match.step()
    assert mishap_marks(match.replay)
    check_causes(match.replay)


@every_brain
def test_differing_commands_never_get_identical_before_and_now(name, brain):
    original, seat = recording(name, brain, "hard"), seat_of(name, brain)
    contrasts = []
    for start, keep_timing in ((0, False), (original.ticks // 5, True), (original.ticks // 2, True)):
        rerun = Rerun(original, start)
        hard, easy = (player(rerun, seat, f"{brain}:{difficulty}") for difficulty in ("hard", "easy"))
        timing = {name: hard.params[name] for name in ("reaction", "reaction_jitter") if keep_timing}
        rerun.change(seat, structs.replace(easy, params=easy.params | timing))
        while rerun.first_difference is None and rerun.outcome is None and rerun.tick < original.ticks:
            rerun.step()
        if rerun.first_difference:
            contrasts.append(contrast_at(original, rerun.replay, *rerun.first_difference))
    assert contrasts
    for contrast in contrasts:
        assert all(pair.before != pair.now for pair in (contrast.command, *contrast.behind)), contrast
