"""The Code panel, through the window."""

import re
import sys
from pathlib import Path

import pygame
import pytest

from common.course.own_brains import copy_brain
from common.files.saves import Choices
from common.sim.games import GAME_NAMES, find_game
from common.sim.replays.playback import Playback
from common.tracing.trace import PathSearch, TreeSearch
from common.ui.play.launch import chosen_session
from common.ui.play.unattended import advance

BRAIN = """\
from pong.state import Aim
from sums import middle

calls = 0

def decide(view, lean=20):
    global calls
    calls += 1
    if calls == 12:
        return Aim(1)
    height = middle(0, 500) + lean
    return Aim(height)
"""


def traced(window):
    window.until(lambda: window.play.code.desk.is_current)
    return window.play.code.desk


def point_at_slider(window, name):
    for _ in range(40):
        if not window.top.widgets.find(name):
            window.click("page +1")
    window.hover(window.top.widgets.find(name).rect.center)


def place(desk):
    return Path(desk.cursor.file).name, desk.cursor.line


def values(desk):
    return {reading.text: reading.value for reading in desk.cursor.trace.steps[desk.cursor.step].readings}


@pytest.fixture
def mine(window, tmp_path):
    """A brain of the user's, with a helper file, at its third decision."""
    (tmp_path / "sums.py").write_text("def middle(a, b):\n    return (a + b) / 2\n")
    (tmp_path / "mine.py").write_text(BRAIN)
    choices = Choices(["medium", "medium"], level=0)
    window.app.go.match(chosen_session(window.app, find_game("pong"), choices, 1, {1: tmp_path / "mine.py"}))
    window.until(lambda: window.match.seats[1].decisions == 3 and not window.match.seats[1].thinking)
    window.keys("v")
    return traced(window)


def test_a_users_brain_is_stepped_with_its_globals_and_into_its_helper(window, mine):
    assert (place(mine), values(mine)) == (("mine.py", 8), {"calls": "3"})
    window.keys("down")
    assert (values(mine)["calls == 12"], mine.cursor.trace.steps[mine.cursor.step].verdict) == (
        "False",
        False,
    )
    window.keys("down", "right")
    assert (place(mine), values(mine)["returns"]) == (("sums.py", 2), "250")
    window.keys("left", "up")
    assert place(mine) == ("mine.py", 9)
    assert mine.cursor.trace.commands[0].startswith("Aim(y=270")


def test_run_to_a_line_plays_on_until_it_runs_and_says_if_it_never_does(window, mine):
    window.keys("period", "period")
    assert (place(mine), mine.cursor.step) == (("mine.py", 10), None)
    window.keys("b")
    window.until(lambda: not mine.hunt)
    traced(window)
    ticks = [moment.tick for moment in window.play.session.replay.decisions if moment.seat == 1]
    assert (mine.tick, window.play.pace.frozen) == (ticks[11], True)
    assert values(mine)["returns"].startswith("Aim(y=1,")
    window.keys("q")
    assert traced(window).cursor.step is None


def test_run_to_a_line_does_not_wait_for_the_trace(window, mine, monkeypatch):
    monkeypatch.setattr("common.ui.code.traces.Traces.ask", lambda *_: None)  # as if it took for ever
    window.keys("period", "period", "r", "q", "q")
    assert not mine.is_current
    window.keys("b")
    assert mine.hunt.lines == range(10, 11)


def test_a_slider_lights_the_lines_that_read_it(window, mine):
    window.keys("t")
    point_at_slider(window, "lean")
    assert (window.play.code.readers, place(mine)) == ({mine.cursor.file: [11]}, ("mine.py", 11))


def test_an_edit_shows_at_once_and_f5_reruns_the_moment(window, mine, tmp_path):
    moment = mine.tick
    window.keys("down", "down", "enter")
    window.write(" * 2  # trn")
    assert (window.play.session.panels.tuning, window.play.session.playback) == (False, None)
    window.until(lambda: mine.is_current and mine.cursor.trace.otherwise)
    assert mine.cursor.trace.commands[0].startswith("Aim(y=290")
    window.keys("f5")
    window.until(lambda: window.play.session.rerun and window.play.session.rerun.first_difference)
    assert window.play.session.rerun.first_difference == (moment, 1)
    assert window.play.session.ghost.tick == window.match.tick
    assert "lean * 2  # trn" in (tmp_path / "mine.py").read_text()


def test_an_edited_default_counts_in_the_trace(window, mine, tmp_path):
    (tmp_path / "mine.py").write_text(BRAIN.replace("lean=20", "lean=30"))
    window.until(lambda: mine.is_current and mine.cursor.trace.otherwise)
    assert mine.cursor.trace.commands[0].startswith("Aim(y=280")


def test_mistakes_are_marked_and_stop_the_rerun(window, mine):
    window.keys("down", "down", "enter")
    window.write(" + veiw.y")
    window.until(lambda: mine.mistake)
    assert (mine.mistake.line, "Did you mean: 'view'" in mine.mistake.cause) == (11, True)
    window.write(" +")
    window.keys("f5")
    window.until(lambda: not mine.rerun_waits)
    assert (window.play.session.rerun, mine.editor.syntax_mistake.line) == (None, 11)


def test_a_brain_that_fails_leads_to_its_line(window, mine, tmp_path):
    (tmp_path / "sums.py").write_text("def middle(a, b):\n    return b / a\n")
    window.until(lambda: window.play.session.lineup.has_new_code(1))
    window.keys("v")
    window.until(lambda: window.screen == "FaultDialog")
    window.click("Show the line")
    desk = traced(window)
    assert (place(desk), desk.mistake.line) == (("sums.py", 2), 2)
    assert values(desk) == {"b": "500", "a": "0", "raises": "ZeroDivisionError"}


def test_test_measures_a_changed_helper_against_the_old_one(window, mine, tmp_path, monkeypatch):
    monkeypatch.setattr("common.lab.comparison.SEEDS", 4)
    window.keys("t")
    assert not window.top.widgets.find("Test")
    (tmp_path / "sums.py").write_text("def middle(a, b):\n    return 0\n")
    window.until(lambda: window.play.session.lineup.has_new_code(1))
    window.click("Test")
    window.until(lambda: window.play.tune.trial.done)
    assert "against the old code" in window.play.tune.trial.summary
    assert "won 4 and lost 4" not in window.play.tune.trial.summary


@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_copy_of_a_built_in_brain_reruns_as_the_original_did(window, game, home):
    window.start(game, "medium", "medium")
    advance(window.play, 500)
    window.keys("r")
    window.play.timeline.seek(300)
    window.keys("q", "v")
    desk = traced(window)
    assert not desk.cursor.trace.otherwise
    line = desk.cursor.line
    window.click("Edit")
    assert (Path(desk.cursor.file).is_relative_to(home), desk.cursor.line, desk.typing) == (True, line, True)
    assert not traced(window).cursor.trace.otherwise
    window.keys("f5")
    window.until(lambda: window.play.session.rerun and window.match.tick >= 500)
    assert window.play.session.rerun.first_difference is None
    assert window.match.seats[1].player.brain.startswith(str(home))


def test_a_brain_that_is_seated_while_another_reloads_stays_seated(window, tmp_path):
    first, second = tmp_path / "first.py", tmp_path / "second.py"
    for path in (first, second):
        path.write_text("def decide(view):\n    return None\n")
    window.start("pong", "medium", "medium")
    lineup = window.play.session.lineup
    lineup.seat_file(0, first)
    lineup.start_reload()
    lineup._loading.result()  # loaded, but no frame has taken it up yet
    lineup.seat_file(1, second)
    window.frames()
    assert (lineup.player(1).brain, lineup.problem) == (str(second), "")


@pytest.mark.parametrize("name", GAME_NAMES)
def test_every_built_in_brain_can_be_copied_and_never_over_a_file(name):
    game = find_game(name)
    for brain in game.brains:
        seat = next(seat for seat, role in enumerate(game.roles) if brain in role.brains)
        first, second = (list(copy_brain(game, seat, brain).values()) for _ in range(2))
        assert not set(first) & set(second)
        assert not any(f"from {name}.ai" in path.read_text("utf-8") for path in first)
        beside = {path.stem for path in first}
        for path in first:
            assert (
                set(re.findall(r"^(?:from|import) (my_\w+)", path.read_text("utf-8"), re.MULTILINE)) <= beside
            )


def test_why_medium_did_not_jump_a_rock_is_found_and_changed_and_it_jumps(window):
    window.start("turtle_race", "easy", "medium,jump_chance=0", seed=4)
    advance(window.play, 1500)
    window.keys("t", "v", "r")
    window.click("timeline slider", along=0.01)
    point_at_slider(window, "jump_chance")
    desk = traced(window)
    window.keys("t", "b")
    window.until(lambda: not desk.hunt)
    assert values(traced(window))["params.jump_chance"] == "0"

    window.keys("enter")
    window.ctrl("f")
    window.write("params.jump_chance")
    window.keys("esc")
    window.write("1")
    window.until(lambda: desk.is_current and desk.cursor.trace.otherwise)
    assert any(command.startswith("Jump") for command in desk.cursor.trace.commands)
    moment = desk.tick
    window.keys("f5")
    window.until(lambda: window.play.session.rerun and window.play.session.rerun.first_difference)
    assert window.play.session.rerun.first_difference == (moment, 1)
    window.match.impatient = False
    for _ in range(120):
        window.match.step()
    rerun = Playback(window.match.replay)  # a rock that is near was jumped before the rerun could stop
    rerun.seek(moment)
    assert ("jump", 1) in [(event.kind, event.seat) for _ in range(120) for event in rerun.step()]


def test_a_rerun_of_broken_code_leaves_the_keyboard_at_the_mistake(window, mine):
    desk = traced(window)
    window.keys("enter")
    window.ctrl("end")
    window.write("if calls\npass")
    window.keys("f5")
    window.until(lambda: not desk.rerun_waits)
    window.write(" > 0:")
    assert "if calls > 0:" in desk.editor.buffer.text


def test_the_strategists_tree_names_its_moves_as_the_game_does(window):
    window.start("galactic_conquest", "strategist", "strategist")
    window.until(lambda: window.match.seats[window.play.session.watched].decisions)
    window.keys("v")
    desk = traced(window)
    window.keys("g")
    assert isinstance(desk.stepper.search, TreeSearch)
    assert not any("target=" in visit.move for visit in desk.stepper.search.visits)


def test_minimax_is_stepped_to_a_cut(window, mine, tmp_path):
    (tmp_path / "mine.py").write_text(
        "from common.ai.minimax import Minimax\n"
        "class Tree:\n"
        "    def moves(self, state): return ['ab', 'xy', ''][len(state)]\n"
        "    def outcomes(self, state, move): return [(1.0, state + move)]\n"
        "    def is_my_move(self, state): return not state\n"
        "    def evaluate(self, state): return {'ax': 3, 'ay': 5, 'bx': 2}.get(state, 0)\n"
        "def decide(view):\n"
        "    list(Minimax(Tree(), '').deepen(2))\n"
    )
    window.until(lambda: mine.is_current and mine.cursor.trace.searches)
    window.keys("g", *["down"] * 5)
    assert mine.stepper.sentence.startswith("Alpha-beta cuts 'y': I can get 3.0 and they can hold me to 2.0")
    window.keys("esc")
    assert (mine.stepper, window.play.session.panels.code) == (None, True)


def test_a_path_search_is_stepped_on_the_field(window, mine, tmp_path):
    (tmp_path / "mine.py").write_text(
        "from common.ai.pathfinding import search\n"
        "def decide(view, why):\n"
        "    steps = lambda cell: [((cell[0] + 1, cell[1]), 1), ((cell[0], cell[1] + 1), 2)]\n"
        "    found = search((1, 1), [(4, 3)], steps, 'astar', lambda cell: abs(4 - cell[0]))\n"
        "    found.show(why, lambda cell: (60 * cell[0], 60 * cell[1]), 60)\n"
    )
    window.until(lambda: mine.is_current and mine.cursor.trace.searches)
    window.click("Search")
    assert isinstance(mine.stepper.search, PathSearch)
    second_cell = tuple(map(round, window.play.layout.world.at(135, 45)))
    colours = [window.app.window.canvas.surface.get_at(second_cell)]
    window.keys("down")
    assert window.app.window.canvas.surface.get_at(second_cell) not in colours
    assert mine.stepper.sentence.startswith("It opens (2, 1): its cost of 1 plus an estimate of 2 makes 3")


def test_a_pad_opens_and_steps_it_and_closed_it_costs_nothing(window, monkeypatch):
    window.start("pong", "human", "medium")
    with monkeypatch.context() as patch:
        patch.setattr(sys, "settrace", lambda tracer: pytest.fail("traced while closed"))
        window.wait(1)
    assert window.play.switches._code is None
    window.pad("START")
    window.top.widgets.focus = "Code  (V)"
    window.pad("A")
    desk = traced(window)
    window.pad("DPAD_DOWN")
    assert desk.cursor.step > 0
    window.pad("B")
    assert (window.play.code, window.play.pace.frozen) == (None, False)


def test_shot_draws_the_panel(glassbox, tmp_path):
    for name, flag in (("code", "--code"), ("xray", "--xray")):
        assert glassbox("shot", "pong", "--tick", 100, flag, "--out", tmp_path / f"{name}.png")[0] == 0
    code, xray = (pygame.image.load(tmp_path / f"{name}.png") for name in ("code", "xray"))
    assert code.get_at((700, 400)) != xray.get_at((700, 400))
