"""The window, the keyboard and the clock, as they go wrong for real users."""

import os
import subprocess
import sys

import pygame
import pytest

from common.sim.replays.replay_file import load_replay
from common.sim.replays.replay_shelf import newest_first
from pong.state import HEIGHT


def run_python(code, **environment):
    kept = {name: value for name, value in os.environ.items() if "DISPLAY" not in name and "SDL_" not in name}
    return subprocess.run(
        [sys.executable, "-c", code], env=kept | environment, capture_output=True, text=True
    )


MENU = "import sys; from common.cli.main import main; sys.exit(main([]))"


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack a display")
def test_no_display_points_to_the_commands_that_need_none():
    result = run_python(MENU, XDG_RUNTIME_DIR="/nonexistent")
    assert result.returncode == 2
    assert "no display" in result.stderr and "arena" in result.stderr and "Traceback" not in result.stderr


def test_pygame_over_pygame_ce_says_how_to_repair_it():
    result = run_python(f"import pygame; del pygame.IS_CE; {MENU}", SDL_VIDEODRIVER="dummy")
    assert result.returncode == 2
    assert "pip uninstall -y pygame pygame-ce" in result.stderr


def test_the_first_frame_waits_for_no_device_and_no_heavy_library():
    code = f"""
import os, sys, pygame
from common.ui.window import Window
from pygame._sdl2 import controller
def report(window):
    loaded = bool({{"numpy", "pong"}} & set(sys.modules))
    print(bool(pygame.mixer.get_init()), controller.get_init(), loaded, flush=True)
    os._exit(0)
Window.show = report
{MENU}
"""
    assert run_python(code, SDL_VIDEODRIVER="dummy").stdout.split() == ["False"] * 3


@pytest.mark.parametrize("jump", [5, 3600])
def test_catching_up_after_a_stall_is_capped(window, jump):
    window.start("pong")
    before = window.match.tick
    window.frames(seconds=jump)
    assert window.match.tick - before == 6
    window.frames()
    assert window.match.tick - before == 7


def test_the_loop_sleeps_between_frames_and_holds_60_a_second(window):
    clock, naps = [0.0], []

    def sleep(seconds):
        naps.append(seconds)
        clock[0] += seconds
        if len(naps) == 12:
            window.post(pygame.QUIT)

    window.app.run(lambda: clock[0], sleep)
    assert naps == pytest.approx([1 / 60] * 13)


def test_losing_focus_pauses_and_releases_every_key(window):
    window.start("pong")
    window.key_event(pygame.KEYDOWN, "w")
    window.frames(5)
    window.post(pygame.WINDOWFOCUSLOST)
    window.frames()
    assert window.screen == "PauseDialog"
    height = window.match.state.paddles[0].y
    window.keys("enter")
    window.frames(10)
    assert window.screen == "PlayScreen"
    assert window.match.state.paddles[0].y == height < HEIGHT / 2


def test_a_tap_shorter_than_a_frame_counts_even_between_ticks(window):
    window.start("pong")
    window.key_event(pygame.KEYDOWN, "down")
    window.key_event(pygame.KEYUP, "down")
    for _ in range(4):
        window.frames(seconds=1 / 144)
    assert window.match.state.paddles[0].y > HEIGHT / 2


@pytest.mark.parametrize(
    ("up", "three", "tune"), [("z", '"', "t"), ("\u0446", "3", "\u0435")], ids=["azerty", "russian"]
)
def test_keys_work_on_other_layouts(window, up, three, tune):
    window.start("pong")
    window.keys("w", key=ord(up))
    window.keys("3", key=ord(three))
    window.keys("t", key=ord(tune))
    assert window.match.state.paddles[0].y < HEIGHT / 2
    assert window.match.seats[1].player.difficulty == "hard"
    assert window.play.session.panels.tuning


def test_two_people_share_the_keyboard(window):
    window.start("pong", "human", "human")
    window.keys("w", "down")
    left, right = window.match.state.paddles
    assert left.y < HEIGHT / 2 < right.y


@pytest.mark.parametrize("size", [(960, 540), (1333, 701), (1001, 1203), (2560, 1440)])
def test_clicks_land_where_things_are_drawn(window, size):
    window.start("pong", "human", "easy")
    window.app.window.resize(size)
    window.keys("f11", "f11")
    surface = window.app.window.canvas.surface
    assert surface.size == size
    window.keys("3")
    lit = (
        pygame.mask.from_threshold(surface, "#ff6b81", (1, 1, 1))
        .connected_component()
        .get_bounding_rects()[0]
    )
    window.keys("1")
    for corner in (lit.move(2, 2).topleft, lit.move(-2, -2).bottomright):
        window.post(pygame.MOUSEBUTTONDOWN, pos=corner, button=1)
        window.frames()
        assert window.match.seats[1].player.difficulty == "hard"
        window.keys("1")


def test_on_a_hidpi_screen_the_mouse_counts_in_points(window):
    class Retina:
        size = (640, 360)

    real, window.app.window._window = window.app.window._window, Retina
    assert window.app.window.point_at((320, 90)) == (640, 180)
    window.app.window._window = real


@pytest.mark.parametrize("name", ["a\0b", "\u200b", "\ud800", "\u0301", "😀" * 400, " "], ids=range(6))
def test_any_name_is_drawn_safely(window, name):
    canvas = window.app.window.canvas
    assert 0 < canvas.text(name, 10, 10, width=200) <= 200
    assert canvas.paragraph(name, pygame.FRect(0, 0, 200, 60)) <= 60
    canvas.tag(name, 100, 100)


def test_ctrl_q_quits_and_keeps_the_replay(window):
    window.start("pong")
    window.wait(0.5)
    tick = window.match.tick
    window.keys("q", mod=pygame.KMOD_LCTRL)
    assert not window.app.screens
    assert load_replay(newest_first()[0]).ticks == tick


def test_f12_saves_a_picture_and_settings_are_remembered(window, home):
    from common.files.saves import open_settings

    window.keys("f12", "m")
    window.click("Settings")
    window.keys("left")
    window.click("Shake and flashes")
    [picture] = (home / "screenshots").iterdir()
    assert pygame.image.load(picture).size == (1280, 720)
    settings = open_settings(pytest.fail).value
    assert (settings.muted, settings.effects_volume, settings.calm) == (True, 0.75, True)


def test_shot_draws_through_the_real_screens_and_leaves_no_trace(glassbox, tmp_path, home, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert glassbox("shot", "pong", "--out", "plain.png", "--size", "1920x1080")[0] == 0
    assert glassbox("shot", "pong", "--out", "lab.png", "--xray", "--tune")[0] == 0
    assert glassbox("shot", "menu", "--out", "menu.png", "--tick", 30)[0] == 0
    assert pygame.image.load("plain.png").size == (1920, 1080)
    assert pygame.image.load("lab.png").get_at((1275, 300)) == pygame.Color("#1b2040")
    assert not home.exists()
