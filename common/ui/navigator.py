"""The one place that moves between screens. `routes.py` says what each move is for.

A screen is imported when it is first wanted, so that start-up pays for the menu alone.
"""

from functools import partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from common.ui.app import App
from common.ui.routes import Answers
from common.ui.screens.menu import MenuScreen

if TYPE_CHECKING:
    from common.sim.game import AnyGame
    from common.ui.play.play_screen import PlayScreen
    from common.ui.session.session import Session


def open_app(size: tuple[int, int] | None = None) -> App:
    """The arcade, at its menu."""
    app = App(Navigator, size)
    app.push(MenuScreen(app))
    return app


class Navigator:
    def __init__(self, app: App) -> None:
        self.app = app

    def warm_up(self) -> None:
        import_module("common.ui.play.launch")
        import_module("common.ui.play.play_screen")
        import_module("common.ui.code.panel")
        from common.ui.editor.colours import lexer

        lexer("python")

    def ask(self, title: str, message: str, answers: Answers) -> None:
        from common.ui.question import QuestionDialog

        self.app.push(QuestionDialog(self.app, title, message, answers))

    def help(self, game: "AnyGame") -> None:
        from common.ui.screens.help import HelpDialog

        self.app.push(HelpDialog(self.app, game))

    def settings(self) -> None:
        from common.ui.screens.settings import SettingsDialog

        self.app.push(SettingsDialog(self.app))

    def rebinding(self) -> None:
        from common.ui.screens.rebinding import RebindingScreen

        self.app.push(RebindingScreen(self.app))

    def records(self, game: str) -> None:
        from common.ui.screens.records import RecordsScreen

        self.app.push(RecordsScreen(self.app, game))

    def replays(self) -> None:
        from common.ui.screens.replays import ReplaysScreen

        self.app.push(ReplaysScreen(self.app))

    def brains(self, game: "AnyGame") -> None:
        from common.ui.screens.brains import BrainsScreen

        self.app.push(BrainsScreen(self.app, game))

    def lessons(self) -> None:
        from common.ui.learn.lesson_list import LearnScreen

        self.app.push(LearnScreen(self.app))

    def lesson(self, number: int) -> None:
        from common.course.lessons import all_lessons
        from common.ui.learn.lesson_screen import LessonScreen

        self.app.close_all(LessonScreen)
        self.app.push(LessonScreen(self.app, all_lessons()[number - 1]))

    def assignment(self, path: Path) -> None:
        from common.ui.learn.assignments import AssignmentScreen

        screen = AssignmentScreen(self.app, path)
        self.leave_match()
        self.app.close_all(AssignmentScreen)
        self.app.push(screen)

    def challenges(self) -> None:
        from common.ui.challenges.challenge_list import ChallengeList

        self.app.push(ChallengeList(self.app))

    def challenge(self, number: int) -> None:
        from common.course.challenges.shelf import find_cover
        from common.ui.challenges.challenge_screen import ChallengeScreen

        screen = ChallengeScreen(self.app, find_cover(str(number)))
        self.leave_match()
        self.app.push(screen)
        screen.open()

    def dropped(self, file: Path) -> None:
        if file.suffix.lower() != ".toml":
            self.watch(file)
        elif playing := self._play_screen():
            playing.exits.ask_before_ending("Open this assignment?", partial(self.assignment, file))
        else:
            self.assignment(file)

    def setup(self, game: "AnyGame") -> None:
        from common.ui.screens.setup import SetupScreen

        self.app.push(SetupScreen(self.app, game))

    def play(self, game: "AnyGame") -> None:
        from common.ui.play.launch import chosen_session
        from common.ui.scene import look_of

        progress = self.app.progress.value.of(game.name)
        look = look_of(game)
        has_a_choice = progress.cleared if look.levels_unlock else progress.finished
        if look.level_map and has_a_choice and progress.choices.level:  # not the plain match
            self.level_map(game)
        else:
            self.new_match(chosen_session(self.app, game))

    def level(self, game: "AnyGame", level: int, seed: int | None = None) -> None:
        from common.ui.play.launch import chosen_session

        self.app.progress.update(lambda progress: setattr(progress.of(game.name).choices, "level", level))
        self.new_match(chosen_session(self.app, game, seed=seed))

    def level_map(self, game: "AnyGame", seed: int | None = None) -> None:
        from common.ui.scene import look_of

        if self._play_screen():
            self.app.pop_to(self.app.screens[0])
        if make_map := look_of(game).level_map:
            self.app.push(make_map(self.app, partial(self.level, game, seed=seed)))

    def new_match(self, session: "Session") -> None:
        from common.ui.draw.clock import minutes
        from common.ui.play.bookkeeping import can_be_resumed
        from common.ui.session.left_matches import left_matches

        game = session.game
        left = left_matches(self.app.progress.value.of(game.name)).get(session.setup.level)
        if left is None or not can_be_resumed(session):
            self.match(session)
            return
        answers = {
            "Continue it": partial(self.resume, game, left.name),
            "Start again": partial(self.match, session),
            "Cancel": None,
        }
        message = f"You left this one at {minutes(left.ticks)}. If you start again, only its replay is kept."
        self.ask("Continue your match?", message, answers)

    def match(self, session: "Session") -> None:
        from common.ui.play.play_screen import PlayScreen

        screen = PlayScreen(self.app, session)
        self.leave_match()
        self.app.push(screen)
        screen.open()

    def resume(self, game: "AnyGame", name: str) -> None:
        from common.ui.play.launch import resumed_session

        self.match(resumed_session(self.app, game, name))

    def watch(self, replay: Path) -> None:
        from common.ui.play.launch import replay_session

        watch = partial(self.match, replay_session(self.app, replay))
        if playing := self._play_screen():
            playing.exits.ask_before_ending("Watch this replay?", watch)
        else:
            watch()

    def leave_match(self) -> None:
        from common.ui.play.play_screen import PlayScreen

        self.app.close_all(PlayScreen)

    def _play_screen(self) -> "PlayScreen | None":
        from common.ui.play.play_screen import PlayScreen

        return next((screen for screen in self.app.screens if isinstance(screen, PlayScreen)), None)
