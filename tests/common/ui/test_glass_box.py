"""X-ray, Tune, the timeline and the list of replays, by key and by mouse."""

import json

import pygame

from common.sim.replays.replay_shelf import newest_first
from tests.common.ui.test_playing import finish, spring


def lose_a_point(window):
    window.start("pong", "human", "hard", points=3)
    window.hold("up", 0.3)
    while not window.match.replay.marks:
        window.frames(20)
    return window.match.replay.marks[0].tick


def test_from_a_lost_point_to_its_rerun_with_one_value_changed_in_four_actions(window):
    lost_at = lose_a_point(window)
    window.keys("r", "t")
    window.click("sight slider", along=0.02)
    window.click("Rerun")
    assert lost_at - 185 < window.match.tick < lost_at
    window.wait(3)
    session = window.play.session
    assert session.ghost.tick == window.match.tick
    assert window.match.seats[1].limits.sight < 50 < session.ghost.seats[1].limits.sight
    assert session.rerun.first_difference[1] == 1


def test_the_result_of_a_rerun_shows_the_earlier_run(window):
    window.start("pong", "hard", "easy", points=1)
    finish(window)
    window.keys("r", "3")
    window.click("timeline slider", along=0.01)
    window.click("Rerun from here")
    finish(window)
    assert window.top.earlier.startswith("The earlier run")
    assert window.top.earlier_stats != window.top.stats


def test_the_timeline_steps_by_tick_and_decision_with_the_xray_working(window):
    window.start("pong")
    window.wait(5)
    live = window.match
    window.keys("r", "tab")
    start = window.match.tick
    window.keys("c", "c", "x")
    assert window.match.tick == start + 1
    for key in "eeq":
        window.keys(key)
        assert window.match.seats[1].why.tick == window.match.tick - 1
    before = window.match.tick
    window.keys("f", "f", "f", "f", "space")
    window.wait(1)
    assert window.match.tick - before in (15, 16)
    window.keys("esc")
    assert window.match is live


def test_a_value_can_be_typed_while_hotkeys_are_off(window):
    window.start("pong")
    window.keys("t", "down", "enter", "3", "n", "m")
    window.type("0,3")
    assert "Did you mean 0.3?" in window.notices()
    window.keys("backspace", "backspace")
    window.type(".3")
    assert (spring(window), window.match.seats[1].player.difficulty) == (0.3, "medium")
    assert not window.app.settings.value.muted


def test_each_difficulty_keeps_its_edits_and_reset_can_be_undone(window):
    window.start("pong")
    window.keys("t")
    window.click("spring slider", along=0.99)
    window.keys("3")
    assert spring(window) == 0.12
    window.keys("2")
    assert spring(window) == 1
    window.click("Reset")
    assert spring(window) == 0.05
    window.click("Reset")
    assert spring(window) == 1


def test_save_writes_the_users_file_and_keeps_their_comments(window, home, glassbox):
    (home / "params").mkdir(parents=True)
    (home / "params" / "pong.toml").write_text("# my notes\n[follower.medium]\nerror = 5 # careful\n")
    window.start("pong")
    window.keys("t")
    window.click("spring slider", along=0.99)
    window.click("Save")
    saved = json.loads(glassbox("params", "pong", "--json")[1])["follower"]["medium"]
    assert (saved["spring"], saved["error"], window.play.session.lineup.edits(1)) == (1, 5, {})
    lines = (home / "params" / "pong.toml").read_text().splitlines()
    assert sorted(lines) == ["# my notes", "[follower.medium]", "error = 5 # careful", "spring = 1.0"]


def test_brains_can_be_swapped_and_every_parameter_has_a_control(window):
    window.start("pong")
    window.keys("tab", "t")
    window.click("brain +1")
    player, seen = window.match.seats[1].player, set()
    for _ in range(5):
        seen |= {control.key for control in window.top.widgets.controls}
        window.click("page +1")
    assert player.brain == "predictor"
    assert seen >= set(player.params)


def test_an_xray_layer_can_be_switched_off(window):
    def teal():
        field = window.app.window.canvas.surface.subsurface(0, 60, 930, 400)
        return pygame.mask.from_threshold(field, "#4fe0d8", (1, 1, 1)).count()

    window.start("pong")
    window.keys("tab")
    assert teal() > 100
    window.click("layer Sight")
    assert teal() == 0


def test_replays_can_be_watched_named_kept_dropped_and_deleted(window):
    for _ in range(2):
        window.start("pong")
        window.wait(1)
    window.keys("esc")
    window.click("Leave the match")
    window.click("Replays")
    window.click("name 0")
    window.type("Zoë's best")
    window.click("keep 1")
    assert [path.name.startswith("auto-") for path in newest_first()] == [False, False]
    assert newest_first()[0].name == "Zoë's best.replay"
    window.click("watch 0")
    window.wait(2)
    assert window.match.at_end and window.match.tick > 60
    window.keys("esc")
    window.click("delete 0")
    window.click("Delete")
    [left] = newest_first()
    window.post(pygame.DROPFILE, file=__file__)
    window.frames()
    assert "not a Glassbox replay" in window.notices()
    window.post(pygame.DROPFILE, file=str(left))
    window.frames()
    assert window.screen == "PlayScreen"


def test_trying_one_value_after_another_stays_at_the_same_moment(window):
    lose_a_point(window)
    original = window.match.replay
    window.keys("r", "t")
    moment = window.match.tick
    for along in (0.1, 0.9):
        window.click("spring slider", along)
        window.click("Rerun")
        assert (window.match.start, window.match.original) == (moment, original)
        window.wait(1)


def test_saving_reaches_every_seat_that_plays_from_the_same_table(window):
    window.start("pong", "hard", "hard")
    window.keys("t")
    window.click("spring slider", along=0.99)
    window.click("Save")
    assert [seat.limits.spring for seat in window.match.seats] == [1, 1]


def test_space_plays_the_timeline_wherever_the_focus_is(window):
    window.start("pong")
    window.wait(4)
    window.keys("tab", "r", "t", "space")
    assert (window.play.pace.frozen, window.top.widgets.typing) == (False, None)
