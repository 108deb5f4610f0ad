import time

import pytest
from msgspec import structs

from common.lab import comparison
from common.lab.trial import Trial
from tests.common.lab.brains import BODY_LINE, workers, write_brain
from tests.support import new_match, player

QUICK = {"points": 2, "speed_up": 1.3}


@pytest.fixture(autouse=True)
def few_seeds(monkeypatch):
    monkeypatch.setattr(comparison, "SEEDS", 10)


def start(match, baseline, seat=1):
    return Trial(match.game, match.setup, [seat.player for seat in match.seats], seat, baseline)


def wait_until(condition):
    for _ in range(3000):
        if condition():
            return
        time.sleep(0.02)
    pytest.fail("it never happened")


@pytest.mark.parametrize(
    ("changed", "unchanged", "verdict"),
    [
        ("hard", "hard,sight=20,spring=0.005", "Better: won "),
        ("hard,sight=20,spring=0.005", "hard", "Worse: won "),
        ("hard", "hard", "Too close to call: won 10 and lost 10 of 20 "),
    ],
)
def test_it_gives_a_verdict(changed, unchanged, verdict):
    match = new_match("pong", "human", changed, rules=QUICK)
    running = start(match, player(match, 1, unchanged))
    assert not running.done
    wait_until(lambda: running.done)
    assert running.summary.startswith(verdict)
    assert len(running.summary) <= 90
    assert running.progress == 1
    assert not workers()


def test_where_seats_differ_both_face_the_same_stand_in(monkeypatch):
    monkeypatch.setattr(comparison, "SEEDS", 6)
    match = new_match("castle_siege", "human", "hard,toughness=4", level=3, rules={"waves.few": 1})
    running = start(match, player(match, 1, "hard,toughness=0.25"))
    wait_until(lambda: running.done)
    assert running.summary.startswith("Better: ")
    assert "ahead on 6 and behind on 0 of 6 seeds" in running.summary


def test_a_match_of_four_is_tried_head_to_head(monkeypatch):
    monkeypatch.setattr(comparison, "SEEDS", 2)
    match = new_match("turtle_race", "human", "easy", "hard", "easy", rules={"length": 0.1})
    running = start(match, player(match, 2, "hard"), seat=2)
    wait_until(lambda: running.done)
    assert "won 2 and lost 2 of 4" in running.summary


@pytest.mark.parametrize("delay", [0, 0.5])
def test_cancelling_ends_its_processes(monkeypatch, delay):
    monkeypatch.setattr(comparison, "SEEDS", 5000)
    match = new_match("pong", "human", "hard", rules={"points": 99})
    running = start(match, player(match, 1, "hard"))
    time.sleep(delay)
    running.cancel()
    assert (running.done, running.summary) == (True, "Cancelled.")
    time.sleep(0.3)
    wait_until(lambda: not workers())
    assert running.summary == "Cancelled."


def test_a_broken_brain_is_the_answer(tmp_path):
    match = new_match("pong", "human", "hard", rules=QUICK)
    mine = structs.replace(player(match, 1, "hard"), brain=str(write_brain(tmp_path / "mine.py", "1 / 0")))
    running = Trial(match.game, match.setup, [match.seats[0].player, mine], 1, mine)
    wait_until(lambda: running.done)
    assert running.summary.startswith(f"mine.py, line {BODY_LINE}: ZeroDivisionError")
