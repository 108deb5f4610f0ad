"""Every screen can be read at any size, works by mouse, keys and pad, and names the keys in force."""

import re
from functools import partial

import pygame
import pytest

from common.files.saves import Key
from common.sim.games import GAME_NAMES, find_game
from common.ui.input.inputs import Press
from common.ui.input.keymap import DIRECTIONS, KEYS
from common.ui.learn.lesson_screen import LessonScreen
from common.ui.screens.brains import BrainsScreen
from common.ui.screens.records import RecordsScreen
from common.ui.screens.replays import ReplaysScreen
from tests import tour
from tests.conformance.test_screens import assert_readable, lines  # noqa: F401
from tests.lessons.attempts import LESSONS

ALL_REBOUND = {name: Key(chr(ord("à") + place), 300 + place) for place, name in enumerate(KEYS)}
FIRST, SECOND, THIRD = GAME_NAMES[:3]
MOST_PRESSES = 40
"""In the code, an arrow steps as far as it can before it moves the focus."""
SHIPPED_KEY = re.compile(r"\b(Tab|Space|Enter)\b|\b[Pp]ress [A-Z]\b|\([A-Z]\)|\[\w+\]")


def reached_by_arrows(window, on_pad):
    """Through the screen's own `press`, since a screen may keep an arrow for itself."""
    screen = window.top
    widgets, seen = screen.widgets, set()
    frontier = [widgets.focus]
    while frontier:
        if (start := frontier.pop()) in seen:
            continue
        seen.add(start)
        for action in DIRECTIONS:
            if action in ("up", "down") or not widgets.find(start).adjust:
                widgets.focus = start
                for _ in range(MOST_PRESSES):
                    if widgets.focus == start:
                        screen.press(Press(action, pad=on_pad))
                frontier.append(widgets.focus)
    return seen


def is_a_value_beside_code(words):
    """The footer gives those whole."""
    return " = " in words or " → " in words


@pytest.mark.parametrize("name", tour.STOPS)
def test_a_screen_is_open_to_every_player(window, lines, name):  # noqa: F811
    check_text = partial(assert_readable, window, lines, is_a_value_beside_code)
    tour.go_to(window, tour.STOPS[name])
    if window.screen == "PlayScreen":
        window.play.pace.frozen = True
    check_text()
    window.app.change_setting("larger_text", True)
    check_text()
    window.app.window.resize((960, 540))
    window.app.change_setting("keys", ALL_REBOUND)
    check_text()
    if "editor" not in name and "code" not in name:  # source is shown as it is
        assert not [words for words, *_ in lines if SHIPPED_KEY.search(words)]

    for control in window.top.widgets.controls:
        on_top = window.top.widgets.under(control.rect.move(0, -control.rect.h / 4).center)
        assert control.rect.inflate(20, 20).contains(on_top.rect), f"{on_top.key} covers {control.key}"

    if focusable := {control.key for control in window.top.widgets.controls if control.focusable}:
        home = window.top.widgets.focus if window.top.widgets.focus in focusable else min(focusable)
        for on_pad in (False, True):
            window.top.widgets.focus = home
            assert reached_by_arrows(window, on_pad) == focusable


@pytest.mark.parametrize(
    ("make", "tab_of", "two_on"),
    [
        (lambda app: LessonScreen(app, LESSONS[0]), lambda screen: screen.part, "Question"),
        (lambda app: BrainsScreen(app, find_game(FIRST)), lambda screen: screen.game.name, THIRD),
        (lambda app: RecordsScreen(app, FIRST), lambda screen: screen.tab, THIRD),
        (ReplaysScreen, lambda screen: screen.game, SECOND),
    ],
    ids=["lesson", "brains", "records", "replays"],
)
def test_every_press_turns_a_tab_even_before_the_first_frame(window, make, tab_of, two_on):
    window.app.push(screen := make(window.app))
    first = tab_of(screen)
    for kind in (pygame.KEYDOWN, pygame.KEYUP) * 2:
        window.key_event(kind, "e")
    window.frames()
    assert tab_of(screen) == two_on
    window.keys("q", "q", "q", "e")  # round the end and back
    assert tab_of(screen) == first
