"""Each lesson's checks tell a solution from the starter, from nothing, and from likely mistakes."""

import pytest

from common.course.marking import Marking, checks_of
from common.sim.config.param_book import user_path
from common.sim.games import find_game
from common.sim.replays.playback import Playback
from tests.lessons.attempts import LESSONS, edited, edits, solution, starter, write

every_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: f"lesson{lesson.number}")
SLIPS = [
    pytest.param(lesson, slip, id=f"lesson{lesson.number} {slip['slip']}")
    for lesson in LESSONS
    for slip in edits(lesson)["wrong"]
]


@pytest.fixture
def mark(tmp_path):
    """With no worker, which is quicker than `glassbox check` and runs the same job."""
    return lambda lesson, text: Marking(lesson, write(tmp_path / lesson.starter.name, text)).run()


@every_lesson
def test_the_solution_passes(mark, lesson):
    report = mark(lesson, solution(lesson))
    assert (report.first_problem, report.points) == ("", len(checks_of(lesson)))
    assert report.passed


@every_lesson
def test_the_starter_runs_and_fails(mark, lesson):
    report = mark(lesson, starter(lesson))
    assert not report.passed and not report.error
    assert "it stopped at" not in " ".join(verdict.got for verdict in report.verdicts)


@every_lesson
def test_an_empty_file_fails(mark, lesson):
    report = mark(lesson, "")
    assert not report.passed and report.first_problem


@pytest.mark.parametrize(("lesson", "slip"), SLIPS)
def test_a_likely_mistake_fails_and_is_explained(mark, lesson, slip):
    report = mark(lesson, edited(solution(lesson), slip))
    misses = [f"Expected {v.expected}, but {v.got}" for v in report.verdicts if not v.passed]
    assert any(slip["says"] in miss for miss in misses), misses


@every_lesson
def test_a_miss_replays_exactly_from_its_staged_start(mark, lesson):
    attempts = [starter(lesson), edited(solution(lesson), edits(lesson)["wrong"][0])]
    misses = [v for text in attempts for v in mark(lesson, text).verdicts if v.replay]
    assert misses
    for miss in misses:
        playback = Playback(miss.replay)
        while not playback.at_end:
            playback.step()
        assert playback.first_mismatch is None
        assert 0 < miss.tick <= miss.replay.ticks


def test_a_grade_depends_on_neither_luck_nor_the_users_values(mark):
    lesson = LESSONS[0]
    dice = starter(lesson)
    first = mark(lesson, dice), mark(LESSONS[3], solution(LESSONS[3]))
    write(user_path(find_game("pong")), "[follower.medium]\nreaction = 200")
    write(user_path(find_game("turtle_race")), "[racer.hard]\negg_value = 0\nnoise = 200")
    assert (mark(lesson, dice), mark(LESSONS[3], solution(LESSONS[3]))) == first


@pytest.mark.parametrize(
    ("number", "old", "new", "says"),
    [
        (7, "return best", "return Expand(999)", "numbered 0 to 15"),
        (7, "return best", "return None", "it chose 'End the turn'"),
        (8, "return wins / 6", "return None", "it gave None"),
        (8, "return wins / 6", "return '1/2'", "it gave '1/2'"),
        (8, "return wins / 6", "return float('nan')", "it gave nan"),
        (8, "def win_chance", "def chance", "it needs a function win_chance"),
        (10, "return path[::-1]", "return path", "a list that ends at the goal"),
        (10, "return path[::-1]", "return [start, goal]", "a path of legal steps"),
        (11, "    return influence\n", "    return influence[1:]\n", "one for each hex"),
        (13, "    return best\n", "", "it stopped at"),
        (6, "count = 3 ", "count = 4000 ", "goblins in wave 1"),
        (5, "speed = 5.0", "speed = 5,0", "Did you mean speed = 5.0?"),
    ],
)
def test_nonsense_gets_a_message(mark, number, old, new, says):
    lesson = LESSONS[number - 1]
    report = mark(lesson, edited(solution(lesson), {"old": old, "new": new}))
    told = " ".join([report.error, *(f"{v.expected} {v.got}" for v in report.verdicts if not v.passed)])
    assert not report.passed and says in told
