"""The lessons in the window."""

import time

import psutil
import pytest

from common.course.marking import Marking
from common.ui.learn.lesson_screen import PARTS, LessonScreen
from common.ui.learn.scenes import watch_miss
from tests.lessons.attempts import LESSONS, solution, starter, write

every_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: f"lesson{lesson.number}")


def open_lesson(window, lesson):
    window.app.push(screen := LessonScreen(window.app, lesson))
    window.frames()
    return screen


def close_dialogs(window):
    while window.screen != "PlayScreen":
        window.keys("esc")


def wait_for_report(window):
    deadline = time.monotonic() + 60
    while window.top.report is None and time.monotonic() < deadline:
        time.sleep(0.05)
        window.frames()


def shown(page):
    return "".join(words.text for words in page.sheet.words)


def test_a_lesson_from_the_menu_to_the_next_by_keyboard(window, home):
    window.click("Learn")
    window.keys("enter", "e", "e")
    screen = window.top
    assert "Why, then, does the paddle" in shown(screen.page) and "stands until" not in shown(screen.page)
    window.keys("enter")
    assert "stands until" not in shown(screen.page)
    window.keys("down", "enter")
    assert "stands until" in shown(screen.page)

    window.keys("e", "right", "down", "down", "down", "enter")
    wait_for_report(window)
    assert screen.file == home / "lessons" / "lesson01.py" and window.top.report.points == 0
    window.keys("up", "enter")
    window.until(lambda: window.screen == "PlayScreen")
    assert window.play.pace.frozen and window.match.tick > 0
    window.keys("esc")

    write(screen.file, solution(LESSONS[0]))
    window.click("Check again")
    wait_for_report(window)
    assert window.app.progress.value.lessons_done == [1]
    window.keys("enter")
    assert window.top.lesson.number == 2
    window.keys("esc")
    assert window.screen == "LearnScreen"


def test_leaving_in_the_middle_of_a_check_ends_its_worker(window):
    screen, before = open_lesson(window, LESSONS[0]), psutil.Process().children()
    write(screen.file, "while True: pass")
    window.click("Check my work")
    deadline = time.monotonic() + 60
    while not window.top._pool._workers and time.monotonic() < deadline:
        time.sleep(0.01)
    window.keys("esc")
    assert window.top is screen and psutil.Process().children() == before


def test_a_link_shows_the_real_source(window):
    screen = open_lesson(window, LESSONS[1])
    window.click("part Source")
    window.keys("down", "enter")
    assert window.top.title == "common/ai/scoring.py" and "def choose(" in shown(window.top.page)
    window.keys("esc")
    assert window.top is screen


def test_the_end_of_a_long_page_can_be_reached(window):
    page = open_lesson(window, LESSONS[12]).page
    window.keys(*["down"] * 25)
    assert 0 < page.offset < page.sheet.height < page.offset + 560


def test_a_lesson_can_be_read_when_its_starter_cannot_be_written(window, home):
    write(home / "lessons", "a file in the folder's place")
    open_lesson(window, LESSONS[0])
    assert window.screen == "LessonScreen" and "Cannot write" in window.notices()


@every_lesson
def test_every_part_fits_its_page(window, lesson):
    screen = open_lesson(window, lesson)
    for part in PARTS:
        screen.show(part)
        screen.page.opened |= {"What happens", "The answer", "A hint", "1a", "1b", "1c", "2a", "2b", "2c"}
        window.frames()
        sheet, canvas = screen.page.sheet, window.app.window.canvas
        assert not [target for target in sheet.targets if target.kind == "fold"]
        for words in (words for words in sheet.words if words.text.strip()):
            width = canvas.measure(words.text.rstrip(), words.style.size, words.style.face)
            assert words.x + width <= sheet.width + 1, words.text
    assert len(canvas.wrapped(screen.caption, 456, 14)) <= 3


@every_lesson
def test_the_scene_opens_ready_and_the_steps_are_at_hand(window, lesson):
    screen, scene = open_lesson(window, lesson), lesson.data.scene
    window.click("Open the scene")
    assert window.top.page is screen.pages["Try"]
    close_dialogs(window)
    play = window.play
    assert (play.session.xray, play.session.watched, window.match.outcome) == (True, scene.watch, None)
    assert {field.name for field in play.tune.fields[: len(scene.sliders)]} == set(scene.sliders)
    assert all(play.widgets.find(name) for name in scene.sliders)
    window.keys("l")
    assert window.top.page is screen.pages["Try"]


@every_lesson
def test_the_starter_can_be_watched_and_so_can_its_miss(window, lesson):
    screen = open_lesson(window, lesson)
    assert screen.file.read_text("utf-8") == starter(lesson)
    window.click("Watch my work")
    window.until(lambda: window.screen != "LoadingDialog")
    close_dialogs(window)
    window.until(lambda: window.match.tick > 180)
    assert window.screen == "PlayScreen" and not window.notices()
    assert {field.name for field in window.play.tune.fields} >= set(lesson.data.mine.sliders)

    if lesson.number == 6:  # its starter has no sixth wave to show
        write(screen.file, starter(lesson).replace("few = 5", "few = 6"))
    miss = next(v for v in Marking(lesson, screen.file).run().verdicts if v.replay)
    watch_miss(window.app, miss, screen.file)
    window.frames()
    assert window.match.tick == miss.tick and not window.match.decides_otherwise
    assert miss.expected in window.notices()


def test_frames_go_on_while_a_slow_file_loads_and_its_fault_is_told(window):
    screen = open_lesson(window, LESSONS[0])
    write(screen.file, "import os, time\nwhile not os.path.exists('go'): time.sleep(0.01)\n1 / 0")
    window.click("Watch my work")
    window.wait(1)
    assert window.screen == "LoadingDialog"
    window.click("Cancel")
    assert window.top is screen
    window.click("Watch my work")
    (screen.file.parent / "go").touch()
    window.until(lambda: window.top is screen)
    assert "line 3: ZeroDivisionError" in window.notices()


def test_on_a_gamepad_the_steps_name_its_buttons(window):
    screen = open_lesson(window, LESSONS[0])
    window.pad("RIGHTSHOULDER")
    steps = shown(screen.page)
    assert "R3 freezes" in steps and "Start › Lesson brings" in steps and "the stick" in steps
    window.keys("down")
    assert "K freezes" in shown(screen.page) and "L brings" in shown(screen.page)
