"""A lesson's multiple-choice questions. Each answer is marked, explained and recorded as it is chosen."""

from pygame import FRect

from common.course.quiz import Question, Quiz
from common.ui.app import App
from common.ui.draw.canvas import Canvas
from common.ui.draw.theme import ACCENT, CONTROL, DANGER, GOOD, MUTED, TEXT
from common.ui.learn.page import Page
from common.ui.learn.sheet import GAP, INDENT, PADDING, PITCH, SIZE, Sheet, Style, Target, Words, parse


class QuizPage(Page):
    """`opened` holds the choices whose explanations show, each as its question's number and its letter."""

    def __init__(self, app: App, quiz: Quiz) -> None:
        super().__init__(app, [])
        self.quiz = quiz
        self.opened = {f"{number}{letter}" for number in quiz.questions for letter in quiz.tried(number)}
        self._just_chosen = ""

    def follow(self, target: Target) -> None:
        number, letter = int(target.value[:-1]), target.value[-1]
        self.quiz.answer(number, letter)
        self.app.audio.play("select" if letter == self.quiz.questions[number].right else "error")
        if target.value not in self.opened:
            self.opened.add(target.value)
            self._just_chosen = target.value

    def lay_out(self, canvas: Canvas, width: float) -> Sheet:
        sheet = QuizSheet(canvas, width, self.quiz, self.opened)
        for target in sheet.targets:
            if target.value == self._just_chosen:  # it has grown by its explanation, which must be in view
                self.offset = max(self.offset, target.rect.bottom - self._view.h)
            if self.chosen and target.value == self.chosen.value:
                self.chosen = target
        self._just_chosen = ""
        return sheet


class QuizSheet(Sheet):
    def __init__(self, canvas: Canvas, width: float, quiz: Quiz, opened: set[str]) -> None:
        super().__init__(canvas, [], width, opened)
        self._write(
            quiz.summary or "Choose an answer. Your first try at each is recorded.", 0, Style(14, MUTED)
        )
        for number, question in quiz.questions.items():
            self.height += GAP
            self.words.append(Words(2, self.height + PITCH / 2, f"{number}.", Style(SIZE, ACCENT, "bold")))
            self._write(question.asks, INDENT, Style(face="bold"))
            self.height += GAP / 2
            for letter in question.choices:
                self._choice(question, letter, f"{number}{letter}", f"{number}{letter}" in opened)

    def _choice(self, question: Question, letter: str, key: str, marked: bool) -> None:
        sign, colour = ("✓", GOOD) if letter == question.right else ("✗", DANGER)
        top, left = self.height, INDENT + PADDING
        self.height += 4
        badge = Style(SIZE, colour if marked else ACCENT, "bold")
        self.words.append(Words(left, self.height + PITCH / 2, sign if marked else letter, badge))
        self._write(question.choices[letter].text, left + INDENT, Style(15, TEXT))
        if marked:
            self._write(question.verdict(letter), left + INDENT, Style(15, colour))
        rect = FRect(INDENT, top, self.width - INDENT, self.height + 4 - top)
        self.panels.append((rect, CONTROL))
        self.targets.append(Target(rect, "choice", key))
        self.height = rect.bottom + 5

    def _write(self, markdown: str, left: float, style: Style) -> None:
        self._flow(parse(markdown)[0], left, self.width - PADDING, style)
