"""Pong in the real window."""

from common.ui.draw.canvas import Canvas
from pong.state import WIDTH


def test_a_point_shows_on_both_pilots_and_in_the_scorers_half_of_the_crowd(window, monkeypatch):
    drawn = []
    window.start("pong", "human", "human")
    monkeypatch.setattr(
        Canvas, "sprite", lambda _, name, x, *rest, **named: drawn.append((name, x > WIDTH / 2))
    )
    state = window.match.state
    state.serve_in, state.ball.x, state.ball.vx = 0, 0.0, -20.0
    window.frames(3)
    assert {("pong/eyes_sad", False), ("pong/eyes_glad", True), ("pong/fan_cheering", True)} <= set(drawn)
    assert ("pong/fan_cheering", False) not in drawn
    drawn.clear()
    window.wait(1.5)
    assert ("pong/fan_cheering", True) not in drawn
