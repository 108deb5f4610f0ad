import json

import pytest

from common import api
from common.lab.plots import draw
from tests.common.lab.brains import SHORT, write_brain

RULES = {"points": 2, "speed_up": 1.3}


@pytest.fixture
def sweep(glassbox):
    def run(player, *arguments):
        return glassbox("sweep", "pong", player, *arguments, "--vs", "medium", *SHORT, "-j", 1)

    return run


def test_each_point_is_the_arena_at_that_value(sweep):
    points = json.loads(sweep("medium", "Spring=0.01:0.09:3", "-n", 10, "--json")[1])["points"]
    assert [point["values"] for point in points] == [{"spring": 0.01}, {"spring": 0.05}, {"spring": 0.09}]
    for point in points:
        player = f"medium,spring={point['values']['spring']}"
        tally = api.arena("pong", player, "medium", matches=10, rules=RULES, jobs=1)
        assert (point["win_rate"], tuple(point["interval"])) == (tally.win_rate[0], tally.interval[0])


def test_whole_numbers_stay_whole_and_none_is_played_twice(sweep):
    points = json.loads(sweep("hard", "reaction=4:6:7", "sight=100/900", "-n", 1, "--json")[1])["points"]
    assert [tuple(p["values"].values()) for p in points] == [(r, s) for r in (4, 5, 6) for s in (100, 900)]


def test_a_users_parameter_can_be_swept_and_plotted(sweep, tmp_path):
    mine, plot = write_brain(tmp_path / "$a_^$ 家.py"), tmp_path / "plots" / "lead.png"
    code, out, _ = sweep(mine, "lead=0:5:3", "-n", 2, "--plot", plot, "--csv", tmp_path / "lead.csv")
    assert (code, "2.5" in out) == (0, True)
    assert plot.read_bytes().startswith(b"\x89PNG")
    assert (tmp_path / "lead.csv").read_text("utf-8-sig").startswith("lead,matches,win_rate")


def test_the_attacker_is_swept_in_its_own_seat_over_a_list_of_words():
    quick = {"vs": "casual", "matches": 1, "rules": {"waves.few": 1}, "jobs": 1}
    result = api.sweep("castle", "hard", "pathfinder=BFS/astar", **quick)
    assert [label.get_text() for label in draw(result).axes[0].get_xticklabels()] == ["bfs", "astar"]


def test_the_heat_map_has_the_first_parameter_across():
    ranges = "spring=0.005:0.3:3", "sight=20/1120"
    result = api.sweep("pong", "hard", *ranges, vs="easy", matches=4, rules=RULES, jobs=1)
    axes = draw(result).axes[0]
    assert (axes.get_xlabel(), axes.get_ylabel()) == ("spring", "sight")
    rates = [point.win_rate for point in result.points]
    assert axes.images[0].get_array().tolist() == [rates[0::2], rates[1::2]]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["hard", "spring"], "NAME=LOW:HIGH:STEPS"),
        (["hard", "spring=0.1:0.2"], "NAME=LOW:HIGH:STEPS"),
        (["hard", "spring=0.1:0.2:0.01"], "STEPS counts"),
        (["hard", "spring=0.1:7:3"], "outside"),
        (["hard", "spring=0,1:0,2:3"], "Did you mean 0.1"),
        (["hard", "sprung=0.1:0.2:3"], "Did you mean 'spring'"),
        (["hard", "spring=0.1:0.2:2", "SPRING=0.3/0.4"], "swept twice"),
        (["hard", "spring=0.1:0.2:2", "error=0:9:2", "sight=50/60"], "one or two"),
        (["hard", "spring=0.1:0.2:50", "error=0:9:50"], "200,000"),
        (["casual", "spring=0.1:0.2:2"], "no parameters"),
        (["hard", "spring=0.1:0.2:2", "--plot", "a.docx"], ".png"),
    ],
)
def test_bad_input(sweep, arguments, cause):
    code, out, error = sweep(*arguments)
    assert (code, out) == (2, "")
    assert cause in error
