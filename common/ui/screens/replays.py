"""The list of replays: watch, name, keep, delete."""

import time
from functools import partial
from math import ceil
from pathlib import Path

from pygame import FRect

from common.errors import InputError
from common.files.saves import Progress
from common.sim.games import find_game
from common.sim.replays import replay_shelf
from common.sim.replays.replay_file import load_replay
from common.ui.app import App
from common.ui.draw.canvas import Canvas
from common.ui.draw.clock import minutes
from common.ui.draw.theme import ACCENT, MUTED, PANEL, TEXT
from common.ui.screen import Screen, columns

ROWS = 8


class ReplaysScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.page = 0
        self._paths: list[Path] | None = None
        self._captions: dict[Path, tuple[str, str]] = {}

    def scroll(self, steps: int) -> None:
        self.page += steps

    def draw(self, canvas: Canvas) -> None:
        self.draw_page(canvas, "Replays")
        if self._paths is None:
            self._paths, self._captions = replay_shelf.newest_first(), {}
        pages = max(ceil(len(self._paths) / ROWS), 1)
        self.page = min(max(self.page, 0), pages - 1)
        for number, path in enumerate(self._paths[self.page * ROWS :][:ROWS]):
            self._draw_row(canvas, FRect(32, 84 + 70 * number, 1216, 62), number, path)
        if not self._paths:
            canvas.text(
                "Every match that you play is recorded, and will be here.",
                640,
                340,
                18,
                MUTED,
                align="centre",
            )
            self.widgets.button(FRect(560, 380, 160, 40), "Back", self.back)
        held = f"The newest {replay_shelf.HELD} are held, and all that you name or keep."
        canvas.text(f"{held} Drop a .replay file on the window to watch it.", 36, 676, 14, MUTED)
        if pages > 1:
            label = f"Page {self.page + 1} of {pages}"
            self.widgets.chooser(
                FRect(1038, 657, 210, 38),
                "page",
                range(pages),
                self.page,
                label,
                partial(setattr, self, "page"),
            )

    def _draw_row(self, canvas: Canvas, row: FRect, number: int, path: Path) -> None:
        if path not in self._captions:
            self._captions[path] = _caption(path)
        title, details = self._captions[path]
        kept = replay_shelf.is_kept(path)
        canvas.panel(row, PANEL, 12)
        if not self.widgets.typed_into(FRect(row.x + 12, row.y + 6, 560, 28), str(path)):
            canvas.text(title, row.x + 20, row.y + 20, 16, TEXT, "bold", width=720)
        canvas.text(details, row.x + 20, row.y + 45, 14, MUTED, width=740)
        name = partial(
            self.widgets.start_typing, str(path), path.stem if kept else "", partial(self._keep, path)
        )
        watch, rename, keep, delete = columns(FRect(row.right - 436, row.y + 12, 424, 38), 4)
        self.widgets.button(watch, "Watch", partial(self._watch, path), key=f"watch {number}", fill=ACCENT)
        self.widgets.button(rename, "Name", name, key=f"name {number}")
        self.widgets.button(
            keep,
            "Kept" if kept else "Keep",
            None if kept else partial(self._keep, path),
            key=f"keep {number}",
        )
        self.widgets.button(
            delete, "Delete", partial(self._ask_to_delete, path, title), key=f"delete {number}"
        )

    def _watch(self, path: Path) -> None:
        self.app.go.watch(path)
        self._paths = None  # a rerun adds to the list

    def _keep(self, path: Path, name: str = "") -> None:
        renamed, self._paths = replay_shelf.keep(path, name), None

        def follow(progress: Progress) -> None:
            for game in progress.games.values():
                game.set_left([renamed.name if name == path.name else name for name in game.all_left()])

        self.app.progress.update(follow)

    def _ask_to_delete(self, path: Path, title: str) -> None:
        answers = {"Cancel": None, "Delete": partial(self._delete, path)}
        self.app.go.ask("Delete this replay?", f"{title} will be gone for good.", answers)

    def _delete(self, path: Path) -> None:
        self._paths = None
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            raise InputError(f"Cannot delete {path.name}: {error.strerror}.") from error


def _caption(path: Path) -> tuple[str, str]:
    try:
        replay, saved = load_replay(path, summary_only=True), time.localtime(path.stat().st_mtime)
    except (InputError, OSError) as error:
        return path.stem, str(error).replace(str(path), "This file")
    game, outcome = find_game(replay.game), replay.outcome
    players = " v ".join(player.label for player in replay.players)
    title = f"{game.title}, {game.level_name(replay.setup.level)}" if game.levels else game.title
    winner = (
        "a draw"
        if outcome is None or outcome.winner is None
        else f"{replay.players[outcome.winner].label} won"
    )
    details = [
        time.strftime("%d %b %Y, %H:%M", saved),
        players,
        f"seed {replay.setup.seed}",
        minutes(replay.ticks),
        winner if outcome else "unfinished",
    ]
    return f"{path.stem}  ·  {title}" if replay_shelf.is_kept(path) else title, " · ".join(details)
