"""A lesson's multiple-choice questions, from assets/lessons/questions, and a student's answers."""

from functools import cache

from msgspec import Struct, toml

from common.course.lessons import FOLDER
from common.files.saves import Progress
from common.files.store import Store


class Choice(Struct, frozen=True, array_like=True):
    text: str
    why: str
    """Why it is right, or what is wrong with it."""


class Question(Struct, frozen=True, forbid_unknown_fields=True):
    asks: str
    choices: dict[str, Choice]
    """By letter."""
    right: str

    def verdict(self, letter: str) -> str:
        return f"{'Right' if letter == self.right else 'No'}. {self.choices[letter].why}"


@cache
def questions_of(lesson: int) -> dict[int, Question]:
    """By their numbers, from 1."""
    text = (FOLDER / "questions" / f"{lesson:02}.toml").read_text(encoding="utf-8")
    return dict(enumerate(toml.decode(text, type=dict[str, list[Question]])["question"], 1))


class Quiz:
    """One lesson's questions, as this user has answered them."""

    def __init__(self, lesson: int, progress: Store[Progress]) -> None:
        self.questions = questions_of(lesson)
        self._lesson, self._progress = lesson, progress

    def tried(self, number: int) -> list[str]:
        """The letters chosen for that question, in order."""
        letters = self._progress.value.answers.get(self._lesson, {}).get(number, "")
        return [letter for letter in letters if letter in self.questions[number].choices]

    def is_solved(self, number: int) -> bool:
        return self.questions[number].right in self.tried(number)

    def answer(self, number: int, letter: str) -> None:
        """Once the right one has been found, looking at the others is not recorded."""
        right = self.questions[number].right

        def add(progress: Progress) -> None:
            answers = progress.answers.setdefault(self._lesson, {})
            letters = answers.get(number, "")
            if letter not in letters and right not in letters:
                answers[number] = letters + letter

        self._progress.update(add)

    @property
    def solved(self) -> int:
        return sum(map(self.is_solved, self.questions))

    @property
    def at_first_try(self) -> int:
        return sum(self.tried(number) == [question.right] for number, question in self.questions.items())

    @property
    def summary(self) -> str:
        """Empty until a question has been answered."""
        if not any(map(self.tried, self.questions)):
            return ""
        return f"{self.solved} of {len(self.questions)} right, {self.at_first_try} at the first try"
