"""The list of lessons, with those that are done."""

from functools import partial
from math import ceil

from pygame import FRect

from common.course.lessons import Lesson, all_lessons
from common.course.quiz import Quiz
from common.sim.games import find_game
from common.ui.app import App
from common.ui.draw.canvas import Canvas
from common.ui.draw.theme import ACCENT, CONTROL, GOOD, HOVER, MUTED, NAVY, PANEL, TEXT
from common.ui.input.focus import Control
from common.ui.learn.assignments import AssignmentList
from common.ui.screen import Screen

CARD = FRect(32, 84, 600, 66)
GAP = 8


class LearnScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.lessons = all_lessons()
        self.widgets.focus = f"lesson {self._next_up or 1}"

    @property
    def _done(self) -> list[int]:
        return [
            lesson.number for lesson in self.lessons if lesson.number in self.app.progress.value.lessons_done
        ]

    @property
    def _next_up(self) -> int | None:
        return next((lesson.number for lesson in self.lessons if lesson.number not in self._done), None)

    def open(self, lesson: Lesson) -> None:
        self.widgets.focus = f"lesson {lesson.number}"
        self.app.go.lesson(lesson.number)

    def draw(self, canvas: Canvas) -> None:
        self.draw_page(canvas, "Learn")
        canvas.text("From playing a game to writing its AI", 146, 48, 16, MUTED)
        self.widgets.button(
            FRect(960, 26, 160, 36), "Assignments", lambda: self.app.push(AssignmentList(self.app))
        )
        rows, done = ceil(len(self.lessons) / 2), len(self._done)
        for index, lesson in enumerate(self.lessons):
            column, row = divmod(index, rows)
            self._draw_card(canvas, lesson, CARD.move(column * (CARD.w + 16), row * (CARD.h + GAP)))
        canvas.text(f"{done} of {len(self.lessons)} done", 36, 691, 15, TEXT, "bold", width=112)
        track = FRect(156, 687, 1092, 8)
        canvas.bar(track, CONTROL, 4)
        canvas.bar(track.move_to(w=track.w * done / len(self.lessons)), GOOD, 4)

    def _draw_card(self, canvas: Canvas, lesson: Lesson, card: FRect) -> None:
        done, next_up = lesson.number in self._done, lesson.number == self._next_up
        self.widgets.place(Control(f"lesson {lesson.number}", card, partial(self.open, lesson)), 12)
        canvas.panel(card, CONTROL if self.widgets.hovered(card) else PANEL, 12)
        canvas.disc(card.x + 38, card.centery, 22, GOOD if done else ACCENT if next_up else HOVER)
        ink = NAVY if done or next_up else TEXT
        canvas.text(str(lesson.number), card.x + 38, card.centery, 22, ink, "title", "centre")
        canvas.text(lesson.title, card.x + 74, card.y + 22, 19, TEXT, "title", width=390)
        canvas.text(lesson.data.idea, card.x + 74, card.y + 46, 14, MUTED, width=370)
        game, right = find_game(lesson.data.game).title, card.right - 16
        canvas.text(game, right, card.y + 22, 13, MUTED, align="right")
        status = "✓ Done" if done else f"{lesson.data.minutes} min"
        canvas.text(status, right, card.y + 46, 14, GOOD if done else TEXT, "bold", "right")
        quiz = Quiz(lesson.number, self.app.progress)
        if quiz.summary:
            colour = GOOD if quiz.solved == len(quiz.questions) else MUTED
            words = f"Quiz {quiz.solved}/{len(quiz.questions)}"
            canvas.text(words, right - 68, card.y + 46, 13, colour, align="right")
