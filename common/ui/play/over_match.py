"""What the dialogs over a match have in common, and the one for a brain that has failed."""

from collections.abc import Callable

from msgspec import Struct

from common.errors import BrainError
from common.ui.app import App
from common.ui.input.inputs import Press
from common.ui.question import QuestionDialog
from common.ui.screen import Dialog


class MatchBelow(Struct, frozen=True):
    """All that a dialog may do with the match under it."""

    press: Callable[[Press], None]
    keep_up: Callable[[float], None]
    """Autosaves, and picks up files that were saved."""
    show_mishap: Callable[[int], None]
    """Opens the timeline at the mishap with this place in the replay's marks."""


class OverMatch(Dialog):
    def __init__(self, app: App, below: MatchBelow) -> None:
        super().__init__(app)
        self.below = below

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.below.keep_up(seconds)

    def close_and(self, action: str) -> None:
        self.app.pop()
        self.below.press(Press(action))


class FaultDialog(QuestionDialog):
    def __init__(
        self, app: App, below: MatchBelow, error: BrainError, show_line: Callable[[], object]
    ) -> None:
        message = f"{error}\n\nFix the file. Once it is saved, the match goes on from here."
        answers = {
            "Look around": None,
            "Show the line": show_line,
            "Try again": lambda: below.press(Press("freeze")),
            "Leave the match": app.go.leave_match,
        }
        super().__init__(app, "Your brain stopped", message, answers, "code")
        self.below = below

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.below.keep_up(seconds)
