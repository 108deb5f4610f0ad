"""Each shipped challenge is a real puzzle: unsolved as given, solvable in full, and hard to fluke."""

import json
from collections import Counter

import pytest
import tomlkit

from common.course.challenges.reading import read_challenge
from common.course.challenges.shelf import all_covers
from common.sim.games import GAME_NAMES
from tools.challenges import ANSWERS, solved_by_luck

SHIPPED = [cover for cover in all_covers() if not cover.is_own]
PAST_THE_FIRST = [cover for cover in SHIPPED if cover.number % 6 != 1]
DRAWS = 30


def named(cover):
    return cover.key


def test_there_are_six_for_each_game(glassbox):
    listed = json.loads(glassbox("challenge", "--json")[1])["challenges"]
    assert [each["number"] for each in listed] == list(range(1, 25))
    assert Counter(each["game"] for each in listed) == dict.fromkeys(GAME_NAMES, 6)
    assert len({each["game"] for each in listed[::6]}) == 4
    assert all(each["goal"] and each["story"] and each["hint"] and each["parameters"] for each in listed)
    assert [cover.key for cover in SHIPPED] == list(ANSWERS)


@pytest.mark.parametrize("cover", SHIPPED, ids=named)
def test_it_fails_as_given_and_its_answer_earns_every_star(glassbox, tmp_path, cover):
    file = tmp_path / "mine.toml"
    file.write_text("# nothing is changed\n", encoding="utf-8")
    assert glassbox("challenge", cover.number, file)[0] == 1
    file.write_text(tomlkit.dumps(ANSWERS[cover.key]), encoding="utf-8")
    code, out, _ = glassbox("challenge", cover.number, file, "--json")
    assert (code, json.loads(out)["stars"]) == (0, 3)


@pytest.mark.parametrize("cover", PAST_THE_FIRST, ids=named)
def test_random_values_solve_it_less_than_one_time_in_five(cover):
    assert solved_by_luck(read_challenge(cover.path), DRAWS) < DRAWS / 5
