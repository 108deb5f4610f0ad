"""Rebinding, slower play, larger text and other alphabets."""

import json

import pygame
import pytest

from common.ui.draw import fonts, pictures
from common.ui.draw.canvas import Canvas
from common.ui.input import keymap
from common.ui.play.bars import HOTKEYS_LEFT
from pong.state import HEIGHT
from tests.window import Driver


def open_rebinding(window):
    window.click("Settings")
    window.click("Keys and buttons")


def rebind(window, **keys):
    open_rebinding(window)
    for shipped, new in keys.items():
        window.click(f"key {shipped}")
        window.keys(new)
    window.keys("esc", "esc")


def words_on_screen(window, monkeypatch):
    found, text = [], Canvas.text
    with monkeypatch.context() as patch:
        patch.setattr(Canvas, "text", lambda *given, **named: found.append(given[1]) or text(*given, **named))
        pictures.CACHE.forget()
        window.app.draw()
    return found


def test_a_rebound_key_steers_and_the_old_one_does_not_even_after_a_restart(window):
    rebind(window, W="i")
    again = Driver()
    again.start("pong")
    again.hold("w", 0.2)
    assert again.match.state.paddles[0].y == HEIGHT / 2
    again.hold("i", 0.2)
    assert again.match.state.paddles[0].y < HEIGHT / 2
    again.app.close()


def test_a_key_in_use_swaps_and_every_hint_names_the_key_in_force(window, monkeypatch):
    rebind(window, Tab="t", W="i")
    assert "swapped: Tune is on Tab" in window.notices()
    window.start("pong")
    window.keys("t")
    assert (window.play.session.xray, window.play.session.panels.tuning) == (True, False)
    words = words_on_screen(window, monkeypatch)
    assert words[words.index("Again") + 3 :][:6] == ["V", "Code", "Tab", "Tune", "T", "X-ray"]
    window.keys("esc")
    assert {"X-ray  (T)", "Tune  (Tab)"} <= set(words_on_screen(window, monkeypatch))
    window.keys("h")
    assert "↑ ↓  or  I S" in words_on_screen(window, monkeypatch)


def test_enter_pressed_too_often_still_chooses(window):
    open_rebinding(window)
    window.click("key W")
    window.keys("enter", "enter")
    assert (window.screen, window.app.settings.value.keys) == ("RebindingScreen", {})
    window.click("key W")
    window.keys("enter")
    window.click("Swap")
    assert window.app.settings.value.keys["Enter"].name == "W"


def test_after_a_refused_key_another_can_be_pressed(window):
    open_rebinding(window)
    window.click("key W")
    window.keys("f5", "u")
    assert window.app.settings.value.keys["W"].name == "U"


def test_a_fixed_key_is_refused_and_esc_or_waiting_changes_nothing(window):
    open_rebinding(window)
    window.keys("enter", "f12")
    assert "F12 has a job that cannot be moved" in window.notices()
    window.keys("enter", "esc", "enter")
    window.frames(60, seconds=0.1)
    window.keys("j")
    assert (window.screen, window.app.settings.value.keys) == ("RebindingScreen", {})


def test_a_pad_rebinds_itself_and_resets(window, home):
    open_rebinding(window)
    window.pad(*["DPAD_RIGHT"] * 3, *["DPAD_DOWN"] * 4, "A", "Y")
    assert json.loads((home / "settings.json").read_text())["buttons"] == {"A": "Y", "Y": "A"}
    window.pad(*["DPAD_DOWN"] * 10, "Y", "DPAD_RIGHT", "Y")
    assert window.app.settings.value.buttons == {}


def test_alt_enter_is_full_screen_and_no_enter(window):
    window.keys("enter", mod=pygame.KMOD_LALT)
    assert (window.screen, window.app.settings.value.fullscreen) == ("MenuScreen", True)


@pytest.mark.parametrize(("on_mac", "button"), [(True, 3), (False, 1)])
def test_ctrl_click_is_a_right_click_on_a_mac(window, monkeypatch, on_mac, button):
    clicks = []
    monkeypatch.setattr(keymap, "ON_MAC", on_mac)
    monkeypatch.setattr(pygame.key, "get_mods", lambda: pygame.KMOD_LCTRL)
    monkeypatch.setattr(window.top, "click", lambda point, button: clicks.append(button))
    window.click_at((640, 360))
    assert clicks == [button]


def test_quitting_asks_before_it_loses_tuned_values(window):
    window.start("pong")
    window.keys("t", "right")
    window.post(pygame.WINDOWCLOSE)
    window.post(pygame.QUIT)
    window.frames()
    assert window.screen == "QuestionDialog"
    window.keys("enter")
    assert window.screen == "PlayScreen"
    window.ctrl("q")
    window.click("Quit without them")
    assert not window.app.screens


@pytest.mark.parametrize(("players", "ticks"), [(("human", "easy"), 30), (("hard", "easy"), 60)])
def test_play_can_be_slowed_but_watching_is_not(window, players, ticks):
    window.click("Settings")
    window.click("Speed of play 0.5")
    window.keys("esc")
    window.start("pong", *players)
    before = window.match.tick
    window.wait(1)
    assert window.match.tick - before == ticks


def height_of_a_capital(window, size):
    canvas = Canvas(pygame.Surface((200, 200), pygame.SRCALPHA), window.app.window.canvas.scale)
    canvas.text("H", 20, 50, size)
    return canvas.surface.get_bounding_rect(min_alpha=64).h


def test_text_is_never_under_12_pixels_and_can_be_larger(window):
    at_12_pixels = height_of_a_capital(window, 12)
    window.click("Settings")
    window.click("Larger text")
    assert height_of_a_capital(window, 12) > at_12_pixels
    window.click("Larger text")
    window.app.window.resize((960, 540))
    window.frames()
    assert height_of_a_capital(window, 12) == at_12_pixels


def test_enlarged_text_keeps_to_its_room(window):
    canvas, words = window.app.window.canvas, "Shake and flashes"
    usual = canvas.text(words, 0, 0)
    window.app.change_setting("larger_text", True)
    assert canvas.text(words, 0, 0) == usual == canvas.measure(words)
    assert canvas.text(words, 0, 0, width=usual + 5) == usual + 5
    assert canvas.text(words, 0, 0, width=500) > usual * 1.2
    with canvas.with_room():
        assert canvas.text(words, 0, 0) == canvas.measure(words) > usual * 1.2


def test_a_lesson_names_the_keys_in_force(window):
    rebind(window, K="j")
    window.app.go.lesson(2)
    window.keys("e")
    assert "Press J to freeze" in "".join(words.text for words in window.top.page.sheet.words)


def test_a_notice_leaves_the_code_panel_free(window):
    window.start("pong", "hard", "easy")
    window.keys("v")
    window.until(lambda: window.play.code.desk.is_current or window.play.code.desk.tick is None)
    canvas = window.app.window.canvas
    panel = canvas.surface.subsurface(canvas.pixels(window.play.code.area))
    before = pygame.image.tobytes(panel, "RGB")
    window.app.notices.warn("A long message. " * 12)
    window.app.draw()
    assert pygame.image.tobytes(panel, "RGB") == before


@pytest.mark.parametrize(("name", "other"), [("李明 won", "王芳 won"), ("ليلى won", "عمار won")])
def test_names_in_other_alphabets_borrow_an_installed_font(window, monkeypatch, name, other):
    for attribute, fresh in vars(fonts.InstalledFonts()).items():
        monkeypatch.setattr(fonts.INSTALLED, attribute, fresh)
    window.start("pong")
    assert fonts.INSTALLED.search is None
    window.app.notices.say(name)
    window.frames()
    fonts.INSTALLED.search.join()
    window.frames()
    if not any(fonts._has(path, name[0]) for path in fonts.INSTALLED.paths):
        pytest.skip("no such font is installed")
    one, two = (
        pygame.image.tobytes(pictures.text(who, "text", 20, "#ffffff"), "RGBA") for who in (name, other)
    )
    assert one != two  # a row of empty boxes is the same for any name


def test_long_key_names_never_push_the_hotkeys_over_the_clock(window):
    rebind(window, T="backspace", V="capslock", R="printscreen", N="insert")
    window.app.change_setting("larger_text", True)
    window.start("pong")
    hotkeys = {one.key: one.rect for one in window.top.widgets.controls if one.key.startswith("hotkey")}
    assert "hotkey F12" not in hotkeys and hotkeys["hotkey Tab"].left >= HOTKEYS_LEFT


def test_a_key_with_a_long_name_goes_by_the_short_one_on_its_cap(window, monkeypatch):
    rebind(window, T="backspace", V="capslock")
    window.start("pong")
    assert {"Bksp", "Caps"} <= set(words_on_screen(window, monkeypatch))
