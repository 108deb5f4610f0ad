from itertools import combinations
from typing import get_args

import pygame
import pytest

from common.sim.games import find_game
from common.ui.screens.setup import SetupScreen
from common.ui.sound.synth import recipes
from tests import tour
from tests.common.ui.test_every_player import words_on_screen
from turtle_race.state import BRAKE, CRUISE, SPRINT, Item
from turtle_race.tracks import TRACKS
from turtle_race.ui.pane import hint


@pytest.fixture
def me(window):
    window.start("turtle_race", "human", "easy", rocks=0, gulls=0, items=False)
    rival = window.match.state.turtles[1]
    rival.place, rival.x = 1, -100.0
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


def test_the_mouse_steers_sprints_jumps_and_uses_an_item(window, me):
    me.item = "shield"
    window.click_at((640, 100))
    window.click_at((640, 100), button=pygame.BUTTON_RIGHT)
    window.wait(1)
    assert (round(me.x), me.tally.jumps, me.order.pace, me.item) == (200, 1, SPRINT, None)


def test_a_nudged_mouse_does_not_take_over_from_the_keys(window, me):
    window.click_at((800, 400))
    window.hold("left", 0.8)
    window.wait(0.3)
    stopped = me.order.x
    for x in (803, 812, 825):
        window.hover((x, 404))
    assert me.order.x == stopped < 200
    window.hover((700, 404))
    assert me.order.x > 230


def test_play_seats_a_person_and_three_named_rivals(window):
    window.click("turtle_race play")
    assert window.play.stage.names == ["You", "Pearl", "Bruno", "Zip"]
    window.keys("enter", "3")
    assert [seat.player.label for seat in window.match.seats[1:]] == ["pearl:hard", "bruno:hard", "zip:hard"]
    assert window.match.replay.practice == ""


def test_two_people_get_a_pane_each_that_follows_their_turtle(window):
    window.start("turtle_race", "human", "human", "easy")
    first, second, _ = window.match.state.turtles
    second.y -= 1000
    first.item = second.item = "dash"
    window.keys("slash")
    window.wait(0.1)
    assert (first.item, second.item) == ("dash", None)
    left, right = (pane.world for pane in window.play.match_view.scene.panes)
    assert left.at(first.x, first.y)[0] < 640 < right.at(second.x, second.y)[0]
    assert left.at(first.x, first.y)[1] == pytest.approx(right.at(second.x, second.y)[1], abs=6)


def test_a_win_with_a_hit_says_what_the_last_star_takes(window, monkeypatch):
    window.start("turtle_race", "human", "easy", length=0.2)
    me = window.match.state.turtles[0]
    me.y, me.tally.rock_hits = 5, 1
    window.until(lambda: window.screen == "ResultDialog")
    assert "Next star: Win with no hit" in words_on_screen(window, monkeypatch)


def test_show_me_after_a_loss_shows_my_own_turtle(window):
    tour.go_to(window, tour.STOPS["mishap"])
    assert window.play.match_view.scene.panes[0].seat == 0


def test_a_click_on_a_turtle_watches_it(window):
    window.start("turtle_race", "hard", "easy", "bruno")
    window.keys("tab")
    window.wait(0.5)
    turtle = window.match.state.turtles[1]
    window.click_at(window.play.match_view.scene.panes[0].world.at(turtle.x, turtle.y))
    assert window.play.session.watched == 1


def test_in_a_bunch_each_tag_stays_beside_its_turtle_and_covers_no_other(window):
    window.start("turtle_race", "human", "easy", "medium", "hard")
    scene = window.play.match_view.scene
    for _ in range(8):
        window.wait(0.25)
        tags = scene.name_tags.boxes
        assert len(tags) >= 2 and not any(one.colliderect(other) for one, other in combinations(tags, 2))
        assert all(any(tag.inflate(60, 60).collidepoint(spot) for spot in scene.spots) for tag in tags)


def test_at_the_edge_of_a_split_screen_a_tag_is_not_pushed_over_its_turtle(window):
    window.start("turtle_race", "human", "easy", "easy", "easy")
    window.play.switches.toggle_xray()
    state, scene = window.match.state, window.play.match_view.scene
    for turtle, (x, y) in zip(state.turtles, [(384, 0), (384, 55), (334, 0), (100, 0)], strict=True):
        turtle.x, turtle.y = x, state.length - 300 + y
    scene.remember(state)
    window.wait(0.05)
    assert scene.name_tags.boxes and all(box.left < 384 for box in scene.name_tags.boxes)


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


def test_a_person_who_hides_is_told_that_the_race_goes_on(window, me):
    me.lives = 0
    assert "then go on" in hint(window.match.state, window.play.stage, me)


def test_every_track_has_its_own_scenery_and_is_drawn_to_its_result(window):
    banks = set()
    for level in range(1, len(TRACKS) + 1):
        window.start("turtle_race", "hard", "easy", "nearest", "casual", level=level, length=0.12, gulls=3)
        window.keys("tab")
        banks.add(tuple(pygame.transform.average_color(window.app.window.canvas.surface, (0, 60, 930, 560))))
        for _ in range(40):
            if window.screen == "PlayScreen":
                window.wait(0.8)
        assert window.match.outcome
        assert window.screen != "PlayScreen"
    assert len(banks) == len(TRACKS)


def test_every_event_has_a_sound(window):
    window.start("turtle_race", "hard", "easy", "nearest", "casual", gulls=2, length=0.6)
    heard = set()
    window.play.stage.play = heard.add
    while window.match.outcome is None:
        window.wait(5)
    assert {"egg1", "egg2", "gold", "jump", "squawk", "crate", "finish"} <= heard
    heard |= {"out", "ramp", "blocked", "mend", "lead", *get_args(Item)}
    assert heard <= recipes("turtle_race").keys() | recipes("common").keys()


def test_the_result_shows_as_soon_as_the_people_have_finished(window):
    window.start("turtle_race", "human", "easy", length=0.5)
    window.match.state.turtles[0].y = 5.0
    window.wait(3)
    assert window.screen == "ResultDialog"
    assert window.match.rules.stats(window.match.state, 1)["seconds"] > 30
