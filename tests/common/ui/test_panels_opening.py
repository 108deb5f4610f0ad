"""In real time a panel opens over a few frames. It must end as if it had been drawn at once."""

import sys
import time

import pytest

from common.sim.games import GAME_NAMES
from common.ui.benchmark import sitting
from common.ui.draw.painter import PAINTER
from common.ui.input.stills import Stills


def settle(window):
    rehearsal, ration = window.play.layout.rehearsal, window.app.ration
    for _ in range(200):
        window.frames(seconds=0)
        assert PAINTER.finish() is None
        if not rehearsal.busy and not ration.refusals:
            return
    pytest.fail("it never settled")


@pytest.mark.parametrize("game", GAME_NAMES)
def test_every_panel_ends_up_whole_and_at_its_right_size(window, game):
    window.start(game, "human", "medium")
    window.wait(2)
    for key in ("tab", "r", "r", "t", "t", "v", "v", "tab"):
        window.app.in_real_time = True
        window.app.draw()
        window.keys(key)
        settle(window)
        gradually = window.picture()
        window.app.in_real_time = False
        window.top.widgets._stills = Stills()
        assert gradually == window.picture(), key


def test_the_match_goes_on_while_the_field_waits_for_its_new_size(window):
    window.start("pong", "human", "medium")
    window.app.in_real_time = True
    window.frames()
    scale, tick = window.play.layout.world.scale, window.match.tick
    window.keys("tab")
    assert (window.play.layout.world.scale, window.match.tick) == (scale, tick + 1)
    settle(window)
    assert window.play.layout.world.scale < scale


@pytest.fixture
def as_in_a_window(window):
    usual = sys.getswitchinterval()
    window.app.start_devices()
    yield
    sys.setswitchinterval(usual)


@pytest.mark.parametrize("rest", [0, 0.003, 0.012])
def test_the_background_gets_its_work_done_however_short_the_rests(window, as_in_a_window, rest):
    window.start("turtle_race", "human", "medium")
    window.wait(4)
    window.keys("tab", "v")
    for _ in range(5000):
        window.app.frame(0)
        if rest:
            time.sleep(rest)
        if window.play.code.desk.cursor.trace:
            break
    assert window.play.code.desk.cursor.trace.steps
    assert not window.play.layout.rehearsal.busy


def test_a_match_is_shown_whole_from_its_first_frame(window):
    window.start("castle_siege", "human", "medium")
    window.app.in_real_time = True
    window.keys("n")
    assert not window.app.is_opening


def test_the_benchmarks_script_opens_what_it_says(window):
    window.start("pong", "human", "medium")
    session, seen = window.play.session, set()
    for _ in sitting.perform(window.app, sitting.EVERY_PANEL):
        window.app.update(1 / 60)
        panels = {"xray": session.xray, "tune": session.panels.tuning, "code": session.panels.code}
        seen |= {name for name, is_open in panels.items() if is_open} | {window.screen}
        seen |= {"timeline"} if session.playback else set()
    assert seen == {"xray", "tune", "code", "timeline", "PlayScreen", "PauseDialog", "HelpDialog"}
    assert not (session.xray or session.playback or session.panels.tuning or session.panels.code)
