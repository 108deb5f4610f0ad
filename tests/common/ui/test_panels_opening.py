"""In real time a panel opens over a few frames. It must end as if it had been drawn at once."""

import pytest

from common.sim.games import GAME_NAMES
from common.ui.benchmark import sitting
from common.ui.draw.painter import PAINTER
from common.ui.input.stills import Stills


def settle(window):
    rehearsal, ration = window.play.layout.rehearsal, window.app.text_ration
    for _ in range(20):
        window.app.draw()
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
