"""A rerun with a person in the match: their moves repeat only while they fit, and results compare fairly."""

import pytest

from common.sim.games import GAME_NAMES
from common.sim.replay import Order
from pong.rules import fold
from pong.state import FACES, Aim
from tests.common.ui.test_playing import finish


def win_at_pong(window):
    """A person who puts the paddle where the ball will arrive, a little off centre."""
    window.start("pong", "human", "hard", points=2)
    state = window.match.state
    while not window.match.outcome:
        if (ball := state.ball).vx < 0:
            arrival, _ = fold(ball.y + ball.vy * (FACES[0] - ball.x) / ball.vx)
            window.play.stage.send(0, Aim(round(arrival) + 35))
        window.app.update(1 / 60)
    assert window.match.outcome.winner == 0
    finish(window)


def rerun_from_the_start(window, *keys):
    window.keys("r", *keys)
    window.click("timeline slider", along=0)
    window.click("Rerun from here")


def moves(window):
    return [entry for entry in window.match.replay.log if isinstance(entry, Order) and not entry.decided]


@pytest.fixture
def parted(window):
    """Hard was beaten, and the rerun against Easy has stopped."""
    win_at_pong(window)
    rerun_from_the_start(window, "1")
    window.wait(10)
    return window


def test_it_stops_at_the_first_difference_and_waits(parted):
    session = parted.play.session
    assert session.waiting
    assert parted.match.tick == session.difference.tick < 150
    parted.wait(5)
    assert (parted.match.tick, parted.match.outcome) == (session.difference.tick, None)


def test_a_passing_notice_lies_below_the_choice_of_who_goes_on(parted):
    parted.app.notices.shown.clear()
    rows = (parted.top.widgets.find("Take over  (Space)").rect.bottom + 14) * 1280
    before = parted.picture()
    parted.app.notices.say("Saved")
    after = parted.picture()
    assert before != after
    assert before[: 3 * round(rows)] == after[: 3 * round(rows)]


def test_a_changed_spring_stops_it_although_no_command_differs(window):
    win_at_pong(window)
    window.keys("r", "t")
    window.click("spring slider", along=0.3)
    window.click("timeline slider", along=0)
    window.click("Rerun")
    window.wait(10)
    session = window.play.session
    assert (session.waiting, session.rerun.first_difference) == (True, None)
    assert window.match.state.ball == session.ghost.state.ball
    assert window.match.state.paddles[1].y != session.ghost.state.paddles[1].y


def test_taking_over_counts_down_and_repeats_nothing_more(parted):
    tick, repeated = parted.match.tick, len(moves(parted))
    parted.keys("space")
    parted.wait(1.3)
    assert parted.match.tick == tick
    parted.wait(1.2)
    assert (parted.play.stage.live, len(moves(parted))) == (True, repeated)
    assert parted.match.tick > tick + 50
    finish(parted)
    assert parted.top.earlier.startswith("The earlier run, in brackets: You win at")


def test_a_stand_in_is_compared_with_itself_against_the_earlier_values(parted):
    parted.keys("e")
    finish(parted)
    parted.wait(2)
    earlier = parted.play.session.earlier.replay
    assert [player.label for player in earlier.players_at(earlier.ticks)] == ["casual", "follower:hard"]
    assert parted.top.earlier.startswith("The same stand-in against the earlier values")
    assert "Easy" not in parted.top.earlier
    assert [stats["points"] for stats in parted.top.earlier_stats] == list(earlier.outcome.scores)


def test_a_seat_that_changed_hands_twice_is_not_compared(parted):
    parted.keys("e")
    parted.wait(1)
    parted.keys("e")
    assert parted.play.stage.live
    finish(parted)
    parted.wait(2)
    assert (parted.top.earlier_stats, parted.top.earlier[:12]) == (None, "Not compared")


def test_playing_again_gives_a_stand_ins_seat_back(parted):
    parted.keys("e", "n")
    parted.click("Yes")
    assert parted.play.stage.live


def test_with_nothing_changed_it_repeats_the_whole_match(window):
    win_at_pong(window)
    original = window.match
    rerun_from_the_start(window)
    finish(window)
    assert (window.match is not original, window.match.state) == (True, original.state)


@pytest.mark.parametrize("game", GAME_NAMES)
def test_with_nothing_changed_it_stops_only_where_the_recording_ends(window, game):
    window.app.progress.update(lambda progress: progress.of(game).cleared.append(1))
    window.app.progress.update(lambda progress: setattr(progress.of(game), "finished", 1))
    window.start(game, "human", "medium")
    window.hold("down", 0.3)
    window.keys("space")
    window.wait(6)
    ticks = window.match.tick
    rerun_from_the_start(window)
    window.wait(8)
    difference = window.play.session.difference
    assert (difference.tick, difference.ran_out) == (ticks, True)


def test_a_person_can_step_in_while_their_moves_repeat(window):
    win_at_pong(window)
    rerun_from_the_start(window)
    window.wait(0.5)
    window.hold("up", 0.3)
    assert window.match.state.paddles[0].y < window.play.session.ghost.state.paddles[0].y


def hand_over_in(window, game):
    """Plays for a while, reruns against Easy, and gives the seat to a stand-in."""
    window.app.progress.update(lambda progress: progress.of(game).cleared.append(1))
    window.app.progress.update(lambda progress: setattr(progress.of(game), "finished", 1))
    window.start(game, "human", "hard")
    window.wait(3)
    rerun_from_the_start(window, "1")
    window.wait(0.5)
    window.keys("e")
    window.wait(1)
    assert window.play.stage.people == []


@pytest.mark.parametrize("game", ["castle_siege", "galactic_conquest"])
def test_continue_gives_back_a_seat_that_a_stand_in_held(window, game):
    hand_over_in(window, game)
    window.keys("esc")
    window.click("Leave the match")
    window.click(f"{game} play")
    assert window.match.tick > 50
    assert (window.play.stage.people, window.play.stage.live) == ([0], True)


def test_a_stored_replay_remembers_whose_seat_a_stand_in_held(window):
    hand_over_in(window, "pong")
    path = window.play.session.writer.path
    window.app.go.leave_match()
    window.app.go.watch(path)
    window.frames()
    window.click("Rerun from here")
    assert window.play.stage.people == [0]


def test_an_ai_that_keeps_still_is_not_said_to_give_a_command(window):
    window.app.progress.update(lambda progress: setattr(progress.of("galactic_conquest"), "finished", 1))
    window.start("galactic_conquest", "human", "hard")
    window.wait(3)
    rerun_from_the_start(window, "1")
    window.wait(3)
    difference = window.play.session.difference
    assert not [entry for entry in window.match.replay.log if isinstance(entry, Order)]
    assert (difference.seat, difference.gave_command) == (1, False)
