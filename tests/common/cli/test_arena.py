import csv
import json
import os
import signal
import subprocess
import sys
import time
from functools import partial

import psutil
import pytest

from common.sim.replays.playback import verify
from common.sim.replays.replay_file import load_replay
from tests.common.lab.brains import BODY_LINE, FOLLOW, SHORT, workers, write_brain
from tests.conformance.suite import every_game, first_case
from tests.support import new_match


@pytest.fixture
def arena(glassbox):
    def run(*arguments):
        code, out, error = glassbox("arena", *arguments, "--json")
        assert code == 0, error
        return json.loads(out)

    return run


def read_csv(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


@every_game
def test_results_do_not_depend_on_the_number_of_workers(arena, name):
    case = first_case(name)
    match = [f"--rule={rule}={value}" for rule, value in case.rules.items()]
    match += ["--level", case.level] if case.level else []
    one, two = (arena(name, *case.players, *match, "-n", 2, "--jobs", count) for count in (1, 2))
    assert one | {"seconds": 0} == two | {"seconds": 0}
    assert sum(one["wins"]) + one["draws"] == one["matches"] == 2
    assert not workers()


def test_each_seed_is_played_from_each_seat_and_credited_to_the_right_player(arena, tmp_path):
    players, rules = ("medium", "predictor:easy"), {"points": 2, "speed_up": 1.3}
    result = arena("pong", *players, "-n", 6, "--seed", 40, *SHORT, "-j", 1, "--csv", tmp_path / "a.csv")
    by_hand = [
        (new_match("pong", *(players[::-1] if seat else players), seed=seed, rules=rules), seat)
        for seed in (40, 41, 42)
        for seat in (0, 1)
    ]
    won = [match.play().winner == seat for match, seat in by_hand]
    assert result["wins"] == [sum(won), 6 - sum(won)]
    assert result["ticks"] == sum(match.tick for match, _ in by_hand)
    assert result["decisions"][0] == sum(match.seats[seat].decisions for match, seat in by_hand)
    assert result["stats"][0]["points"] == sum(match.outcome.scores[seat] for match, seat in by_hand) / 6
    rows = read_csv(tmp_path / "a.csv")[::2]
    assert [(row["seed"], row["seat"], row["result"] == "win") for row in rows] == [
        (str(match.setup.seed), str(seat), win) for (match, seat), win in zip(by_hand, won, strict=True)
    ]


def test_three_players_each_take_every_seat(arena, tmp_path):
    arena("turtle", "hard", "easy", "nearest", "-n", 3, "--rule", "length=0.1", "--csv", tmp_path / "a.csv")
    assert len({(row["seed"], row["player"], row["seat"]) for row in read_csv(tmp_path / "a.csv")}) == 9


@pytest.mark.parametrize(
    ("players", "verdict"),
    [
        (("hard", "random"), "hard is better"),
        (("random", "hard"), "random is worse"),
        (("easy",) * 2, "too close"),
    ],
)
def test_the_verdict_is_plain(glassbox, players, verdict):
    assert verdict in glassbox("arena", "pong", *players, "-n", 20, *SHORT, "-j", 1)[1].splitlines()[-1]


def test_recordings_verify_and_replace_nothing(arena, tmp_path):
    for _ in range(2):
        arena("pong", "hard", "easy", "-n", 2, *SHORT, "--record", tmp_path / "out")
    assert [verify(load_replay(path)) for path in (tmp_path / "out").iterdir()] == [None] * 4


def test_a_guarded_copy_of_a_built_in_brain_plays_exactly_like_it(arena):
    own, built_in = (
        arena("pong", who, "hard", "-n", 2, *SHORT) for who in ("pong/ai/predictor.py:hard", "predictor:hard")
    )
    assert own["digest"] == built_in["digest"]


def test_globals_random_and_printing_do_not_disturb_the_results(tmp_path, capfd):
    from common.cli.main import main

    body = (
        "print('hi'); os.write(1, b'hi'); calls.append(1)\nreturn [Aim(random.random() * 300 + len(calls))]"
    )
    mine = write_brain(tmp_path / "mine.py", body, after="import random\ncalls = []\nos.write(1, b'loading')")
    digests = set()
    for count in "12":
        main(["arena", "pong", str(mine), "easy", "-n", "4", *SHORT, "-j", count, "--json"])
        digests.add(json.loads(capfd.readouterr().out)["digest"])
    assert len(digests) == 1


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("raise ValueError('oops')", f"line {BODY_LINE}: ValueError: oops"),
        ("yield\nraise ValueError('late')", f"line {BODY_LINE + 1}: ValueError: late"),
        ("os._exit(0)", "ended the process"),
        ("import ctypes; ctypes.string_at(0)", f"line {BODY_LINE}: "),
    ],
)
def test_a_failing_brain_forfeits_from_either_seat(arena, tmp_path, body, cause):
    good, bad = write_brain(tmp_path / "good.py"), write_brain(tmp_path / "bäd.py", body)
    result = arena("pong", good, bad, "-n", 2, "-j", 1)
    assert (result["wins"], result["forfeits"], result["errors"][0]) == ([2, 0], [0, 2], None)
    assert result["errors"][1].startswith(str(bad))
    assert cause in result["errors"][1]
    assert not workers()


def test_of_two_copies_of_a_file_the_one_that_crashes_is_blamed(arena, tmp_path):
    mine = write_brain(tmp_path / "mine.py", "if self.params.lead: os._exit(1)\n" + FOLLOW)
    assert arena("pong", f"{mine},lead=1", mine, "-n", 2, "-j", 1)["forfeits"] == [2, 0]


def test_a_thread_that_a_brain_leaves_running_does_not_reach_the_next_match(arena, tmp_path):
    after = """import threading
assert "stray" not in [thread.name for thread in threading.enumerate()]
threading.Thread(target=time.sleep, args=[999], name="stray").start()"""
    result = arena("pong", write_brain(tmp_path / "mine.py", after=after), "easy", "-n", 2, *SHORT, "-j", 1)
    assert (result["forfeits"], workers()) == ([0, 0], [])


def test_a_brain_that_cannot_be_interrupted_is_stopped_with_its_line(arena, tmp_path):
    after = "from common.user_code import watchdog\nwatchdog.HUNG_SECONDS = 0.3\ntime.sleep(0.2)"
    result = arena("pong", write_brain(tmp_path / "mine.py", "sum(range(10**13))", after), "easy", "-n", 1)
    assert f"line {BODY_LINE}: it hung" in result["errors"][0]


def test_a_brain_too_slow_for_real_time_forfeits(arena, tmp_path):
    after = "from common.user_code import proxies\nproxies.SPARE_SECONDS = 0\nLOADED = time.process_time()"
    path = write_brain(tmp_path / "a.py", "while time.process_time() < LOADED + 0.4: pass\n" + FOLLOW, after)
    result = arena("pong", path, "hard", "-n", 1)
    assert (result["wins"], "too slowly" in result["errors"][0]) == ([0, 1], True)


def test_the_others_race_on_when_one_of_three_forfeits(arena, tmp_path):
    bad = tmp_path / "bad.py"
    bad.write_text(
        "from common.sim.brain import Brain\nclass B(Brain):\n    def decide(self, view, why): 1 / 0"
    )
    result = arena("turtle", "hard", bad, "easy", "-n", 3, "--rule", "length=0.1", "-j", 1)
    assert (result["forfeits"], result["wins"][1]) == ([0, 3, 0], 0)
    assert result["decisions"][0] > 30


@pytest.mark.skipif(sys.platform == "win32", reason="sends a POSIX signal")
def test_ctrl_c_prints_what_is_done_and_leaves_no_process(tmp_path):
    command = [
        "arena",
        "pong",
        "hard",
        "easy",
        "-n",
        "9999",
        "-j",
        "2",
        "--json",
        "--record",
        tmp_path / "out",
    ]
    # A shell's background jobs, such as a CI run, start with Ctrl+C ignored, and children inherit that.
    listen = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    glassbox = [sys.executable, "-m", "common.cli"]
    with subprocess.Popen([*glassbox, *command], stdout=subprocess.PIPE, preexec_fn=listen) as process:
        while len(list(tmp_path.glob("out/*.replay"))) < 2 and process.poll() is None:
            time.sleep(0.05)
        children = psutil.Process(process.pid).children()
        os.kill(process.pid, signal.SIGINT)
        result = json.load(process.stdout)
    assert (process.returncode, result["interrupted"]) == (130, True)
    assert 1 <= result["matches"] == sum(result["wins"]) < 9999
    assert [child.is_running() for child in children] == [False, False]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["hard"], "takes 2 players"),
        (["human", "hard"], "Use a stand-in"),
        (["hard", "easy", "-n", "0"], "from 1 to 200,000"),
        (["hard", "easy", "-n", "999999999999"], "from 1 to 200,000"),
        (["hard", "easy", "--jobs", "0"], "--jobs"),
        (["hard", "missing.py"], "Cannot read missing.py"),
        (["hard", "README.md.py"], "Cannot read"),
        (["hard", "easy", "--csv", "."], "not a file"),
        (["hard", "easy", "--record", "README.md/in"], "Cannot write"),
    ],
)
def test_bad_input_is_refused_before_any_match(glassbox, arguments, cause):
    code, out, error = glassbox("arena", "pong", *arguments)
    assert (code, out) == (2, "")
    assert cause in error


@pytest.mark.parametrize(
    "command",
    [("arena", "pong", "easy", "hard"), ("sweep", "pong", "easy", "spring=0.1/0.2", "--vs", "hard")],
)
def test_the_csv_is_written_though_the_reader_of_the_output_has_gone(tmp_path, command):
    table = tmp_path / "results.csv"
    arguments = [sys.executable, "-u", "-m", "common.cli", *command, "-n", "2", "--csv", table]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE) as process:
        process.stdout.close()
    assert len(table.read_text("utf-8").splitlines()) == {"arena": 5, "sweep": 3}[command[0]]
