"""Every way from one screen to another, as a screen may ask for it. `navigator.py` does the moving."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Protocol, TypeAlias

if TYPE_CHECKING:  # the menu's first frame needs none of these
    from common.sim.game import AnyGame
    from common.ui.session.session import Session

Answers: TypeAlias = Mapping[str, Callable[[], object] | None]
"""A label for each button, and what it does once the question has closed."""


class Routes(Protocol):
    def warm_up(self) -> None:
        """Loads what would cost frames if it were first wanted during a match. It runs on another thread."""

    def ask(self, title: str, message: str, answers: Answers) -> None:
        """The first answer has the focus, so it should be the safe one."""

    def help(self, game: "AnyGame") -> None: ...

    def settings(self) -> None: ...

    def rebinding(self) -> None: ...

    def records(self, game: str) -> None: ...

    def replays(self) -> None: ...

    def brains(self, game: "AnyGame") -> None:
        """The user's own."""

    def lessons(self) -> None: ...

    def lesson(self, number: int) -> None:
        """In place of any lesson that is open."""

    def assignment(self, path: Path) -> None:
        """A teacher's, from its TOML file. In place of any that is open."""

    def challenges(self) -> None: ...

    def challenge(self, number: int) -> None:
        """In place of any match or challenge that is open."""

    def dropped(self, file: Path) -> None:
        """A replay or an assignment has been dropped on the window."""

    def setup(self, game: "AnyGame") -> None: ...

    def play(self, game: "AnyGame") -> None:
        """The menu's Play: a match with the last set-up, or the map of a campaign that is under way."""

    def level(self, game: "AnyGame", level: int, seed: int | None = None) -> None:
        """Starts it with the last set-up, of which it becomes the level."""

    def level_map(self, game: "AnyGame", seed: int | None = None) -> None:
        """In place of any match that is open."""

    def new_match(self, session: "Session") -> None:
        """Asks first if it would replace a match that was left."""

    def match(self, session: "Session") -> None:
        """Shows it at once, in place of any match that is open."""

    def resume(self, game: "AnyGame", name: str) -> None:
        """Goes on with a match that was left, by its replay's file name."""

    def watch(self, replay: Path) -> None:
        """Asks first if it would end a person's match."""

    def leave_match(self) -> None:
        """Back to the screen that the match was started from."""
