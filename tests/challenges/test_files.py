"""`glassbox challenge`, with answers and challenges as people write them."""

import json
import re
from pathlib import Path

import pytest

from common.files.saves import open_progress

PAGE = (Path(__file__).parents[2] / "docs" / "challenges.md").read_text("utf-8")
EXAMPLE = re.search(r"```toml\n(# long-rally.*?)```", PAGE, re.DOTALL)[1]


@pytest.fixture
def answer(glassbox, tmp_path):
    def run(number, text, *more, encoding="utf-8"):
        (tmp_path / "mine.toml").write_bytes(text.encode(encoding))
        return glassbox("challenge", number, tmp_path / "mine.toml", *more)

    return run


@pytest.fixture
def add(home):
    def write(text, name="long-rally.toml"):
        (home / "challenges").mkdir(parents=True, exist_ok=True)
        (home / "challenges" / name).write_text(text, encoding="utf-8")

    return write


@pytest.mark.parametrize(
    "text",
    [
        "spring = 0.1",
        "Spring = 0.1\r\nsight = 1120\r\n",
        "[follower]\nspring = 0.1",
        "[follower.medium]\nspring = 0.1",
        "[follower.easy]\nspring = 0.005\n[follower.hard]\nspring = 0.1\n[predictor.hard]\nerror = 400",
    ],
)
def test_an_answer_may_be_bare_or_a_parameter_file(answer, text):
    code, out, _ = answer(1, text, encoding="utf-16")
    assert code == 0
    assert "spring 0.005 → 0.1" in out
    assert "3 of 3 stars" in out
    assert not open_progress(print).value.challenges


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("spring = 0.1\nerror = 0", "line 2: error is locked at 14"),
        ("[follower.hard]\nspring = 0.1\nerror = 0", "line 3: error is locked"),
        ("[follower]\nspring = 0.1\nerror = 0", "line 3: error is locked"),
        ("\nsprnig = 0.1", "line 2: there is no parameter 'sprnig'. Did you mean 'spring'?"),
        ("spring = 7", "line 1: spring = 7 is outside"),
        ("[predictor.hard]\nspring = 0.1", "Put them under [follower]"),
    ],
)
def test_a_faulty_answer_is_refused_with_its_line(answer, text, message):
    code, out, error = answer(1, text)
    assert (code, out) == (2, "")
    assert message in error


def test_each_star_needs_the_one_before(answer):
    def result(number, text):
        return json.loads(answer(number, text, "--json")[1])

    too_many = result(2, "second_look = 60\nspring = 0.2")
    assert (too_many["stars"], too_many["fresh_seeds"]) == (1, [])
    assert result(2, "second_look = 60\nspring = 0.12")["stars"] == 3  # the given value is no change
    lucky = result(6, "kindness = 300")
    assert lucky["stars"] == 2
    assert sum(seed["solved"] for seed in lucky["fresh_seeds"]) < 4


def test_a_miss_says_how_near_it_came(answer):
    code, out, _ = answer(5, "budget = 45", "--json")
    assert code == 1
    assert {"label": "Budget", "need": "at most 30", "got": 45, "met": False} in json.loads(out)["goals"]


def test_winning_is_shown_as_yes_or_no(answer):
    assert re.search(r"HQ still yours +yes +no +missed", answer(23, "")[1])


def test_the_users_saved_values_change_no_challenge(answer, home):
    before = answer(1, "", "--json")
    (home / "params").mkdir(parents=True)
    (home / "params" / "pong.toml").write_text(
        "[follower]\nboost = 1\n[predictor]\nsight = 0", encoding="utf-8"
    )
    assert answer(1, "", "--json") == before


@pytest.mark.parametrize("number", ["0", "25", "-1", "one", "1.5", ""])
def test_a_number_that_is_no_challenge(glassbox, number):
    code, _, error = glassbox("challenge", number)
    assert code == 2
    assert "1 to 24" in error


def test_a_challenge_can_be_read_in_the_terminal(glassbox):
    code, out, _ = glassbox("challenge", 1, "--text")
    assert code == 0
    assert "spring = 0.005" in out
    assert "Hint:" in out


def test_the_manuals_example_is_challenge_25(glassbox, add, answer):
    add(EXAMPLE)
    assert re.search(r"25 +A long rally +Pong", glassbox("challenge")[1])
    assert answer(25, "")[0] == 1
    assert answer(25, "error = 0\ndaring = 0")[0] == 0


def test_events_are_counted_by_player_and_place(add, answer):
    goals = ["", 'of = "anyone"', 'of = "anyone"\nx = [560, 2000]']
    add(
        EXAMPLE.partition("[[goals]]")[0]
        + "".join(f'[[goals]]\nevent = "hit"\nat_least = 1\n{g}\n' for g in goals)
    )
    result = json.loads(answer(25, "", "--json")[1])
    left, right = (stats["returns"] for stats in result["stats"])
    assert left > 0 and right > 0
    assert [goal["got"] for goal in result["goals"]] == [left, left + right, right]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('game = "pong"', 'game = "pnog"', "Did you mean 'pong'?"),
        ("seconds = 40", "second = 40", "Did you mean 'seconds'?"),
        ("seconds = 40", "seconds = 4000", "outside 1 to 600"),
        ("seconds = 40", "level = 99", "there is no level 99"),
        ("seconds = 40", "tuned = 3", "outside 1 to 2"),
        ("seconds = 40", 'names = ["One"]', "it takes 2 names"),
        ('"follower:hard"]', '"evil.py"]', "players are built in"),
        ('"follower:hard"]', '"human"]', "players are built in"),
        ('["predictor:hard"', '["casual"', "a stand-in has no values"),
        ('"daring"]', '"darnig"]', "Did you mean 'daring'?"),
        ("error = 300", "error = 3000", "outside 0 to 400"),
        ("speed_up = 1.02", "speedup = 1.02", "Did you mean 'speed_up'?"),
        ('stat = "longest_rally"', 'stat = "longest_raly"', "Did you mean 'longest_rally'?"),
        ('stat = "longest_rally"', 'event = "hits"', "Did you mean 'hit'?"),
        ('stat = "longest_rally"', 'parameter = "sight"', "no parameter 'sight'"),
        ("at_least = 20", 'at_least = "many"', "must be a number"),
        ("at_least = 20", "y = [0, 100]", "only for a goal that counts an event"),
        ("[[goals]]", "[goals]", "in double brackets"),
        ('title = "A long rally"', f'title = "{"long " * 20}"', "room for 40"),
    ],
)
def test_a_faulty_challenge_is_named_with_its_line(glassbox, add, old, new, cause):
    add(EXAMPLE.replace(old, new))
    line = EXAMPLE[: EXAMPLE.index(old)].count("\n") + 1
    code, _, error = glassbox("challenge", 25, "--text")
    assert code == 2
    assert f"long-rally.toml, line {line}: " in error
    assert cause in error


def test_a_faulty_challenge_hides_no_other(glassbox, add):
    add("this is no TOML", "a.toml")
    add(EXAMPLE)
    add("", "._long-rally.toml")
    listed = json.loads(glassbox("challenge", "--json")[1])
    assert [each["number"] for each in listed["challenges"][-2:]] == [24, 26]
    assert [fault["number"] for fault in listed["faulty"]] == [25]
    assert "a.toml, line 1" in listed["faulty"][0]["error"]
