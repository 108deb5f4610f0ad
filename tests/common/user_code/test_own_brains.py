import os

import pytest

from common.errors import BrainError, InputError
from common.sim.config.param_book import shipped_book
from common.sim.config.players import parse_player, resolve
from common.sim.config.setups import make_setup
from common.sim.games import find_game
from common.sim.match import Match
from common.sim.replays.playback import verify
from common.user_code.minds import load_brains
from tests.common.lab.brains import BODY_LINE, FOLLOW, HEADER, workers, write_brain
from tests.support import advance

PONG = find_game("pong")


IMPATIENT = "from common.user_code import runner; runner.DECISION_SECONDS = runner.THOUGHT_SECONDS = 0.1"
LOADED = []


@pytest.fixture(autouse=True)
def no_process_is_left():
    yield
    while LOADED:
        LOADED.pop().close()
    assert not workers()


def match_with(typed, watched=False):
    specs, setup = [parse_player("easy"), parse_player(str(typed))], make_setup(PONG, 1, rules={"points": 1})
    brains, book = load_brains(specs, PONG), shipped_book(PONG)
    LOADED.extend(brains.values())
    players = [resolve(spec, PONG, seat, setup, book, brains) for seat, spec in enumerate(specs)]
    match = Match(PONG, setup, players, brains, record=True)
    match.seats[1].watched = watched
    return match


def first_target(path):
    match = match_with(path)
    match.step()
    return match.state.paddles[1].target


@pytest.mark.parametrize(
    ("body", "offset", "cause"),
    [
        ("x = 0\nreturn [Aim(1 / x)]", 1, "ZeroDivisionError"),
        ("exit()", 0, "cannot exit()"),
        ("breakpoint()", 0, "press Run"),
        ("raise KeyboardInterrupt", 0, "KeyboardInterrupt"),
        ("input('Where to? ')", 0, "cannot wait for input()"),
        ("for line in sys.stdin: pass", 0, "cannot wait for input()"),
        ("while True: pass", 0, "endless loop"),
        ("while True:\n    try:\n        while True: pass\n    except: pass", 2, "endless loop"),
        ("time.sleep(1000)", 0, "endless loop"),
        ("while True: yield", 0, "endless loop"),
        ("yield\nwhile True: pass", 1, "endless loop"),
        ("yield\nraise ValueError('late')", 1, "ValueError: late"),
        ("yield\nreturn 7", -1, "7 is not a command"),
        ("return self.decide(view, why)", 0, "RecursionError"),
        ("if view.y < 0: return []\nreturn 3", 1, "3 is not a command"),
        ("return ['up']", 0, "This game takes: Aim"),
        ("return [Aim('high')]", 0, "illegal command"),
        ("return [Aim(float('nan'))]", 0, "must be finite"),
        ("return [Aim(10**400)]", 0, "illegal command"),
        ("return [Aim(1)] * 101", 0, "limit is 100"),
        ("print(view.scroe)", 0, "Did you mean: 'score'?"),
        ("height = 3\nreturn Aim(hieght)", 1, "Did you mean: 'height'?"),
        ("steps = 0\nreturn Aim(1 / steps)", 1, "where steps = 0"),
        ("raise ValueError('\\x1b[2J')", 0, "ValueError: \ufffd[2J"),
    ],
)
def test_a_failed_decision_names_file_and_line_and_leaves_the_match_whole(tmp_path, body, offset, cause):
    path = write_brain(tmp_path / "mine.py", body, after=IMPATIENT)
    match = match_with(path)
    with pytest.raises(BrainError) as failure:
        match.step()
    assert str(failure.value).startswith(f"{path}, line {BODY_LINE + offset}: ")
    assert cause in str(failure.value)
    assert failure.value.seat == 1
    match.step()
    assert match.tick == 1


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("class Notes(Memory):", "class Notes(Memory)", 7, "SyntaxError"),
        ("    seen:", "seen:", 8, "IndentationError"),
        ("import os,", "import helper,", 1, "No module named 'helper'"),
        (
            "from pong.state import Aim",
            "from turtle_race.state import Head",
            5,
            "for turtle_race, not for pong",
        ),
        ("class Mine(Brain):", "def mine():", 1, "no function decide(view)"),
        ("class Notes(Memory)", "class Notes(Brain)", 13, "Notes and Mine"),
        ("def decide", "def decied", 13, "needs a method decide"),
        ("list[float] = []", "list[float]", 8, "seen needs a value to start from"),
        ("60)] = 0", "60)] = 61", 11, "outside 0 to 60"),
        ("60)] = 0", "60)] = '3'", 11, "lead"),
        ("0, 60)]", "60, 0)]", 11, "from low to high"),
        ("Annotated[float", "Annotated[list", 11, "must be a float"),
        ("lead: Annotated[float", "sight: Annotated[int", 11, "a limit that the seat sets"),
        ("params: Knobs", "params = Knobs()", 14, "write 'params: Mine'"),
        ("params: Knobs", "think_ticks = -1", 14, "think_ticks"),
        ("import os, sys, time", "exit()", 1, "cannot exit()"),
        ("import os, sys, time", "name = input()", 1, "input()"),
        ("import os, sys, time", "from pong.state import Aimm", 1, "Did you mean: 'Aim'?"),
    ],
)
def test_a_file_that_cannot_be_loaded_names_its_line(tmp_path, old, new, line, cause):
    path = tmp_path / "mine.py"
    path.write_text(HEADER.replace(old, new) + "        return []\n")
    with pytest.raises(InputError) as failure:
        match_with(path)
    assert str(failure.value).startswith(f"{path}, line {line}: ")
    assert cause in str(failure.value)


def test_a_brain_that_rewrites_the_rules_changes_nothing(tmp_path):
    digests = set()
    for name, after in (("fair", ""), ("cheat", "import pong.rules\npong.rules.SERVE_TICKS = 1")):
        match = match_with(write_brain(tmp_path / f"{name}.py", after=after))
        match.play()
        digests.add((match.tick, match.digest()))
    assert len(digests) == 1


def test_an_edit_of_the_same_size_in_the_same_instant_is_loaded(tmp_path):
    path = write_brain(tmp_path / "mine.py", "return [Aim(100)]")
    stamp = path.stat().st_mtime_ns
    assert first_target(path) == 100
    os.utime(write_brain(path, "return [Aim(200)]"), ns=(stamp, stamp))
    assert first_target(path) == 200


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_on_windows_loads(tmp_path, encoding):
    path = tmp_path / "Zoë's BRAIN.PY"
    path.write_text(HEADER + "        return [Aim(100 + len('é'))]\n", encoding=encoding, newline="\r\n")
    assert first_target(path) == 101


def test_dataclasses_numpy_and_postponed_annotations_work(tmp_path):
    after = "import dataclasses, numpy\n@dataclasses.dataclass\nclass Spot:\n    y: float"
    path = write_brain(tmp_path / "random.py", "return (Aim(Spot(numpy.float64(120)).y),)", after)
    path.write_text("from __future__ import annotations\n" + path.read_text())
    assert first_target(path) == 120


def test_prints_go_to_stderr(tmp_path, capsys):
    first_target(
        write_brain(
            tmp_path / "mine.py", "print('thinking', flush=True)\nreturn []", after="print('loading')"
        )
    )
    assert capsys.readouterr() == ("", "loading\nthinking\n")


def test_it_remembers_explains_and_takes_values(tmp_path):
    body = (
        "self.memory.seen.append(self.params.lead)\nwhy.say(42)\nwhy.note('Seen', self.memory.seen)\n"
        "why.ring('Me', (1, 2), 3)\n" + FOLLOW
    )
    match = match_with(f"{write_brain(tmp_path / 'mine.py', body)}:hard,lead=7", watched=True)
    advance(match, 200)
    seat = match.seats[1]
    assert seat.why.facts["Seen"] == str([7.0] * seat.decisions)
    assert (seat.why.sentence, seat.why.marks[0].centre) == ("42", (1, 2))
    assert seat.limits.reaction == shipped_book(PONG)["follower"]["hard"]["reaction"]


def test_a_mark_that_cannot_be_drawn_is_the_brains_error(tmp_path):
    match = match_with(write_brain(tmp_path / "mine.py", "why.ring('Me', None, 3)\nreturn []"), watched=True)
    with pytest.raises(BrainError, match="X-ray cannot draw"):
        match.step()


def test_a_long_thought_lands_on_its_tick(tmp_path):
    match = match_with(
        write_brain(tmp_path / "mine.py", "yield\nreturn [Aim(99)]", after="Mine.think_ticks = 5")
    )
    advance(match, 5)
    assert match.state.paddles[1].target != 99
    match.step()
    assert match.state.paddles[1].target == 99


def test_its_recording_verifies_without_the_file(tmp_path):
    path = write_brain(tmp_path / "mine.py")
    match = match_with(path)
    match.play()
    path.unlink()
    assert verify(match.replay) is None
