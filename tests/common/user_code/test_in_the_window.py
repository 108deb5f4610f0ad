"""A user's brain in the window: it never holds up a frame, and it survives rewinding."""

from importlib.resources import files

import pytest

from common import api
from common.sim.config.players import parse_player
from common.sim.config.setups import make_setup
from common.sim.games import find_game
from common.sim.replay import Order
from common.ui.play import launch
from common.ui.session.lineup import Lineup
from pong.state import Aim
from tests.common.lab.brains import workers

RESTLESS = """\
import random, time
from pong.state import Aim
SIDE, LOOKS = None, 0
def decide(view, why, gain=1.0):
    global SIDE, LOOKS
    SIDE, LOOKS = SIDE or view.x, LOOKS + 1
    assert SIDE == view.x
    print("look", LOOKS)
    {also}
    return Aim((LOOKS * 37 + random.uniform(0, 99)) * gain % 560, 3)
"""


def restless(tmp_path, also=""):
    (tmp_path / "mine.py").write_text(RESTLESS.format(also=also))
    return str(tmp_path / "mine.py")


def start(window, name, *players):
    game = find_game(name)
    setup = make_setup(game, 1)
    lineup = Lineup(game, setup, list(map(parse_player, players)))
    window.app.go.match(launch.new_session(window.app, setup, lineup))
    window.frames()
    if window.screen == "HelpDialog":
        window.keys("enter")
    return window.play.session


def orders(replay, until):
    return [entry for entry in replay.log if isinstance(entry, Order) and entry.tick < until]


def test_two_seats_of_one_file_play_as_in_the_arena_and_a_rerun_equals_it(window, tmp_path):
    mine = restless(tmp_path, "time.sleep(0.05 * (LOOKS == 3))")
    session = start(window, "pong", mine, mine)
    window.until(lambda: window.match.tick >= 500)
    expected = orders(api.play("pong", mine, mine, seed=1), 500)
    assert orders(session.replay, 500) == expected
    window.play.pace.rerun_from(300)
    window.until(lambda: window.match.tick >= 500)
    assert orders(session.replay, 500) == expected
    window.app.pop_to(window.app.screens[0])
    assert not workers()


@pytest.mark.parametrize("name", ["turtle_race", "castle_siege", "galactic_conquest"])
def test_a_copy_of_the_default_brain_reruns_as_it_played(window, tmp_path, name):
    game = find_game(name)
    brain = game.roles[0].default_brain(game.options())
    (tmp_path / "mine.py").write_bytes((files(name) / "ai" / f"{brain}.py").read_bytes())
    session = start(window, name, str(tmp_path / "mine.py"), "easy")
    window.until(lambda: window.match.tick >= 600)
    expected = orders(session.replay, 600)
    window.play.pace.rerun_from(310)
    window.until(lambda: window.match.tick >= 600)
    assert orders(session.replay, 600) == expected != []


def test_frames_go_on_while_it_waits_and_a_persons_order_follows_the_tick(window, tmp_path):
    go = tmp_path / "go"
    mine = restless(tmp_path, "while not __import__('os').path.exists('go'): time.sleep(0.01)")
    start(window, "pong", "human", mine)
    window.until(lambda: window.match.mid_tick)
    window.match.send(0, Aim(77))
    window.frames(5)
    assert (window.match.tick, window.match.replay.log) == (0, [])
    go.touch()
    window.until(lambda: window.match.tick > 0)
    assert [(order.tick, order.seat) for order in window.match.replay.log[:2]] == [(0, 1), (1, 0)]


@pytest.mark.parametrize("ending", ["exit()", "__import__('os')._exit(0)"])
def test_ending_its_process_only_pauses_the_match(window, tmp_path, ending):
    start(window, "pong", "easy", restless(tmp_path, ending))
    window.until(lambda: window.screen == "FaultDialog")
    assert "mine.py" in window.top.message


def test_a_saved_replay_gets_its_reasons_back_from_the_file(window, tmp_path):
    mine = restless(tmp_path)
    replay = api.play("pong", mine, "easy", seed=1)
    api.save_replay(tmp_path / "kept.replay", replay)
    window.app.go.match(launch.replay_session(window.app, tmp_path / "kept.replay", tmp_path / "mine.py"))
    screen = window.play
    screen.pace.frozen = True
    screen.session.look_inside(0, True)
    screen.session.seek(400)
    window.until(lambda: window.match.seats[0].why)
    looks = sum(decision.seat == 0 and decision.tick < 400 for decision in replay.decisions)
    assert window.match.seats[0].why.printed == f"look {looks}"
    assert not window.match.decides_otherwise


def test_saving_a_helper_reloads_the_brain(window, tmp_path):
    (tmp_path / "helper.py").write_text("HEIGHT = 100")
    (tmp_path / "mine.py").write_text(
        "import helper, pong.state\ndecide = lambda view: pong.state.Aim(helper.HEIGHT)"
    )
    start(window, "pong", "easy", str(tmp_path / "mine.py"))
    window.until(lambda: window.match.state.paddles[1].target == 100)
    window.play.pace.frozen = True
    old = window.match.seats[1].brain
    (tmp_path / "helper.py").write_text("HEIGHT = 400")
    window.until(lambda: window.match.seats[1].brain is not old)
    window.play.pace.frozen = False
    window.until(lambda: window.match.state.paddles[1].target == 400)


def test_try_again_after_its_process_ended_goes_on_with_its_globals(window, tmp_path):
    crash = "__import__('os').path.exists('fixed') or LOOKS < 5 or __import__('os')._exit(0)"
    start(window, "pong", "easy", restless(tmp_path, crash))
    window.until(lambda: window.screen == "FaultDialog")
    stopped = window.match.tick
    window.click("Try again")
    window.until(lambda: window.screen == "FaultDialog" and window.match.tick > stopped)
    (tmp_path / "fixed").touch()
    window.click("Try again")
    window.until(lambda: window.match.tick > 300)
    looks = sum(decision.seat == 1 for decision in window.match.replay.decisions)
    assert window.match.seats[1].why.printed in (
        f"look {looks - 2}",
        f"look {looks - 3}",
    )  # one may be under way
    expected = orders(window.match.replay, 300)
    window.play.pace.rerun_from(200)
    window.until(lambda: window.match.tick > 300)
    assert orders(window.match.replay, 300) == expected
