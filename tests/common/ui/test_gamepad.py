"""A virtual gamepad, plugged into SDL itself."""

import ctypes
import sys
from pathlib import Path

import pygame
import pytest

from common.sim.config.players import parse_player
from common.sim.games import GAME_NAMES, find_game
from pong.state import HEIGHT
from tests.common.ui.test_every_player import words_on_screen

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="finds the loaded SDL library through /proc")
GAME_CONTROLLER = 1


class Pad:
    def __init__(self, window):
        loaded = [line.split(maxsplit=5)[-1] for line in Path("/proc/self/maps").read_text().splitlines()]
        self.window, self.sdl = window, ctypes.CDLL(next(path for path in loaded if "/libSDL2-" in path))
        self.sdl.SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")
        self.sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        window.app.inputs.start_pads()
        index = self.sdl.SDL_JoystickAttachVirtual(GAME_CONTROLLER, 6, 15, 0)
        self.handle = ctypes.c_void_p(self.sdl.SDL_JoystickOpen(index))
        self.id = self.sdl.SDL_JoystickGetDeviceInstanceID(index)
        window.frames(2)

    def press(self, *names):
        for name in names:
            for down in (1, 0):
                self.sdl.SDL_JoystickSetVirtualButton(
                    self.handle, getattr(pygame, f"CONTROLLER_BUTTON_{name}"), down
                )
                self.window.frames()

    def tilt(self, share):
        self.sdl.SDL_JoystickSetVirtualAxis(self.handle, pygame.CONTROLLER_AXIS_LEFTY, round(share * 32767))

    def unplug(self):
        plugged_in = [self.sdl.SDL_JoystickGetDeviceInstanceID(n) for n in range(self.sdl.SDL_NumJoysticks())]
        if self.id in plugged_in:
            self.sdl.SDL_JoystickDetachVirtual(plugged_in.index(self.id))


@pytest.fixture
def pad(window):
    pad = Pad(window)
    yield pad
    pad.unplug()


def test_a_pad_alone_starts_plays_and_changes_the_difficulty(window, pad):
    pad.press("DPAD_RIGHT", "DPAD_DOWN", "A")
    assert (window.screen, window.match.game.name) == ("HelpDialog", "pong")
    pad.press("A")
    window.wait(1.6)
    pad.tilt(0.5)
    window.frames(10)
    assert window.match.state.paddles[0].velocity == pytest.approx(5, abs=0.01)
    pad.tilt(0)
    pad.press("START", "DPAD_DOWN", "DPAD_RIGHT", "B", "BACK")
    assert window.match.seats[1].player.difficulty == "hard"
    assert (window.screen, window.play.session.xray) == ("PlayScreen", True)


def test_a_pad_alone_rewinds_and_reruns_and_the_prompts_name_its_buttons(window, pad, monkeypatch):
    window.start("pong", "hard", "easy")
    window.wait(6)
    pad.press("START", *["DPAD_DOWN"] * 3, "DPAD_RIGHT", "A")
    assert {"LB", "RB", "L3"} <= set(words_on_screen(window, monkeypatch))
    was_frozen = window.play.pace.frozen
    pad.press("A")
    assert window.play.pace.frozen != was_frozen
    pad.press("DPAD_DOWN", "A")
    assert window.play.session.rerun
    window.keys("r")
    assert {"Q", "E", "Z"} <= set(words_on_screen(window, monkeypatch))


def test_unplugging_pauses_and_lets_go_of_the_stick(window, pad):
    window.start("pong")
    pad.tilt(-1)
    window.frames(5)
    pad.unplug()
    window.frames(2)
    assert window.screen == "PauseDialog"
    height = window.match.state.paddles[0].y
    window.keys("enter")
    window.frames(10)
    assert window.match.state.paddles[0].y == height < HEIGHT / 2


def test_two_pads_steer_two_paddles(window, pad):
    second = Pad(window)
    window.start("pong", "human", "human")
    pad.tilt(-1)
    second.tilt(1)
    window.frames(6)
    left, right = window.match.state.paddles
    second.unplug()
    assert left.y < HEIGHT / 2 < right.y


def test_a_pad_that_is_plugged_in_again_gets_its_own_seat_back(window, pad):
    second = Pad(window)
    window.start("pong", "human", "human")
    pad.unplug()
    window.frames(2)
    first = Pad(window)
    first.press("A")
    window.wait(0.6)
    first.tilt(-1)
    second.tilt(1)
    window.frames(6)
    left, right = window.match.state.paddles
    first.unplug()
    second.unplug()
    assert left.y < HEIGHT / 2 < right.y


def test_unplugging_says_whose_pad_it_was(window, pad):
    second = Pad(window)
    window.start("pong", "human", "human")
    second.unplug()
    window.frames(2)
    assert "Gamepad 2 was unplugged" in window.notices()


@pytest.mark.parametrize(
    ("game", "shown"), [("castle_siege", {"Y", "L3"}), ("galactic_conquest", {"LB", "Y"})]
)
def test_a_match_that_is_started_by_pad_names_its_buttons_from_the_first_frame(
    window, pad, monkeypatch, game, shown
):
    pad.press("DPAD_RIGHT")
    window.start(game, "human", "medium")
    assert shown <= set(words_on_screen(window, monkeypatch))


@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_map_changes_the_difficulty_and_keeps_the_level(window, pad, game):
    def difficulty():
        return parse_player(window.app.progress.value.of(game).players()[-1]).difficulty

    window.app.go.level_map(find_game(game))
    window.frames()
    pad.press("DPAD_RIGHT")
    focus = window.top.widgets.focus
    window.keys("1")
    assert difficulty() == "easy"
    pad.press("Y", "Y")
    assert (difficulty(), window.top.widgets.focus) == ("hard", focus)


def test_a_confirms_the_difficulty_that_was_just_chosen(window, pad):
    window.start("pong", "human", "medium")
    pad.press("START", "DPAD_DOWN", "DPAD_LEFT", "A")
    assert window.match.seats[1].player.difficulty == "easy"


def test_the_shoulder_buttons_turn_tabs(window, pad):
    window.click("Records")
    window.click("game castle_siege")
    pad.press("RIGHTSHOULDER")
    assert window.top.tab == "galactic_conquest"
    pad.press("LEFTSHOULDER", "LEFTSHOULDER")
    assert window.top.tab == "turtle_race"


def test_outside_a_match_the_prompts_follow_the_device_at_once(window, pad, monkeypatch):
    window.click("Records")
    assert "Esc" in words_on_screen(window, monkeypatch)
    pad.press("DPAD_DOWN")
    assert "Esc" not in words_on_screen(window, monkeypatch)
