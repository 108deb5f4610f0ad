"""The list of replays: filter, watch, name, keep, delete."""

from collections.abc import Callable
from functools import partial
from math import ceil
from pathlib import Path

from pygame import FRect

from common.errors import InputError
from common.files.saves import Progress
from common.sim.cards import card_of
from common.sim.games import GAME_NAMES
from common.sim.replays import replay_shelf
from common.ui.app import App
from common.ui.draw.canvas import Canvas
from common.ui.draw.theme import ACCENT, GOOD, MUTED, PANEL, TEXT
from common.ui.screen import Screen, Tabs, columns
from common.ui.screens.preview import Preview

ROWS = 6
FIRST_ROW = FRect(32, 84, 1216, 88)
PITCH = 94
KINDS: dict[str, Callable[[Preview], bool]] = {
    "All": lambda preview: True,
    "My wins": lambda preview: preview.person_won,
    "Kept": lambda preview: replay_shelf.is_kept(preview.path),
}


class ReplaysScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.page = 0
        self.game, self.kind = "", "All"
        self.shown: list[Preview] = []
        self._paths: list[Path] | None = None
        self._previews: dict[Path, Preview] = {}
        self.widgets.focus = "watch 0" if replay_shelf.newest_first() else "Back"

    @property
    def tabs(self) -> Tabs:
        return Tabs(("", *GAME_NAMES), self.game, partial(self._filter, "game"))

    def scroll(self, steps: int) -> None:
        self.page += steps

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.app.audio.enter("")
        # One to a frame, since each has its scenery to paint.
        if waiting := next((preview for preview in self.shown if not preview.looked_inside), None):
            waiting.look_inside()

    def _preview(self, path: Path) -> Preview:
        if path not in self._previews:
            self._previews[path] = Preview(path)
        return self._previews[path]

    def _matching(self) -> list[Path]:
        if self._paths is None:
            self._paths, self._previews = replay_shelf.newest_first(), {}
        if (self.game, self.kind) == ("", "All"):  # so no file need be read
            return self._paths
        previews = filter(KINDS[self.kind], map(self._preview, self._paths))
        return [preview.path for preview in previews if self.game in ("", preview.game)]

    def _filter(self, name: str, choice: str) -> None:
        setattr(self, name, choice)
        self.page = 0

    def draw(self, canvas: Canvas) -> None:
        self.draw_page(canvas, "Replays")
        games = {"": "All games"} | {name: card_of(name).title for name in GAME_NAMES}
        by_game, by_kind = partial(self._filter, "game"), partial(self._filter, "kind")
        self.widgets.chooser(
            FRect(560, 25, 240, 38), "game", list(games), self.game, games[self.game], by_game
        )
        kinds = {kind: kind for kind in KINDS}
        self.widgets.segments(FRect(816, 25, 310, 38), "kind", kinds, self.kind, by_kind)
        paths = self._matching()
        pages = max(ceil(len(paths) / ROWS), 1)
        self.page = min(max(self.page, 0), pages - 1)
        before, self.shown = self.shown, [self._preview(path) for path in paths[self.page * ROWS :][:ROWS]]
        for gone in set(before) - set(self.shown):  # each holds a whole match
            self._previews.pop(gone.path, None)
        for number, preview in enumerate(self.shown):
            self._draw_row(canvas, FIRST_ROW.move(0, PITCH * number), number, preview)
        if not paths:
            none_yet = "Every match that you play is recorded, and will be here."
            canvas.text(
                "No replay fits this filter." if self._paths else none_yet,
                640,
                340,
                18,
                MUTED,
                align="centre",
            )
            self.widgets.button(FRect(560, 380, 160, 40), "Back", self.back)
        held = f"The newest {replay_shelf.HELD} are held, and all that you name or keep."
        canvas.text(f"{held} Drop a .replay file on the window to watch it.", 36, 676, 14, MUTED, width=980)
        self.widgets.pager(FRect(1038, 657, 210, 38), self.page, pages, partial(setattr, self, "page"))

    def _draw_row(self, canvas: Canvas, row: FRect, number: int, preview: Preview) -> None:
        path, title, left = preview.path, preview.title, row.x + 138
        kept = replay_shelf.is_kept(path)
        canvas.panel(row, PANEL, 12)
        preview.draw_picture(canvas, FRect(row.x + 8, row.y + 6, 115, 76))
        if not self.widgets.typed_into(FRect(left - 8, row.y + 5, 560, 28), str(path)):
            canvas.text(title, left, row.y + 19, 16, TEXT, "bold", width=row.right - left - 12)
        result = " · ".join(filter(None, (preview.result, preview.score)))
        canvas.text(result, left, row.y + 44, 16, GOOD if preview.person_won else TEXT, width=690)
        canvas.text(preview.details, left, row.y + 69, 14, MUTED, width=690)
        name = partial(
            self.widgets.start_typing, str(path), path.stem if kept else "", partial(self._keep, path)
        )
        watch, rename, keep, delete = columns(FRect(row.right - 376, row.y + 38, 364, 38), 4)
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
