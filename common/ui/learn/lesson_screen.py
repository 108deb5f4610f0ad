"""One lesson: its six parts on the left; its picture and the ways into the game on the right."""

import webbrowser
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from common.course.lessons import Lesson
from common.course.quiz import Quiz
from common.course.workbook import Workbook, write_starter
from common.errors import InputError
from common.ui.app import App
from common.ui.draw import pictures
from common.ui.draw.canvas import Canvas
from common.ui.draw.theme import ACCENT, CONTROL, GOOD, MUTED, NAVY
from common.ui.editor.editor_screen import EditorScreen
from common.ui.input.focus import Control
from common.ui.input.inputs import Press
from common.ui.input.keymap import BINDINGS
from common.ui.learn.page import KEY, Page, PageDialog
from common.ui.learn.quiz_page import QuizPage
from common.ui.learn.report_screen import ReportScreen
from common.ui.learn.scenes import open_example, open_work
from common.ui.learn.sheet import parse
from common.ui.learn.steps_page import StepsPage
from common.ui.screen import WHOLE, Dialog, Screen, Tabs, columns

SECTIONS = ("Read", "Try", "Question", "Task", "Source")
"""A lesson's text before its first ## heading, and then each of its four sections."""
PARTS = (*SECTIONS[:-1], "Quiz", SECTIONS[-1])
TABS = FRect(32, 76, 740, 36)
TEXT_AREA = FRect(32, 122, 740, 560)
PICTURE = FRect(792, 76, 456, 256.5)


class LessonScreen(Screen):
    def __init__(self, app: App, lesson: Lesson) -> None:
        super().__init__(app)
        self.lesson, self.part = lesson, PARTS[0]
        self.file = Workbook(app.notices.warn).file_of(lesson)
        sections = lesson.page.partition("\n")[2].replace("\n## ", "\n\0## ").split("\0")
        texts = dict(zip(SECTIONS, sections, strict=True))
        self.pages = {
            part: StepsPage(app, text) if part == "Try" else Page(app, parse(text))
            for part, text in texts.items()
        }
        self.pages["Quiz"] = QuizPage(app, Quiz(lesson.number, app.progress))
        self.caption = lesson.text.partition("![")[2].partition("]")[0]
        self.widgets.focus = KEY
        try:
            write_starter(lesson, self.file)
        except InputError as error:  # the lesson can still be read
            app.notices.warn(str(error))

    @property
    def page(self) -> Page:
        return self.pages[self.part]

    @property
    def tabs(self) -> Tabs:
        return Tabs(PARTS, self.part, partial(setattr, self, "part"))  # the focus stays where it is

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.app.audio.enter("")

    def show(self, part: str) -> None:
        self.part, self.widgets.focus = part, KEY

    def press(self, press: Press) -> None:
        if not (self.widgets.focus == KEY and self.page.press(press.action)):
            super().press(press)

    def scroll(self, steps: int) -> None:
        self.page.scroll(steps)

    def draw(self, canvas: Canvas) -> None:
        lesson, widgets = self.lesson, self.widgets
        self.draw_page(canvas, f"{lesson.number}. {lesson.title}")
        widgets.segments(TABS, "part", {part: part for part in PARTS}, self.part, self.show, focusable=False)
        self.page.draw(widgets, TEXT_AREA)
        x = widgets.hotkey(TEXT_AREA.right, 701, "E", "Next part", partial(self.turn_tabs, 1))
        x = widgets.hotkey(x, 701, "Q", "Previous part", partial(self.turn_tabs, -1))
        canvas.text(
            "Up and down scroll and choose. Right goes to the buttons.", 36, 701, 13, MUTED, width=x - 44
        )

        draw_picture(canvas, lesson.picture, PICTURE)
        widgets.place(Control("picture", PICTURE, lambda: self.app.push(PictureDialog(self))), 2)
        canvas.panel(PICTURE.inflate(2, 2), None, 2, CONTROL)
        canvas.tag("Enlarge", PICTURE.right - 42, PICTURE.bottom - 18, CONTROL, size=12)
        canvas.paragraph(self.caption, FRect(PICTURE.x, PICTURE.bottom + 8, PICTURE.w, 60), 14, MUTED)
        self._draw_buttons(canvas, FRect(PICTURE.x, 414, PICTURE.w, 44))

    def _draw_buttons(self, canvas: Canvas, row: FRect) -> None:
        button, at_work = self.widgets.button, self.part in ("Task", "Quiz", "Source")
        button(row, "Open the scene", self._open_scene, fill=CONTROL if at_work else ACCENT, size=16)
        canvas.text("YOUR FILE", row.x, row.y + 72, 13, MUTED, "bold")
        if self.lesson.number in self.app.progress.value.lessons_done:
            canvas.text("✓ Passed", row.right, row.y + 72, 14, GOOD, "bold", "right")
        canvas.paragraph(str(self.file), FRect(row.x, row.y + 84, row.w, 56), 13, face="code")
        button(row.move(0, 142), "Edit my file", self._edit, fill=ACCENT if at_work else CONTROL, size=16)
        folder, watch = columns(row.move(0, 194), 2)
        button(folder, "Open its folder", partial(webbrowser.open, self.file.parent.absolute().as_uri()))
        button(watch, "Watch my work", self._watch_work)
        button(row.move(0, 246), "Check my work", self._check, size=16)

    def _open_scene(self) -> None:
        self.show("Try")
        open_example(self.app, self.lesson, self.lesson.data.scene, self._show_steps)
        self._show_steps()

    def _edit(self) -> None:
        self.show("Task")
        write_starter(self.lesson, self.file)

        def check() -> None:
            self.app.push(ReportScreen(self.app, self.lesson, self.file, editor.note_fault))

        actions = {"run": ("Watch my work", self._watch_work), "check": ("Check my work", check)}
        editor: EditorScreen = EditorScreen(self.app, self.lesson.data.game, self.file, actions, self.page)
        self.app.push(editor)

    def _watch_work(self) -> None:
        self.show("Task")
        open_work(self.app, self.lesson, self._show_steps, self.file)

    def _show_steps(self) -> None:
        way_back = "the pause menu" if BINDINGS.on_pad else "[L]"
        self.app.push(
            PageDialog(
                self.app,
                BINDINGS.prompt(f"[Esc] goes to the game, and {way_back} comes back here"),
                self.page,
            )
        )

    def _check(self) -> None:
        self.app.push(ReportScreen(self.app, self.lesson, self.file))


class PictureDialog(Dialog):
    def __init__(self, screen: LessonScreen) -> None:
        super().__init__(screen.app)
        self.picture, self.caption = screen.lesson.picture, screen.caption

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(WHOLE, NAVY)
        draw_picture(canvas, self.picture, FRect(72, 14, 1136, 639))
        canvas.paragraph(self.caption, FRect(72, 664, 1020, 44), 15)
        self.widgets.add(Control("close", WHOLE, self.back))
        self.widgets.hotkey(1214, 684, "Esc", "Back", self.back)


def draw_picture(canvas: Canvas, path: Path, rect: FRect) -> None:
    size = canvas.pixels(rect).size
    picture = pictures.CACHE.get(
        (path, size), lambda: pygame.transform.smoothscale(pygame.image.load(path).convert(), size)
    )
    canvas.put(picture, *rect.center)
