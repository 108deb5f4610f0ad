"""The menu: a card for each game. The selected card plays a live match between two AIs."""

from functools import partial
from math import inf
from typing import TYPE_CHECKING

from pygame import FRect

from common.sim.cards import Card, card_of
from common.sim.games import GAME_NAMES, find_game
from common.sim.replays import replay_shelf
from common.ui.app import App
from common.ui.draw.canvas import Canvas
from common.ui.draw.theme import ACCENT, CONTROL, GOOD, HOVER, MUTED, NAVY, PANEL, TEXT
from common.ui.input.focus import Control
from common.ui.input.inputs import Press
from common.ui.input.keymap import BINDINGS
from common.ui.input.widgets import Action
from common.ui.screen import WHOLE, Screen, columns
from common.ui.screens import achievements

if TYPE_CHECKING:
    from common.ui.screens.demo import Demo

CARD = FRect(32, 92, 600, 284)
ART = FRect(10, 10, 342, 226)
SIDE = FRect(366, 10, 222, 264)
GAP = 16
CARDS_PER_PAGE = 4
HOW_TO_CHOOSE = (
    "[Arrows] choose and [Enter] plays. On a gamepad, [pad A] plays, [pad LB] is Map and [pad RB] Set up."
)
DEMO_DELAY = 0.25
"""A card must stay selected this long before its game is loaded."""


class MenuScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.games = [card_of(name) for name in GAME_NAMES]
        last = app.progress.value.last_game
        self.selected = next((game for game in self.games if game.name == last), self.games[0])
        self.widgets.focus = self.selected.name
        self.demo: Demo | None = None
        self._demo_due = DEMO_DELAY

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.app.audio.enter("")
        game = next((game for game in self.games if game.name == self.widgets.focus), self.selected)
        if game is not self.selected:
            self.selected, self.demo, self._demo_due = game, None, self.age + DEMO_DELAY
        if self.demo:
            self.demo.update(seconds)
        elif self.age >= self._demo_due:
            from common.ui.screens.demo import Demo

            self._demo_due = inf  # if it cannot start, say so once
            self.demo = Demo(find_game(game.name), self.app.settings.value.calm)

    def press(self, press: Press) -> None:
        if press.action == "help":
            self.app.go.help(find_game(self.selected.name))
        elif press.action == "next":
            self._set_up(self.selected)
        elif press.action == "previous":
            self._open_map(self.selected)
        else:
            super().press(press)

    def back(self) -> None:
        self.widgets.focus = "Quit"

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(WHOLE, NAVY)
        canvas.sprite("logo", 60, 46, 56)
        canvas.text("Glassbox Arcade", 98, 34, 34, TEXT, "title")
        canvas.text("Games whose opponents show their thinking", 99, 66, 15, MUTED, width=328)
        for number, game in enumerate(self.games[self._page_start :][:CARDS_PER_PAGE]):
            self._draw_card(
                canvas, game, CARD.move(number % 2 * (CARD.w + GAP), number // 2 * (CARD.h + GAP))
            )
        buttons: dict[str, Action] = {
            "Learn": self.app.go.lessons,
            "Challenges": self.app.go.challenges,
            "My brains": lambda: self.app.go.brains(find_game(self.selected.name)),
            "Replays": self.app.go.replays,
            "Records": lambda: self.app.go.records(self.selected.name),
            "Settings": self.app.go.settings,
            "Quit": self.app.quit,
        }
        if len(self.games) > CARDS_PER_PAGE:
            buttons = {"More": self._turn_page} | buttons
        width = min(114 * len(buttons), 816)
        row = FRect(1248 - width, 27, width, 40)
        for rect, (label, action) in zip(columns(row, len(buttons), 8), buttons.items(), strict=True):
            self.widgets.button(rect, label, action)
        x = 1256.0
        for key, label, action_name in (
            ("F11", "Full screen", "fullscreen"),
            ("M", "Sound", "mute"),
            ("H", "Help", "help"),
        ):
            x = self.widgets.hotkey(x, 699, key, label, partial(self.app.press, Press(action_name)))
        canvas.text(
            BINDINGS.hint(HOW_TO_CHOOSE),
            34,
            699,
            13,
            MUTED,
        )

    @property
    def _page_start(self) -> int:
        """The page on show is that of the selected game."""
        return self.games.index(self.selected) // CARDS_PER_PAGE * CARDS_PER_PAGE

    def _turn_page(self) -> None:
        later_games = self.games[self._page_start + CARDS_PER_PAGE :]
        self.widgets.focus = (later_games or self.games)[0].name

    def _draw_card(self, canvas: Canvas, game: Card, card: FRect) -> None:
        selected, art = game is self.selected, ART.move(card.topleft)
        canvas.cached(("card", game.name), card, partial(_paint_card, game, card))
        if selected and self.demo:
            self.demo.draw(canvas, art)
            _round_corners(canvas, art)
            canvas.tag("Live: AI against AI", art.x + 78, art.bottom - 20)
        if selected:
            canvas.panel(card.inflate(6, 6), None, 19, ACCENT, 3)
        side = SIDE.move(card.topleft)
        self._draw_progress(canvas, game, side.move(0, 122))
        left = self.app.progress.value.of(game.name).left
        can_resume = bool(left) and (replay_shelf.folder() / left).exists()
        play = partial(self._play, game, left if can_resume else "")
        # The whole card is the Play button, so the arrows go from card to card.
        self.widgets.add(Control(game.name, card, play))
        label, fill = (
            "Continue" if can_resume else "Play",
            ACCENT if self.widgets.focus == game.name else CONTROL,
        )
        self.widgets.button(
            FRect(side.x, card.y + 196, side.w, 38),
            label,
            play,
            fill=fill,
            key=f"{game.name} play",
            focusable=False,
        )
        to_map, set_up = columns(FRect(side.x, card.y + 242, side.w, 32), 2, 8)
        for rect, label, key, action in (
            (to_map, "Map  (Q)", "map", self._open_map),
            (set_up, "Set up  (E)", "setup", self._set_up),
        ):
            self.widgets.button(
                rect,
                label,
                partial(action, game) if game.levels or key == "setup" else None,
                key=f"{game.name} {key}",
                size=14,
                focusable=False,
            )

    def _draw_progress(self, canvas: Canvas, game: Card, area: FRect) -> None:
        progress, track = self.app.progress.value.of(game.name), FRect(area.x, area.y + 23, area.w, 6)
        canvas.text(achievements.won(progress, game), area.x, area.y + 8, 14, GOOD, "bold", width=area.w)
        canvas.bar(track, HOVER)
        canvas.bar(
            track.move_to(w=track.w * achievements.levels_won(progress, game) / max(game.levels, 1)), GOOD
        )
        canvas.text(achievements.next_goal(progress, game), area.x, area.y + 45, 14, ACCENT, width=area.w)

    def _play(self, card: Card, left: str) -> None:
        self.widgets.focus = card.name
        game = find_game(card.name)
        if left:
            self.app.go.resume(game, left)
        else:
            self.app.go.play(game)

    def _open_map(self, card: Card) -> None:
        self.app.go.level_map(find_game(card.name))

    def _set_up(self, card: Card) -> None:
        self.app.go.setup(find_game(card.name))


def _paint_card(game: Card, card: FRect, canvas: Canvas) -> None:
    art = ART.move(card.topleft)
    canvas.fill(canvas.visible, NAVY)
    canvas.panel(card, PANEL, 16)
    canvas.sprite(f"{game.name}/card", *art.center, art.w)
    _round_corners(canvas, art)
    side = SIDE.move(card.topleft)
    canvas.text(game.title, side.x, side.y + 16, 24, TEXT, "title", width=side.w)
    canvas.paragraph(game.pitch, FRect(side.x, side.y + 36, side.w, 82))
    canvas.text("AI", art.x + 4, art.bottom + 15, 13, ACCENT, "bold", width=22)
    canvas.paragraph(game.teaches, FRect(art.x + 28, art.bottom + 6, art.w - 28, 36), 13, MUTED)


def _round_corners(canvas: Canvas, art: FRect) -> None:
    canvas.panel(art.inflate(10, 10), None, 15, PANEL, 6)
