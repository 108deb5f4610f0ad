"""Challenges in the window."""

import pytest

from common.course.challenges.attempt import TICKS_PER_SLICE, Attempt
from common.course.challenges.reading import read_challenge
from common.course.challenges.shelf import find_cover
from common.files.saves import ChallengeRecord, open_progress
from common.ui.app import App
from tests.challenges.test_files import EXAMPLE


def start(window, number):
    window.click("Challenges")
    window.click(f"challenge {number}")
    assert window.screen == "Briefing"
    window.keys("enter")
    return window.play.session


def until_judged(window):
    session = window.play.session
    window.until(lambda: not session.has_untried_values and session.attempt.done)
    return session.attempt


def set_value(window, name, text):
    window.click_at(window.top.widgets.find(name).rect.move(0, -14).center)
    window.type(text)
    return until_judged(window)


def test_a_drag_of_the_slider_solves_the_first_and_is_remembered(window, home):
    session = start(window, 1)
    assert until_judged(window).stars == 0
    window.wait(3)
    window.click("spring slider", along=0.6)
    assert until_judged(window).stars == 3
    assert 0 < session.before[0].nearness < 0.5 < session.readings[0].nearness
    assert window.match.seats[0].player.params["spring"] == session.changes["spring"]
    assert open_progress(print).value.challenges["wake-up"] == ChallengeRecord(3, session.changes)

    window.click("Next")  # the idea comes first
    window.click("Next challenge")
    assert window.play.cover.number == 2
    window.click("All challenges")
    window.click("challenge 1")
    assert window.play.session.changes == session.changes
    window.keys("enter")
    window.click("Reset")
    assert until_judged(window).stars == 0
    window.app.quit()
    assert open_progress(print).value.challenges["wake-up"] == ChallengeRecord(3, {})
    assert not list(home.glob("replays/*"))
    assert not list(home.glob("params/*"))


@pytest.mark.parametrize(
    ("number", "name", "value"),
    [(3, "error", "9"), (9, "error", "0.5"), (17, "lead", "9"), (24, "depth", "3")],
)
def test_the_scene_on_show_is_the_one_that_is_judged(window, number, name, value):
    session = start(window, number)
    window.wait(1)
    attempt = set_value(window, name, value)
    assert attempt.changes == {name: float(value)}
    window.keys("f", "f")
    window.until(lambda: session.finished)
    assert (window.match.tick, window.match.digest()) == (
        attempt.scene.match.tick,
        attempt.scene.match.digest(),
    )
    window.keys("r")
    assert session.playback
    window.click("Replay the scene")
    assert not session.playback
    assert window.match.tick < 10


def test_the_gauge_follows_the_given_scene_and_does_not_tell_its_end(window):
    session = start(window, 1)
    until_judged(window)
    assert (session.readings, session.readings_so_far[0].figure) == ([], 0)
    window.wait(12)
    assert session.readings_so_far[0].figure == window.match.state.paddles[1].score > 0
    window.until(lambda: session.finished)
    assert session.readings == session.readings_so_far == session.attempt.scene.readings


def test_a_fresh_seed_that_fails_can_be_watched(window):
    session = start(window, 6)
    attempt = set_value(window, "kindness", "300")
    failed = next(run for run in attempt.fresh if not run.solved)
    window.click(f"seed {failed.seed}")
    assert window.match.setup.seed == failed.seed
    assert session.readings == failed.readings
    set_value(window, "recall", "0.2")
    assert window.match.setup.seed == session.challenge.setup.seed


def test_nothing_but_the_unlocked_values_can_be_changed(window):
    session = start(window, 2)
    window.keys("1", "v", "t")
    assert [seat.player for seat in window.match.seats] == session.challenge.players
    assert (session.panels.code, session.panels.tuning) == (False, True)
    window.click("watched +1")
    set_value(window, "error", "7")
    set_value(window, "spring", "0.5")
    window.click("Put back")
    assert until_judged(window).changes == {"error": 7}
    assert window.match.seats[1].player == session.challenge.players[1]


def test_a_gamepad_alone_solves_one(window):
    window.app.go.challenges()
    window.frames()
    window.pad("A", "A", *["DPAD_RIGHT"] * 18)
    assert until_judged(window).stars == 3
    window.pad("B", "DPAD_RIGHT", "A")
    assert window.top.shows_hint


def test_judging_goes_in_slices_of_a_few_ticks():
    attempt = Attempt(read_challenge(find_cover("1").path), {})
    ticks = [attempt.scene.match.tick for _ in iter(attempt.work, False)]
    assert max(after - before for before, after in zip([0, *ticks], ticks, strict=False)) <= TICKS_PER_SLICE


def test_the_users_own_have_a_page_and_a_faulty_one_tells_why(window, home):
    (home / "challenges").mkdir(parents=True)
    (home / "challenges" / "a.toml").write_text(EXAMPLE.replace("pong", "ping"), encoding="utf-8")
    (home / "challenges" / "b.toml").write_text(EXAMPLE, encoding="utf-8")
    window.app.progress.update(
        lambda progress: progress.challenges.update({"own/b": ChallengeRecord(1, {"gone": 3})})
    )
    window.click("Challenges")
    window.click("page +1")
    window.click("challenge 25")
    assert window.screen == "ChallengeList"
    assert "a.toml, line" in window.notices()
    window.click("challenge 26")
    assert window.play.session.challenge.title == "A long rally"
    assert window.play.session.changes == {}


def test_the_command_opens_it(glassbox, monkeypatch):
    shown = []

    def run(app):
        app.frame(0.1)
        shown.extend(type(screen).__name__ for screen in app.screens)
        app.close()

    monkeypatch.setattr(App, "run", run)
    assert glassbox("challenge", 13)[0] == 0
    assert shown == ["MenuScreen", "ChallengeList", "ChallengeScreen", "Briefing"]
