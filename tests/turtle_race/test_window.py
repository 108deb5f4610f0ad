import pygame
import pytest

from common.sim.games import find_game
from common.ui.screens.setup import SetupScreen
from common.ui.sound.synth import recipes
from turtle_race.state import BRAKE, CRUISE, SPRINT
from turtle_race.tracks import TRACKS
from turtle_race.ui.hud import hint


@pytest.fixture
def me(window):
    window.start("turtle_race", "human", "easy", rocks=0, gulls=0)
    rival = window.match.state.turtles[1]
    rival.lives, rival.place = 0, 2
    return window.match.state.turtles[0]


def test_one_click_starts_easy_medium_and_hard(window):
    window.app.push(SetupScreen(window.app, find_game("turtle_race")))
    window.frames()
    window.click("Watch Easy, Medium and Hard")
    assert [seat.player.label for seat in window.match.seats] == ["racer:easy", "racer:medium", "racer:hard"]


def test_an_arrow_steers_while_held_and_the_turtle_then_stays_put(window, me):
    start = me.x
    window.hold("left", 0.5)
    window.wait(0.5)
    stopped = me.x
    window.wait(1)
    assert start - 95 < stopped < start - 70
    assert me.x == pytest.approx(stopped, abs=1)
    assert len([entry for entry in window.match.replay.log if entry.seat == 0]) <= 3


@pytest.mark.parametrize(("key", "pace"), [("up", SPRINT), ("s", BRAKE)])
def test_up_sprints_and_down_brakes_while_held(window, me, key, pace):
    window.hold(key, 0.2)
    assert me.order.pace == pace
    window.wait(0.1)
    assert me.order.pace == CRUISE


def test_the_mouse_steers_jumps_and_sprints(window, me):
    window.click_at((640, 300))
    window.click_at((640, 300), button=pygame.BUTTON_RIGHT)
    window.wait(1)
    assert (round(me.x), me.tally.jumps, me.order.pace) == (200, 1, SPRINT)


def test_two_people_share_the_keyboard(window):
    window.start("turtle_race", "human", "human")
    first, second = window.match.state.turtles
    window.keys("enter")
    assert (first.tally.jumps, second.tally.jumps) == (0, 1)
    window.key_event(pygame.KEYDOWN, "a")
    window.hold("right", 0.2)
    window.keys("space")
    assert (first.order.x, first.tally.jumps) == (15, 1)
    assert second.velocity[0] > 0


def test_a_person_who_is_out_is_told_how_to_go_on(window, me):
    me.lives = 0
    assert "Press N" in hint(window.match.state, window.play.stage)


def test_every_track_has_its_own_scenery_and_is_drawn_to_its_result(window):
    banks = set()
    for level in range(1, len(TRACKS) + 1):
        window.start("turtle_race", "hard", "easy", "nearest", "casual", level=level, length=0.12, gulls=3)
        window.keys("tab")
        banks.add(tuple(pygame.transform.average_color(window.app.window.canvas.surface, (0, 60, 930, 560))))
        for _ in range(30):
            if window.screen == "PlayScreen":
                window.wait(0.8)
        assert window.match.outcome
        assert window.screen != "PlayScreen"
    assert len(banks) == len(TRACKS)


def test_every_event_has_a_sound(window):
    window.start("turtle_race", "hard", "easy", "nearest", "casual", level=5, gulls=3, lives=2)
    heard = set()
    window.play.stage.play = heard.add
    while window.match.outcome is None:
        window.wait(5)
    assert {"egg1", "egg2", "gold", "jump", "squawk", "hit", "out", "finish"} <= heard
    assert heard <= recipes("turtle_race").keys() | recipes("common").keys()


def test_a_person_who_goes_out_last_has_not_won(window, me):
    window.match.state.turtles[1].eggs = 30
    window.wait(1)
    me.lives = 0
    window.wait(4)
    assert window.screen == "ResultDialog"
    assert window.match.outcome.winner is None
    assert window.app.progress.value.of("turtle_race").cleared == []
