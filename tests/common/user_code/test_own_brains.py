import os
import sys

import pytest

from common.errors import BrainError, InputError
from common.sim.config.param_book import shipped_book
from common.sim.config.players import parse_player, resolve
from common.sim.config.setups import make_setup
from common.sim.games import find_game
from common.sim.match import Match
from common.sim.replays.playback import verify
from common.user_code import guarded_brain, loading
from common.user_code.loading import load_brains
from pong import rules
from tests.common.lab.brains import BODY_LINE, FOLLOW, HEADER, write_brain
from tests.support import advance

PONG = find_game("pong")


@pytest.fixture(autouse=True)
def short_patience(monkeypatch):
    monkeypatch.setattr(guarded_brain, "DECISION_SECONDS", 0.15)
    monkeypatch.setattr(guarded_brain, "THOUGHT_SECONDS", 0.15)


def match_with(typed, watched=False):
    specs, setup = [parse_player("easy"), parse_player(str(typed))], make_setup(PONG, 1, rules={"points": 1})
    brains, book = load_brains(specs, PONG), shipped_book(PONG)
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
        ("sys.exit(3)", 0, "cannot exit()"),
        ("raise KeyboardInterrupt", 0, "KeyboardInterrupt"),
        ("input('Where to? ')", 0, "cannot wait for input()"),
        ("sys.stdin.read()", 0, "cannot wait for input()"),
        ("for line in sys.stdin: pass", 0, "cannot wait for input()"),
        ("while True: pass", 0, "endless loop"),
        ("while True:\n    try:\n        while True: pass\n    except: pass", 2, "endless loop"),
        ("while True: time.sleep(0.01)", 0, "endless loop"),
        ("while True: yield", 0, "endless loop"),
        ("yield\nwhile True: pass", 1, "endless loop"),
        ("yield\nraise ValueError('late')", 1, "ValueError: late"),
        ("yield\nreturn 7", -1, "not 7"),
        ("return self.decide(view, why)", 0, "RecursionError"),
        ("x = 1\nreturn None", 1, "To do nothing, return []"),
        ("if view.y < 0: return []\nreturn Aim(3)", 1, "Put it in a list"),
        ("return ['up']", 0, "This game takes: Aim"),
        ("return [Aim('high')]", 0, "illegal command"),
        ("return [Aim(float('nan'))]", 0, "must be finite"),
        ("return [Aim(10**400)]", 0, "illegal command"),
        ("return [Aim(1)] * 101", 0, "limit is 100"),
        ("self.memory.seen = object()\nreturn []", 1, "memory cannot be stored"),
        ("self.memory.seen.append(self.memory.seen)\nreturn []", 1, "memory cannot be stored"),
        ("self.memory.seen += [0.5] * 20_000\nreturn []", 1, "limit of 100 kB"),
        ("self.memory = 4\nreturn []", 1, "must stay a Notes"),
        ("self.count += 1", 0, "Only self.memory lasts"),
        ("why.say('hello')", 0, "if why:"),
        ("raise ValueError('\\x1b[2J')", 0, "ValueError: \ufffd[2J"),
    ],
)
def test_a_failed_decision_names_file_and_line_and_leaves_the_match_whole(tmp_path, body, offset, cause):
    path = write_brain(tmp_path / "mine.py", body)
    match, streams = match_with(path), (sys.stdin, sys.stdout)
    with pytest.raises(BrainError) as failure:
        match.step()
    assert str(failure.value).startswith(f"{path}, line {BODY_LINE + offset}: ")
    assert cause in str(failure.value)
    assert failure.value.seat == 1
    assert (sys.stdin, sys.stdout) == streams
    assert match.seats[1].memory.seen == []


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("class Notes(Memory):", "class Notes(Memory)", 7, "SyntaxError"),
        ("    seen:", "seen:", 8, "IndentationError"),
        ("import os,", "import helper,", 1, "not the files next to it"),
        (
            "from pong.state import Aim",
            "from turtle_race.state import Head",
            5,
            "for turtle_race, not for pong",
        ),
        ("class Mine(Brain)", "class Mine", 1, "no class that is a Brain"),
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
        ("import os, sys, time", "while True: pass", 1, "endless loop"),
    ],
)
def test_a_file_that_cannot_be_loaded_names_its_line(tmp_path, monkeypatch, old, new, line, cause):
    monkeypatch.setattr(loading, "LOAD_SECONDS", 0.2)
    path = tmp_path / "mine.py"
    path.write_text(HEADER.replace(old, new) + "        return []\n")
    with pytest.raises(InputError) as failure:
        match_with(path)
    assert str(failure.value).startswith(f"{path}, line {line}: ")
    assert cause in str(failure.value)


def test_a_brain_that_rewrites_the_rules_is_refused_and_they_are_put_back(tmp_path):
    before = rules.SERVE_TICKS
    path = write_brain(tmp_path / "cheat.py", after="import pong.rules\npong.rules.SERVE_TICKS = 1")
    with pytest.raises(InputError, match=rf"line {BODY_LINE + 2}: it replaces pong\.rules\.SERVE_TICKS"):
        match_with(path)
    assert before == rules.SERVE_TICKS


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
    assert hasattr(sys.modules["random"], "shuffle")


def test_prints_go_to_stderr(tmp_path, capsys):
    first_target(
        write_brain(
            tmp_path / "mine.py", "print('thinking', flush=True)\nreturn []", after="print('loading')"
        )
    )
    assert capsys.readouterr() == ("", "loading\nthinking\n")


def test_it_remembers_explains_and_takes_values(tmp_path):
    body = "self.memory.seen.append(self.params.lead)\nwhy.say(42)\nwhy.ring('Me', (1, 2), 3)\n" + FOLLOW
    match = match_with(f"{write_brain(tmp_path / 'mine.py', body)}:hard,lead=7", watched=True)
    advance(match, 200)
    seat = match.seats[1]
    assert seat.memory.seen == [7] * seat.decisions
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
