"""Every slider of every brain moves its behaviour the way its help says, and has an experiment here."""

from functools import partial
from itertools import pairwise
from statistics import fmean

import pytest

from common.sim.brain import params_of
from common.sim.params import declared
from pong import GAME
from pong.league.shots import BEND
from pong.state import FACES, HEIGHT, Aim, Ball
from tests.support import advance, new_match

MIDDLE = HEIGHT / 2
STEADY = "reaction=4,reaction_jitter=0,spring=1,sight=1120"
FLAWLESS = {"error": 0, "bounce_error": 0, "strain": 0, "daring": 0, "smashing": 0, "curving": 0}


def seat(brain, values, seed=1):
    """It sits on the right of a bare court, flawless but for `values`. The person opposite stands still."""
    fields = declared(params_of(GAME.brain(brain)))
    values = {name: value for name, value in FLAWLESS.items() if name in fields} | values
    steady = [pair for pair in STEADY.split(",") if pair.partition("=")[0] not in values]
    typed = ",".join([f"{brain}:hard", *steady, *(f"{name}={value}" for name, value in values.items())])
    match = new_match("pong", "human", typed, seed=seed, level=1, rules={"points": 99}, record=True)
    match.state.serve_in = 10**6
    return match


def send(match, y=MIDDLE, to_go=100, slope=0.0, curve=0.0, shot="plain", rally=1):
    """One shot, after the brain has seen its own leave. Gives its target at each tick, and its hit."""
    state = match.state
    state.ball, state.serve_in, state.rally = Ball(900, MIDDLE, -10, 0, pace=10), 0, rally
    advance(match, 30)
    state.ball = Ball(FACES[1] - 10 * to_go + 5, y, 10, 10 * slope, curve, shot, pace=10)
    targets, events = [], []
    for _ in range(to_go):
        events += match.step()
        targets.append(state.paddles[1].target)
    state.serve_in = 10**6
    return targets, next((event for event in events if event.kind == "hit"), None)


def after_seeds(measure, brain, values):
    return fmean(measure(seat(brain, values, seed)) for seed in range(4))


def gaps(match):
    advance(match, 300)
    return fmean(b.tick - a.tick for a, b in pairwise(match.replay.decisions))


def way_covered(match):
    match.step()
    match.send(1, Aim(MIDDLE + 20, effort=5))
    before = match.state.paddles[1].y
    match.step()
    return abs(match.state.paddles[1].y - before) / abs(match.state.paddles[1].target - before)


def ticks_on_target(match, **shot):
    """For a ball that arrives far from the centre: how long before then the brain had the right height."""
    return sum(abs(target - 100) < 10 for target in send(match, y=100, **shot)[0])


def off_the_ball(match, to_go=100, **shot):
    return abs(send(match, y=200, to_go=to_go, **shot)[0][-5] - 200)


def first_guess_off(match):
    return abs(send(match, y=109, slope=-0.4)[0][5] - 307)


def off_centre(match):
    return abs(send(match, y=200)[0][-5] - 200)


def share_of(kind, match):
    hit = send(match)[1]
    return hit is not None and hit.text == kind


def drifted(match):
    match.state.paddles[1].y = 60
    advance(match, 5)
    return match.state.paddles[1].y


def ticks_on_a_curves_end(match):
    targets, _ = send(match, y=150, curve=BEND * 100, shot="curve")
    return sum(abs(target - 425) < 40 for target in targets)


def off_the_third_flat_ball(match):
    return [abs(send(match, slope=0.1)[0][-5] - 380) for _ in range(3)][-1]


def waits_at_the_top(match):
    """After three shots to the top half, for how long of a fourth to the bottom."""
    for _ in range(3):
        send(match, y=100)
    return sum(target < 200 for target in send(match, y=460)[0])


def error_after_an_ace_each(match):
    for scorer in (1, 0):
        match.state.paddles[scorer].score += 1
        advance(match, 8)
    return off_the_ball(match)


def ticks_going_for_it(match):
    return sum(target > 150 for target in send(match, y=MIDDLE - 40)[0])


def ticks_asleep_after(curves, smashes, match):
    for shot in ["curve"] * curves + ["smash"] * smashes:
        send(match, shot=shot)
    return 100 - ticks_on_target(match)


def paddles(match):
    return len(match.state.paddles[1].with_twin())


# The measure, then a value that should give less of it and one that should give more, then other values.
SHARED = {
    "reaction": (gaps, 5, 20),
    "reaction_jitter": (gaps, 0, 12),
    "spring": (way_covered, 0.01, 0.05, {"boost": 1}),
    "boost": (way_covered, 1, 4, {"spring": 0.01}),
    "sight": (ticks_on_target, 100, 900),
    "error": (off_the_ball, 5, 60),
    "strain": (partial(off_the_ball, rally=10), 0, 8),
    "daring": (off_centre, 0.1, 0.8),
    "smashing": (partial(share_of, "smash"), 0, 1),
    "curving": (partial(share_of, "curve"), 0, 1),
}
OWN = {
    ("follower", "drift"): (drifted, 0.1, 0.9, {"spring": 0.02}),
    ("predictor", "bounce_error"): (first_guess_off, 5, 100),
    ("predictor", "daring"): (off_centre, 0.1, 0.8, {"caution": 0}),
    ("predictor", "caution"): (off_centre, 20, 0, {"daring": 0.8, "error": 400}),
    ("oracle", "second_look"): (ticks_on_a_curves_end, 10, 35),
    ("dozer", "alarm"): (ticks_on_target, 30, 80),
    ("hothead", "dull"): (off_the_third_flat_ball, 0.05, 0.2, {"fuse": 3, "overhit": 0.8}),
    ("hothead", "fuse"): (off_the_third_flat_ball, 4, 3, {"dull": 0.2, "overhit": 0.8}),
    ("hothead", "overhit"): (off_the_third_flat_ball, 0.3, 1.2, {"dull": 0.2, "fuse": 3}),
    ("mind_reader", "recall"): (waits_at_the_top, 1, 0.3, {"sure": 0.88}),
    ("mind_reader", "sure"): (waits_at_the_top, 0.99, 0.7, {"recall": 0.6}),
    ("mind_reader", "second_look"): (waits_at_the_top, 60, 10, {"sure": 0.7}),
    ("good_sport", "kindness"): (error_after_an_ace_each, 10, 100),
    ("good_sport", "recall"): (error_after_an_ace_each, 0.1, 0.9),
    ("copycat", "glance"): (ticks_on_target, 20, 60),
    ("twins", "no_ones"): (ticks_going_for_it, 60, 20),
    ("twins", "panic"): (ticks_going_for_it, 5, 50, {"no_ones": 60}),
    ("twins", "second_paddle"): (paddles, "false", "true"),
    ("twins", "smashing"): (partial(share_of, "smash"), 0, 1, {"no_ones": 0}),
    ("twins", "curving"): (partial(share_of, "curve"), 0, 1, {"no_ones": 0}),
    ("planner", "budget"): (ticks_on_target, 20, 60),
    ("champion", "second_look"): (ticks_on_a_curves_end, 10, 35),
    ("champion", "loyalty"): (partial(ticks_asleep_after, 2, 0), 4, 0.5),
    ("champion", "recall"): (partial(ticks_asleep_after, 3, 1), 0.1, 1, {"loyalty": 0.5}),
    ("champion", "alarm"): (partial(ticks_asleep_after, 3, 0), 80, 30),
}
SLIDERS = [(brain, name) for brain in GAME.brains for name in declared(params_of(GAME.brain(brain)))]


@pytest.mark.parametrize(("brain", "name"), [pair for pair in SLIDERS if pair != ("random", "sight")])
def test_a_slider_does_what_it_says(brain, name):
    measure, less, more, *others = OWN.get((brain, name)) or SHARED[name]
    low, high = (after_seeds(measure, brain, dict(*others) | {name: value}) for value in (less, more))
    assert high > 1.1 * low


def test_sight_limits_even_a_brain_that_never_looks():
    match = seat("random", {"sight": 100})
    assert match.rules.view(match.state, 1).ball is None
