"""The league's shots and courts."""

import json

import pytest
from msgspec import structs

from common.sim.game import PLAIN
from pong.league import MATCHES, flight, shots
from pong.state import FACES, HEIGHT, Aim, Ball, Court
from tests.support import advance, new_match

LEVELS = range(1, len(MATCHES) + 1)
MIDDLE = HEIGHT / 2


def rally(ball, level=1, **court):
    """Two people, with a ball that has been hit once."""
    match = new_match("pong", "human", "human", level=level)
    state = match.state
    state.ball, state.serve_in, state.rally = ball, 0, 1
    if court:
        state.court = Court(**court)
    return match


def until(match, kind):
    for _ in range(400):
        if event := next((event for event in match.step() if event.kind == kind), None):
            return event
    pytest.fail(f"no {kind} in 400 ticks")


def coming(ticks):
    """To the middle of the right-hand paddle."""
    return Ball(FACES[1] - 10 * ticks + 5, MIDDLE, 10, 0, pace=10)


def speed(ball):
    return (ball.vx**2 + ball.vy**2) ** 0.5


def smashed():
    match = rally(coming(40))
    advance(match, 30)
    match.send(1, Aim(MIDDLE, swing=True))
    assert until(match, "hit").text == "smash"
    return match


def test_a_smash_is_fast_and_leaves_the_paddle_at_half_speed():
    match = smashed()
    assert speed(match.state.ball) == pytest.approx(10 * 1.06 * 1.6)
    match.send(1, Aim(0))
    match.step()
    assert match.state.paddles[1].velocity == -5


def test_a_returned_smash_comes_back_fast_and_then_the_rally_has_its_own_pace():
    match = smashed()
    match.state.ball.vy = 0
    until(match, "hit")
    assert speed(match.state.ball) == pytest.approx(10 * 1.06**2 * 1.3)
    match.state.ball.vy = 0
    until(match, "hit")
    assert speed(match.state.ball) == pytest.approx(10 * 1.06**3)


@pytest.mark.parametrize("swings", [[], [30], range(60)], ids=["no swing", "too early", "all the time"])
def test_a_smash_has_to_be_timed(swings):
    match = rally(coming(60))
    for tick in range(58):
        if tick in swings:
            match.send(1, Aim(MIDDLE, swing=True))
        match.step()
    assert until(match, "hit").text == "plain"


def test_a_paddle_that_has_just_run_cannot_smash():
    match = rally(coming(30))
    paddle = match.state.paddles[1]
    paddle.y, paddle.charge = 60, 1.0
    advance(match, 25)
    match.send(1, Aim(MIDDLE, swing=True))
    assert until(match, "hit").text == "plain"


@pytest.mark.parametrize("way", [-1, 1])
def test_a_brush_bends_the_ball_its_way_and_slows_it(way):
    match = rally(coming(10))
    match.send(1, Aim(MIDDLE, brush=way))
    assert until(match, "hit").text == "curve"
    ball = match.state.ball
    assert speed(ball) == pytest.approx(10 * 1.06 * shots.SPEEDS["curve"])
    straight_on = ball.y + 50 * ball.vy
    advance(match, 50)
    assert way * (ball.y - straight_on) == pytest.approx(63, abs=3)


def test_the_plain_game_has_neither_shot():
    ordinary, fancy = rally(coming(40), level=PLAIN), rally(coming(40), level=PLAIN)
    for _ in range(80):
        fancy.send(1, Aim(MIDDLE, swing=fancy.tick == 30, brush=1))
        ordinary.step()
        fancy.step()
    assert fancy.state == ordinary.state and ordinary.state.rally == 2


@pytest.mark.parametrize("fast", [5, 30, 120])
def test_a_bumper_sends_back_a_ball_of_any_speed(fast):
    match = rally(Ball(300, 200, fast, 0), bumpers=((560, 200),))
    until(match, "bump")
    assert match.state.ball.vx == pytest.approx(-fast * flight.BUMP_SPEED_UP)


def test_the_block_is_where_the_clock_puts_it():
    match = rally(Ball(500, flight.block_y(4), 10, 0), block=True)
    until(match, "bump")
    assert match.state.ball.vx < 0
    heights = [flight.block_y(clock) for clock in range(600)]
    assert (min(heights), max(heights)) == pytest.approx((42, 518), abs=1)


def test_a_ball_comes_out_of_the_other_portal_flying_the_same_way():
    match = rally(Ball(500, 100, 10, 0), portals=((560, 100), (560, 400)))
    events = advance(match, 20)
    assert (match.state.ball.y, match.state.ball.vx, len(events)) == (400, 10, 2)


def test_the_wind_turns_at_each_serve_and_spares_the_serve_itself():
    def drift(points_played, hits):
        match = rally(Ball(300, MIDDLE, 10, 0), wind=0.01)
        match.state.paddles[0].score, match.state.rally = points_played, hits
        advance(match, 20)
        return match.state.ball.vy

    assert [drift(0, 1), drift(1, 1), drift(0, 0)] == pytest.approx([0.2, -0.2, 0])


@pytest.mark.parametrize(("waits_at", "ending"), [(MIDDLE, "pop"), (60, "point")])
def test_the_prisms_second_ball_pops_if_it_is_met_and_scores_if_not(waits_at, ending):
    match = rally(Ball(500, MIDDLE, 10, 0, pace=10), prism=True)
    until(match, "split")
    until(match, "hit")
    assert match.rules.view(match.state, 1).ball.vx == 5
    match.send(1, Aim(waits_at))
    until(match, ending)
    assert (match.state.second_ball, match.state.paddles[0].score) == (None, ending == "point")


@pytest.mark.parametrize(
    ("vy", "curve", "splits"),
    [(4, 0, True), (5, 0, False), (0, 0.05, False)],
    ids=["flat", "steep", "curving"],
)
def test_the_prism_splits_only_a_flat_straight_ball(vy, curve, splits):
    match = rally(Ball(535, MIDDLE, 10, vy, curve), prism=True)
    advance(match, 5)
    assert (match.state.second_ball is not None) == splits


@pytest.mark.parametrize(
    ("shot", "off_centre", "glass_tips", "is_returned"),
    [
        ("smash", 50, True, False),
        ("smash", 40, True, True),
        ("plain", 50, True, True),
        ("smash", 50, False, True),
    ],
)
def test_only_a_smash_goes_through_a_glass_tip(shot, off_centre, glass_tips, is_returned):
    ball = structs.replace(coming(5), y=MIDDLE + off_centre, shot=shot)
    kinds = [event.kind for event in advance(rally(ball, glass_tips=glass_tips), 6)]
    assert kinds == (["hit"] if is_returned else ["miss", "shatter"])


def test_only_the_twins_have_two_paddles_and_only_on_a_court():
    league, plain = new_match("pong", "casual", "hard", level=8), new_match("pong", "casual", "twins")
    assert [len(paddle.with_twin()) for paddle in (*league.state.paddles, *plain.state.paddles)] == [
        1,
        2,
        1,
        1,
    ]


@pytest.mark.parametrize("level", LEVELS)
def test_a_difficulty_means_the_levels_rival(glassbox, level):
    match = new_match("pong", "human", "easy", level=level)
    assert (match.seats[1].player.brain, match.setup.options.points) == (MATCHES[level - 1].brain, 5)
    assert (
        json.loads(glassbox("info", "pong", "--level", level, "--json")[1])["rival"]
        == MATCHES[level - 1].name
    )


def test_a_match_plays_on_the_court_that_it_carries():
    setup = new_match("pong", "human", "human", level=4).setup
    match = new_match("pong", "human", "human")
    assert match.rules.start(structs.replace(setup, level=1)).court == MATCHES[3].court
