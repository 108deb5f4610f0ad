"""What every game promises in the window."""

import os
import random
from itertools import combinations

import pygame
import pytest

from common.sim.games import GAME_NAMES, find_game
from common.sim.replays.playback import verify
from common.sim.replays.replay_file import load_replay
from common.sim.replays.replay_shelf import newest_first
from common.ui.draw import pictures
from common.ui.draw.canvas import ALIGNMENT, Canvas
from common.ui.input.keymap import DIRECTIONS
from common.ui.scene import Stage, look_of
from common.ui.sound.synth import recipes
from tests.conformance.suite import CASES, every_game, first_case

STRESS_ACTIONS = int(os.environ.get("GLASSBOX_STRESS_ACTIONS", 250))


def start_case(window, case, players=None):
    window.start(case.game, *(players or case.players), level=case.level, **case.rules)


@every_game
def test_the_result_is_the_same_at_30_60_and_144_frames_a_second(window, name):
    digests = set()
    for rate in (30, 60, 144):
        start_case(window, first_case(name))
        before = window.match.tick
        window.frames(10 * rate, seconds=1 / rate)
        assert window.match.tick - before == 600
        digests.add(window.match.digest())
    assert len(digests) == 1


@every_game
def test_drawing_leaves_the_state_alone(window, name):
    start_case(window, first_case(name))
    window.wait(8)
    window.keys("k")
    before = window.match.digest()
    window.keys("tab", "t", "tab", "t")
    assert window.match.digest() == before


@every_game
def test_every_event_has_a_sound(window, name):
    played, happened, heard = [], set(), set()
    for case in [case for case in CASES if case.game == name][:3]:
        match = case.match()
        stage = Stage(setup=match.setup, names=list(case.players), people=[0], live=True, play=played.append)
        scene = look_of(match.game).scene(stage, match.state)
        while match.outcome is None and match.tick < 6000:
            scene.remember(match.state)
            for event in match.step():
                before = len(played)
                scene.react(event, match.state)
                happened |= {event.kind} if event.seat in (0, None) else set()  # others' may be secret
                heard |= {event.kind} if len(played) > before else set()
            scene.effects.update(1 / 60)
    assert heard >= happened
    assert set(played) <= recipes(name).keys() | recipes("common").keys()


@every_game
def test_every_preset_starts(window, name):
    for label, players in look_of(find_game(name)).presets.items():
        window.app.pop_to(window.app.screens[0])
        window.frames()
        window.click_card(name, "setup")
        window.click(label)
        if window.screen == "QuestionDialog":  # the last preset's match was left
            window.click("Start again")
        assert len(window.match.seats) == sum("=" not in word for word in players)


@every_game
def test_every_choice_in_the_set_up_can_be_played(window, name):
    window.click_card(name, "setup")
    for key in [control.key for control in window.top.widgets.controls if control.adjust]:
        for _ in range(13):
            if control := window.top.widgets.find(key):
                control.adjust(-1)
                window.frames()
    window.click("Start")
    assert not window.notices()
    assert window.match.game.name == name


@pytest.mark.parametrize("name", [name for name in GAME_NAMES if look_of(find_game(name)).resumable])
def test_a_match_that_is_left_goes_on_as_it_was(window, name):
    window.start(name)
    window.play.stage.first_time = False
    window.play.pace.cut()
    window.wait(3)
    window.keys("t")
    window.wait(2.5)
    window.keys("right", "t", "k")
    left = window.match
    window.app.pop()
    window.frames()
    window.click_card(name, "play")
    left.step()
    assert (window.match.digest(), window.play.pace.frozen) == (left.digest(), True)
    assert window.match.seats[1].player == left.seats[1].player
    assert window.match.replay.practice == left.replay.practice != ""


@pytest.fixture
def lines(monkeypatch):
    """Each line of text that is drawn on the window, outside any camera: (words, size, rect, whole)."""
    drawn, draw_text = [], Canvas.text

    def text(canvas, words, x, y, size=15, colour="#e8ecf8", face="text", align="left", width=0):
        shown = draw_text(canvas, words, x, y, size, colour, face, align, width)
        if shown and canvas.ink == canvas.scale:
            left, middle = canvas.at(x - shown * ALIGNMENT[align], y)
            rect = pygame.FRect(
                left, middle - 0.36 * size * canvas.ink, shown * canvas.scale, 0.72 * size * canvas.ink
            )
            whole = not width or pictures.font(face, round(size * canvas.ink)).size(words)[0] <= round(
                width * canvas.scale
            )
            scrolled_to = canvas.surface.get_clip()
            if scrolled_to.top < middle < scrolled_to.bottom or scrolled_to.size == canvas.surface.size:
                drawn.append((words, size, rect.inflate(-2, 0), whole, canvas.surface))
        return shown

    monkeypatch.setattr(Canvas, "text", text)
    return drawn


def assert_readable(window, lines, may_be_cut=lambda words: False):
    """The top screen's text is large enough, whole, inside the window, and clear of other text."""
    window.app.notices.shown.clear()
    window.wait(0.3)
    canvas = window.app.window.canvas
    lines.clear()
    window.top.paint(canvas)
    shown = [line for line in lines if line[4] is canvas.surface]
    assert shown
    for words, size, rect, whole, _ in shown:
        assert size >= 12 and canvas.surface.get_rect().contains(rect), words
        assert whole or may_be_cut(words), words
    for first, second in combinations(shown, 2):
        assert first[0] == second[0] or not first[2].colliderect(second[2]), (first[0], second[0])


def assert_reachable_by_keys(widgets):
    home, reached, frontier = widgets.focus, {widgets.focus}, [widgets.focus]
    while frontier:
        start = widgets.find(frontier.pop())
        for action in DIRECTIONS:
            if not (start.adjust and action in ("left", "right")):
                widgets.focus = start.key
                widgets.press(action)
                frontier += {widgets.focus} - reached
                reached.add(widgets.focus)
    widgets.focus = home
    assert reached == {control.key for control in widgets.controls if control.focusable}


@pytest.mark.parametrize("name", [name for name in GAME_NAMES if look_of(find_game(name)).level_map])
def test_the_map_is_readable_at_every_level_with_the_largest_text(window, lines, name):
    levels = range(1, len(find_game(name).levels) + 1)
    window.app.progress.update(lambda progress: progress.of(name).cleared.extend(levels))
    window.app.change_setting("larger_text", True)
    window.app.window.resize((960, 540))
    window.frames()
    window.click(f"{name} map")
    for level in levels:
        window.top.widgets.focus = f"level {level}"
        assert_readable(window, lines)


KEYS = [*"wasdqezxc123trnfkp", *["up", "down", "left", "right", "space", "enter"] * 3, "tab", "esc", "h"]


def act_at_random(window, rng):
    roll = rng.random()
    if roll < 0.4:
        window.keys(rng.choice(KEYS))
    elif roll < 0.55:
        window.click_at((rng.uniform(0, 1280), rng.uniform(0, 720)), rng.choice([1, 1, 3]))
    elif roll < 0.8 and (controls := window.top.widgets.controls):
        control = rng.choice(controls)
        if control.key not in ("hotkey F12", "Test", "Leave the match"):
            window.click(control.key, rng.choice([0.02, 0.98, rng.uniform(0.02, 0.98)]))
    elif roll < 0.81:
        window.app.window.resize((rng.randint(960, 1500), rng.randint(540, 900)))
    elif roll < 0.83 and window.top.widgets.typing:
        window.type(rng.choice(["", "1e999", "-1", "0,5", "\u200b", "7"]))
    else:
        window.hold(rng.choice(KEYS[:4]), rng.uniform(0.1, 3))
    window.frames()


@every_game
def test_random_input_never_crashes_and_leaves_replays_that_verify(window, name):
    rng = random.Random(int(os.environ.get("GLASSBOX_STRESS_SEED", 1)))
    cases = [case for case in CASES if case.game == name]
    for number in range(STRESS_ACTIONS):
        if number % 120 == 0 or window.screen == "MenuScreen":
            case = rng.choice(cases)
            start_case(window, case, ("human", *case.players[1:]))
        act_at_random(window, rng)
        assert "damaged" not in window.notices()
    window.app.quit()
    assert newest_first()
    assert all(verify(load_replay(path)) is None for path in newest_first())
