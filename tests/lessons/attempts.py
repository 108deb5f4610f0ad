"""Solutions to each lesson, right and wrong, made by editing its starter as a student would."""

import tomllib
from pathlib import Path

from common.course.lessons import all_lessons

LESSONS = all_lessons()


def edits(lesson):
    return tomllib.loads((Path(__file__).parent / f"solutions/{lesson.number:02}.toml").read_text("utf-8"))


def edited(text, edit):
    assert text.count(edit["old"]) == 1, f"{edit['old']!r} must occur once"
    return text.replace(edit["old"], edit["new"])


def starter(lesson):
    return lesson.starter.read_text("utf-8")


def solution(lesson):
    text = starter(lesson)
    for edit in edits(lesson)["right"]:
        text = edited(text, edit)
    return text


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")
    return path


def variants(lesson):
    """Other ways to solve it, and what the mutation of its solution needs to know."""
    return tomllib.loads((Path(__file__).parent / f"variants/{lesson.number:02}.toml").read_text("utf-8"))


def rewritten(lesson, variant):
    """A variant's `edits` are pairs of old and new text, and apply to the solution."""
    text = solution(lesson)
    for old, new in variant["edits"]:
        text = edited(text, {"old": old, "new": new})
    return text
