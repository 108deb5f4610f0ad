"""The multiple-choice questions, in the window and in the terminal."""

import json

import pytest

from common.course.quiz import questions_of
from tests.lessons.attempts import LESSONS
from tests.lessons.test_screens import open_lesson, shown

FIRST = questions_of(1)
RIGHT = FIRST[1].right
WRONG, OTHER = (letter for letter in FIRST[1].choices if letter != RIGHT)


def record(glassbox):
    return json.loads(glassbox("lesson", "--json")[1])["lessons"][0]["quiz"]


def test_every_lesson_has_two_or_three_questions_and_explains_every_choice():
    for lesson in LESSONS:
        assert len(questions_of(lesson.number)) in (2, 3)
        for question in questions_of(lesson.number).values():
            assert question.right in question.choices
            assert len({choice.why for choice in question.choices.values() if choice.why}) == 3


def test_neither_a_letter_nor_a_length_gives_the_answers_away():
    questions = [question for lesson in LESSONS for question in questions_of(lesson.number).values()]
    longest = [max(q.choices, key=lambda letter: len(q.choices[letter].text)) == q.right for q in questions]
    assert sum(longest) < len(questions) / 2
    assert all(sum(q.right == letter for q in questions) < len(questions) / 2 for letter in "abc")


def test_the_window_marks_explains_and_records(window, glassbox):
    screen = open_lesson(window, LESSONS[0])
    window.click("part Quiz")
    assert "No." not in shown(screen.page) and "Right." not in shown(screen.page)
    window.click(f"choice 1{WRONG}")
    assert FIRST[1].choices[WRONG].why[:20] in shown(screen.page) and "Right." not in shown(screen.page)
    window.click(f"choice 1{RIGHT}")
    window.click(f"choice 1{OTHER}")
    assert record(glassbox)[0] == {"tried": [WRONG, RIGHT], "solved": True}

    screen = open_lesson(window, LESSONS[0])
    window.click("part Quiz")
    assert "1 of 3 right, 0 at the first try" in shown(screen.page)


def test_the_last_choice_can_be_made_by_keyboard_and_its_explanation_is_in_view(window, glassbox):
    screen = open_lesson(window, LESSONS[0])
    window.click("part Quiz")
    window.keys("enter", *["down"] * 15, "enter")
    assert [answer["tried"] for answer in record(glassbox)] == [[], [], ["c"]]
    assert screen.page.chosen.rect.bottom <= screen.page.offset + 560


def test_the_terminal_asks_marks_and_records(glassbox):
    out = glassbox("lesson", 1, "--quiz")[1]
    assert "3c:" in out and "Right." not in out
    code, out, _ = glassbox("lesson", 1, "--quiz", f"1{WRONG}", f"2{FIRST[2].right.upper()}")
    assert code == 1 and f"1{WRONG}: No." in out and "1 of 3 right, 1 at the first try" in out
    assert glassbox("lesson", 1, "--quiz", 1, RIGHT)[0] == 0
    assert "2/3" in glassbox("lesson")[1]
    assert glassbox("lesson", 1, "--quiz")[1].count("You chose this") == 3


@pytest.mark.parametrize("typed", ["4a", "1d", "b", "1"])
def test_a_mistyped_answer_records_nothing(glassbox, typed):
    code, _, error = glassbox("lesson", 1, "--quiz", "1a", typed)
    assert code == 2 and "Choose from 1a, 1b" in error
    assert record(glassbox)[0]["tried"] == []
