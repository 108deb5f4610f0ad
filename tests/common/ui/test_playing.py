"""A match in the window: difficulty, parameter files, playing again, results and records."""

import pytest

from castle_siege.commands import CallWave
from common.sim.replays.replay_file import load_replay
from common.sim.replays.replay_shelf import newest_first
from common.ui.app import App
from tests.common.lab.brains import write_brain


@pytest.fixture
def params(home):
    (home / "params").mkdir(parents=True)
    return home / "params" / "pong.toml"


def spring(window):
    return window.match.state.paddles[1].limits.spring


def finish(window):
    while window.screen != "ResultDialog":
        window.frames(30, seconds=0.1)
    window.wait(0.5)


def test_the_first_start_shows_help_and_later_ones_do_not(window):
    window.click("pong play")
    assert window.screen == "HelpDialog"
    window.keys("enter", "esc")
    window.click("Leave the match")
    window.keys("enter")
    assert (window.screen, window.match.game.name) == ("PlayScreen", "pong")


def test_difficulty_switches_at_once_and_is_remembered(window):
    window.start("pong", "human", "easy")
    window.wait(2)
    window.keys("3")
    assert spring(window) == 0.12
    window.click("difficulty easy")
    assert spring(window) == 0.02
    assert window.app.progress.value.of("pong").players() == ["human", "easy"]


def test_with_nobody_playing_the_keys_act_on_the_watched_ai(window):
    window.start("pong", "easy", "easy")
    window.keys("3")
    assert [seat.player.difficulty for seat in window.match.seats] == ["easy", "hard"]


def test_a_saved_file_applies_within_a_second_and_a_faulty_one_keeps_the_last_values(window, params):
    window.start("pong")
    params.write_text("[follower.medium]\nspring = 0.3\n")
    window.wait(0.6)
    assert spring(window) == 0.3
    params.write_text("[follower.medium]\nspring = 0,4\n")
    window.wait(0.6)
    assert spring(window) == 0.3
    assert "pong.toml, line 2" in window.play.session.lineup.problem
    params.write_text("[follower.medium]\nspring = 0.4\n")
    window.wait(0.6)
    assert (spring(window), window.play.session.lineup.problem) == (0.4, "")


def test_the_shipped_file_is_followed_too(window, tmp_path, monkeypatch):
    from common.sim.config import param_book
    from common.sim.games import find_game

    original = param_book.shipped_path(find_game("pong")).read_text()
    (tmp_path / "ai.toml").write_text(original)
    monkeypatch.setattr(param_book, "files", lambda package: tmp_path)
    window.start("pong")
    (tmp_path / "ai.toml").write_text(original.replace("spring = 0.05", "spring = 0.07"))
    window.wait(0.6)
    assert spring(window) == 0.07


def test_reloading_follows_renames_and_outwaits_truncation(window, params):
    params.write_text("[follower.medium]\nspring = 0.3\n")
    window.start("pong")
    params.write_text("")
    window.wait(0.25)
    params.unlink()
    window.wait(0.25)
    params.with_suffix(".swap").write_text("[follower.medium]\nspring = 0.2\n")
    params.with_suffix(".swap").rename(params)
    window.wait(0.6)
    assert [change.player.params["spring"] for change in window.match.replay.changes] == [0.2]
    params.unlink()
    window.wait(0.6)
    assert spring(window) == 0.05


def test_a_file_that_is_faulty_from_the_start_leaves_the_shipped_values(window, params):
    params.write_text("[follower.medium]\nsprnig = 0.3\n")
    window.start("pong")
    assert spring(window) == 0.05
    assert "Did you mean 'spring'?" in window.play.session.lineup.problem


def test_the_set_up_can_switch_back_to_the_shipped_values(window, params):
    params.write_text("[follower.medium]\nspring = 0.3\n")
    window.click("pong setup")
    window.click("Plain match")
    window.click("Shipped AI values")
    window.click("seed")
    window.type("42")
    window.click("Start")
    assert (spring(window), window.match.setup.seed, window.match.replay.practice) == (0.05, 42, "")


@pytest.mark.parametrize("game", ["pong", "castle_siege"])
def test_n_plays_the_same_seed_and_asks_whenever_a_persons_match_is_under_way(window, game):
    window.start(game, seed=77, level=2 if game == "castle_siege" else 1)
    if game == "castle_siege":  # its clock waits for the first wave to be called
        window.match.send(0, CallWave())
    window.wait(1)
    window.keys("3", "n", "enter")
    assert window.match.tick >= 60
    window.keys("n", "right", "enter")
    match = window.match
    assert (match.tick <= 1, match.setup.seed, match.seats[1].player.difficulty) == (True, 77, "hard")
    assert len(newest_first()) == 1


def test_n_asks_nothing_when_no_person_plays(window):
    window.start("pong", "easy", "easy")
    window.wait(1)
    window.keys("n")
    assert (window.screen, window.match.tick) == ("PlayScreen", 1)


def test_fast_forward_freeze_and_pause(window):
    def ticks_in_a_second():
        before = window.match.tick
        window.wait(1)
        return window.match.tick - before

    window.start("pong", points=99)
    for key, ticks in [("f", 120), ("f", 240), ("f", 60), ("k", 0), ("k", 60), ("p", 0), ("p", 30), ("h", 0)]:
        window.keys(key)
        assert ticks_in_a_second() == pytest.approx(ticks, abs=1)


def test_a_match_ends_on_a_result_and_counts_at_its_lowest_difficulty(window):
    window.start("pong", "human", "hard")
    window.keys("k", "1", "2", "k", "3")
    finish(window)
    records = window.app.progress.value.of("pong").records[0]
    assert {name: record.played for name, record in records.items()} == {"medium": 1}
    assert load_replay(newest_first()[0]).outcome == window.match.outcome
    window.keys("esc")
    assert window.screen == "MenuScreen"


@pytest.mark.parametrize("keys", [("r", "r"), ("t", "right", "t")], ids=["rewound", "tuned"])
def test_practice_sets_no_record(window, keys):
    window.start("pong")
    window.wait(1)
    window.keys(*keys)
    finish(window)
    assert window.app.progress.value.of("pong").records == {}


@pytest.mark.parametrize("rules", [{"points": 1}, {"paddle_height": 240, "points": 7}], ids=str)
def test_a_match_with_other_rules_sets_no_record(window, rules):
    window.start("pong", "human", "hard", **rules)
    finish(window)
    assert window.app.progress.value.of("pong").records == {}
    assert window.match.replay.practice == "the rules were changed"


def test_a_match_against_any_built_in_brain_counts(window):
    window.start("pong", "human", "predictor:hard")
    finish(window)
    assert [record.played for record in window.app.progress.value.of("pong").all_records()] == [1]


BRAIN = """
from common.sim.brain import Brain
from pong.state import Aim

class Mine(Brain):
    def decide(self, view, why):
        return [Aim({height})]
"""


def test_a_users_brain_pauses_at_its_fault_and_goes_on_once_fixed(window, tmp_path):
    from common.sim.config.players import parse_player
    from common.sim.config.setups import make_setup
    from common.sim.games import find_game
    from common.ui.play import launch
    from common.ui.session.lineup import Lineup

    path, game = tmp_path / "mine.py", find_game("pong")
    path.write_text(BRAIN.format(height="1/0"))
    setup = make_setup(game, 1)
    lineup = Lineup(game, setup, [parse_player("easy"), parse_player(str(path))])
    window.app.go.match(launch.new_session(window.app, setup, lineup))
    window.until(lambda: window.screen == "FaultDialog")
    assert "mine.py, line 7" in window.top.message
    for height in (100, 400):  # the same size, within a second
        path.write_text(BRAIN.format(height=height))
        window.until(lambda height=height: window.match.state.paddles[1].target == height)
        assert window.screen == "PlayScreen"


def test_the_xray_opens_on_the_users_own_brain(glassbox, tmp_path, monkeypatch):
    watched = []

    def look_and_leave(app):
        watched.append(app.screens[-1].session.watched)
        app.close()

    monkeypatch.setattr(App, "run", look_and_leave)
    glassbox("play", "pong", write_brain(tmp_path / "mine.py"), "easy", "--xray")
    assert watched == [0]


@pytest.mark.parametrize("game", ["pong", "galactic_conquest"])
def test_playing_a_plain_match_again_keeps_it_plain(window, game):
    window.start(game, "easy", "easy")
    setup = window.match.setup
    window.keys("n")
    assert window.match.setup == setup
