"""The league in the real window."""

import pytest

from common.files.saves import Record
from common.sim.game import PLAIN
from common.ui.draw.effects import Effects
from common.ui.input.keymap import BINDINGS
from pong import GAME
from pong.league import MATCHES
from tests.conformance.test_screens import assert_reachable_by_keys, assert_readable, lines

__all__ = ["lines"]


def progress(window):
    return window.app.progress.value.of("pong")


def end_match(window, winner):
    state = window.match.state
    state.paddles[winner].score = state.options.points - 1
    state.serve_in, state.ball.x, state.ball.vx = 0, 0.0 if winner else 1120.0, -20.0 if winner else 20.0
    window.wait(2)
    assert window.screen == "ResultDialog"


def words(window, lines):
    lines.clear()
    window.frames()
    return " ".join(line[0] for line in lines)


def test_a_newcomer_meets_the_first_rival_and_a_win_brings_a_trophy_and_the_next(window, lines):
    window.click("pong play")
    window.keys("enter")
    window.wait(3)
    assert window.play.stage.names == ["You", "Pip"]
    end_match(window, winner=0)
    assert "Steep shots" in words(window, lines)
    window.click("Next rival")
    assert (window.screen, window.top.level, progress(window).cleared) == ("Ladder", 2, [1])
    assert "1 of 30" in words(window, lines)
    window.click("level 3")
    assert "Beat Sibyl first" in window.notices()
    window.click("opponent hard")
    window.click("level 2")
    assert window.match.seats[1].player.label == "oracle:hard"


def test_the_hint_comes_with_the_second_loss(window, lines):
    hinted = []
    for _ in range(2):
        window.start("pong", "human", "medium", level=1)
        end_match(window, winner=1)
        hinted.append("Hint: Press Tab" in words(window, lines))
    assert hinted == [False, True]


def test_the_hint_takes_turns_with_the_line_that_explains_the_shot(window, lines):
    window.app.progress.update(lambda saved: saved.of("pong").records.update({2: {"hard": Record(played=2)}}))
    window.start("pong", "human", "hard", level=2)
    assert BINDINGS.hint(MATCHES[1].hint) in words(window, lines)
    window.match.state.clock = 15 * 60
    assert BINDINGS.hint(MATCHES[1].news) in words(window, lines)


def test_beating_another_brain_on_a_rivals_court_wins_nothing(window):
    window.start("pong", "human", "medium", level=1)
    window.play.session.lineup.seat(1, "random")
    window.play.session.apply_lineup()
    end_match(window, winner=0)
    assert (progress(window).cleared, progress(window).records) == ([], {})


def test_two_people_can_play_on_any_court_and_the_ladder_leads_to_the_plain_match(window):
    window.app.go.level_map(GAME)
    window.frames()
    window.click("opponent human")
    window.click("level 9")
    assert (window.match.setup.level, window.play.stage.people) == (9, [0, 1])
    window.app.go.level_map(GAME)
    window.frames()
    window.click("plain")
    assert (window.match.setup.level, window.match.setup.options.points) == (PLAIN, 7)


def test_each_person_has_keys_for_both_shots(window):
    window.start("pong", "human", "human", level=1)
    left, right = window.match.state.paddles
    window.keys("space")
    assert (left.swing > 0, right.swing) == (True, 0)
    window.keys("enter")
    assert right.swing > 0
    window.hold("a", 0.1)
    window.hold("right", 0.1)
    assert (left.brush, right.brush) == (0, 1)


@pytest.mark.parametrize(
    ("x", "vx", "charge", "said"),
    [
        (600, -9, 1, ["Too early"]),
        (90, 9, 1, ["Too late"]),
        (140, -9, 0, ["Stand still first"]),
        (140, -9, 1, []),
    ],
)
def test_a_swing_that_will_be_no_smash_says_why(window, monkeypatch, x, vx, charge, said):
    called_out = []
    monkeypatch.setattr(Effects, "float_up", lambda _effects, text, *_where: called_out.append(text))
    window.start("pong", "human", "medium", level=1)
    state = window.match.state
    state.serve_in, state.ball.x, state.ball.vx, state.paddles[0].charge = 0, x, vx, charge
    window.keys("space")
    assert called_out == said


@pytest.mark.parametrize("level", [PLAIN, 1])
def test_the_paddle_follows_the_mouse_over_both_bars(window, level):
    window.start("pong", "human", "medium", level=level)
    targets = []
    for point in ((600, 4), (600, 716)):
        window.hover(point)
        targets.append(window.match.state.paddles[0].target)
    assert targets == [50, 510]


@pytest.mark.parametrize("level", range(1, len(MATCHES) + 1))
def test_every_court_is_readable_with_its_hint(window, lines, level):
    def lose_twice(saved):
        mine = saved.of("pong")
        mine.cleared, mine.choices.level = list(range(1, level)), level
        mine.records[level] = {"hard": Record(played=2)}

    window.app.progress.update(lose_twice)
    window.app.window.resize((960, 540))
    window.frames()
    window.app.go.level_map(GAME)
    assert_readable(window, lines)
    assert_reachable_by_keys(window.top.widgets)
    window.start("pong", "human", "hard", level=level)
    window.keys("tab")
    window.wait(2)
    assert_readable(window, lines)
    assert BINDINGS.hint(MATCHES[level - 1].hint) in words(window, lines)
    end_match(window, winner=1)
    assert_readable(window, lines)


@pytest.mark.parametrize(
    ("opponent", "title"),
    [("easy", "Pong, Pip the Puppy"), ("human", "Pong, The Backyard"), ("casual", "Pong, The Backyard")],
)
def test_a_replay_is_named_after_the_rival_only_if_the_rival_played(window, lines, opponent, title):
    window.start("pong", "human", opponent, level=1)
    window.wait(6)
    window.app.go.leave_match()
    window.frames()
    window.click("Replays")
    assert title in words(window, lines)
