"""The checks accept right work however it is written, and refuse work that is nearly right."""

import random

import pytest

from common.course.marking import Marking
from tests.lessons.attempts import LESSONS, rewritten, variants, write
from tools.lesson_mutants import equivalents, mutants, passes

SAMPLE = 3
"""Mutants for each lesson. tools/lesson_mutants.py tries them all."""

every_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: f"lesson{lesson.number}")


def every(kind):
    cases = [
        pytest.param(lesson, variant, id=f"lesson{lesson.number} {variant['name']}")
        for lesson in LESSONS
        for variant in variants(lesson).get(kind, [])
    ]
    return pytest.mark.parametrize(("lesson", "variant"), cases)


def mark(lesson, variant, folder):
    return Marking(
        lesson, write(folder / lesson.starter.name, rewritten(lesson, variant)), with_replays=False
    ).run()


@every("right")
def test_another_right_solution_passes(tmp_path, lesson, variant):
    report = mark(lesson, variant, tmp_path)
    assert (report.first_problem, report.passed) == ("", True)


@every("wrong")
def test_work_that_is_right_only_in_part_fails(tmp_path, lesson, variant):
    misses = [verdict.miss for verdict in mark(lesson, variant, tmp_path).verdicts if not verdict.passed]
    assert any(variant["says"] in miss for miss in misses), misses


@every_lesson
def test_there_are_three_solutions_and_a_reason_for_each_mutant_that_passes(lesson):
    assert len(variants(lesson)["right"]) >= 2  # beside the one in solutions/
    assert all(group["why"] for group in variants(lesson).get("equivalent", []))
    assert equivalents(lesson) < mutants(lesson).keys()


@every_lesson
def test_a_sample_of_the_mutants_fails(tmp_path, lesson):
    texts = mutants(lesson)
    sample = random.Random(lesson.number).sample(sorted(texts.keys() - equivalents(lesson)), SAMPLE)
    assert [name for name in sample if passes(lesson, texts[name], tmp_path)] == []
