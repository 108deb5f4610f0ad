"""The result of checking a student's file. The check runs in a worker, so the window never waits for it."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from threading import Thread

from pygame import FRect

from common.course.assignments.assignment import Assignment
from common.course.lessons import Lesson, all_lessons
from common.course.marking import CheckResult, Report
from common.course.tasks import task_of
from common.course.workbook import note_passed
from common.lab.workers.pool import Pool
from common.ui.app import App
from common.ui.draw.canvas import Canvas
from common.ui.draw.theme import ACCENT, CONTROL, DANGER, GOOD, MUTED, NAVY, PANEL, TEXT
from common.ui.learn.scenes import watch_miss_once_loaded
from common.ui.screen import Screen

ROW = FRect(32, 84, 1216, 84)
ROW_PITCH = 92
ROWS = 5
AGAIN, ONWARD = "Check again", "On to the next lesson"


class ReportScreen(Screen):
    def __init__(
        self,
        app: App,
        work: Lesson | Assignment,
        file: Path,
        note_fault: Callable[[str], None] = lambda message: None,
    ) -> None:
        """`note_fault` is told of the first error that names a line of the file."""
        super().__init__(app)
        self._note_fault = note_fault
        self.task, self.file = task_of(work), file
        self.lesson = work if isinstance(work, Lesson) else None
        self.requirements = [requirement.replace("`", "") for requirement in self.task.requirements]
        self._first = 0
        self.report: Report | None = None
        self._pool = Pool(self.task.game, 1)
        self.check()

    def check(self) -> None:
        self.report = None
        self._marking: Future[Report] = Future()
        Thread(target=self._mark, args=[self._marking], daemon=True).start()

    def _mark(self, marking: Future[Report]) -> None:
        try:
            marking.set_result(next(self._pool.map([self.task.marking(self.file)])))
        except Exception as error:  # `update` raises it, unless the cause is that this screen was closed
            self._pool.close()  # again, for a worker that was only starting then
            marking.set_exception(error)

    def close(self) -> None:
        self._pool.close()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.app.audio.enter("")
        if self.report is None and self._marking.done():
            self.report = self._marking.result()
            self.app.audio.play("win" if self.report.passed else "error")
            self.widgets.focus = ONWARD if self._goes_on else AGAIN
            messages = [self.report.error, *(verdict.got for verdict in self.report.verdicts)]
            if fault := next(
                (
                    text[text.index(self.file.name) :]
                    for text in messages
                    if f"{self.file.name}, line " in text
                ),
                "",
            ):
                self._note_fault(fault)
            if self.report.passed and self.lesson:
                note_passed(self.app.progress, self.lesson)

    @property
    def _goes_on(self) -> bool:
        return self.report is not None and self.report.passed and self.lesson not in (None, all_lessons()[-1])

    def draw(self, canvas: Canvas) -> None:
        report = self.report
        self.draw_page(
            canvas, f"Lesson {self.lesson.number}: {self.file.name}" if self.lesson else self.file.name
        )
        verdicts = dict(enumerate(report.verdicts if report else ()))
        for place, number in enumerate(range(len(self.requirements))[self._first :][:ROWS]):
            self._draw_row(canvas, ROW.move(0, ROW_PITCH * place), number, verdicts.get(number))
        if len(self.requirements) > ROWS:
            self.widgets.button(FRect(560, 650, 180, 44), "More checks", self._turn_page)
        if report is None:
            canvas.text("Checking" + "." * (int(self.age * 3) % 4), 36, 672, 24, MUTED, "title")
            return
        if report.error:
            canvas.paragraph(self._short(report.error), FRect(36, 552, 1208, 84), 15, DANGER, "code")
        canvas.text(report.summary, 36, 672, 24, GOOD if report.passed else TEXT, "title")
        if self._goes_on:
            self.widgets.button(FRect(1008, 650, 240, 44), ONWARD, self._go_on, fill=ACCENT)
        again = FRect(756 if self._goes_on else 1008, 650, 240, 44)
        self.widgets.button(again, AGAIN, self.check, fill=CONTROL if report.passed else ACCENT)

    def _draw_row(self, canvas: Canvas, row: FRect, number: int, verdict: CheckResult | None) -> None:
        canvas.panel(row, PANEL, 12)
        sign, colour = ("", CONTROL) if verdict is None else ("✓", GOOD) if verdict.passed else ("✗", DANGER)
        canvas.disc(row.x + 36, row.centery, 17, colour)
        canvas.text(sign, row.x + 36, row.centery, 19, NAVY, "bold", "centre")
        detail = verdict.got if verdict else ""
        if verdict and not verdict.passed:
            detail = verdict.miss
            if verdict.printed:
                detail += f" It last printed: {verdict.printed.splitlines()[-1]}"
        y = row.y + 22 if detail else row.centery
        canvas.text(self.requirements[number], row.x + 70, y, 16, TEXT, "bold", width=970)
        ink = MUTED if verdict and verdict.passed else DANGER
        canvas.paragraph(self._short(detail), FRect(row.x + 70, row.y + 36, 970, 42), 15, ink)
        if verdict and verdict.replay:
            watch = partial(watch_miss_once_loaded, self.app, verdict, self.file)
            button = FRect(row.right - 166, row.centery - 20, 150, 40)
            label = f"Watch tick {verdict.tick}" if verdict.tick else "Watch it"
            self.widgets.button(button, label, watch, key=f"watch {number}")

    def _short(self, message: str) -> str:
        return message.replace(str(self.file), self.file.name)

    def _turn_page(self) -> None:
        self._first = self._first + ROWS if self._first + ROWS < len(self.requirements) else 0

    def _go_on(self) -> None:
        assert self.lesson
        self.app.go.lesson(self.lesson.number + 1)
