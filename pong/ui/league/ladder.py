"""The league's ladder: every rival with its trophies, and what waits in the match in focus."""

from collections.abc import Callable
from functools import partial
from math import sin

from pygame import FRect

from common.files.saves import GameProgress, Progress
from common.sim.config.players import parse_player
from common.sim.game import PLAIN
from common.sim.player import DIFFICULTIES, HUMAN
from common.ui.app import App
from common.ui.draw.canvas import Canvas
from common.ui.draw.theme import ACCENT, CONTROL, DIFFICULTY, MUTED, NAVY, PANEL, TEXT, faded
from common.ui.input.focus import Control
from common.ui.input.keymap import BINDINGS
from common.ui.screens.map_screen import MapScreen
from pong import GAME
from pong.league import MATCHES
from pong.league.flight import wind_of
from pong.ui.league import courts, honours
from pong.ui.robots import draw_face
from pong.ui.scenery.court import COURT

CARD = FRect(32, 88, 156, 262)
CARDS_IN_A_ROW, GAP = 5, 12
DETAILS = FRect(880, 88, 368, 608)
OPPONENTS = {"easy": "Easy", "medium": "Medium", "hard": "Hard", HUMAN: "A friend"}


class Ladder(MapScreen):
    row = "opponent"

    def __init__(self, app: App, start: Callable[[int], None]) -> None:
        super().__init__(app)
        self._start = start
        self.level = min(max(self.progress.choices.level, 1), len(MATCHES))
        self.widgets.focus = f"level {self.level}"

    @property
    def progress(self) -> GameProgress:
        return self.app.progress.value.of(GAME.name)

    @property
    def opponent(self) -> str:
        """A difficulty, or a second person."""
        spec = parse_player(self.progress.players()[-1])
        return HUMAN if spec.who == HUMAN else spec.difficulty

    def _choose_opponent(self, opponent: str) -> None:
        def choose(progress: Progress) -> None:
            progress.of(GAME.name).choices.players = [HUMAN, opponent]

        self.app.progress.update(choose)

    def _is_open(self, level: int) -> bool:
        """Two people can play on any court."""
        return self.progress.is_open(level) or self.opponent == HUMAN

    def _play(self, level: int) -> None:
        if self._is_open(level):
            self._start(level)
        else:
            self.app.audio.play("error")
            self.app.notices.say(f"Beat {MATCHES[level - 2].name} first.")

    def draw(self, canvas: Canvas) -> None:
        widgets, progress = self.widgets, self.progress
        if widgets.focus.startswith("level "):
            self.level = int(widgets.focus.removeprefix("level "))
        self.draw_page(canvas, "The league")
        levels = range(1, len(MATCHES) + 1)
        won = sum(len(honours.trophies(progress.records.get(level, {}))) for level in levels)
        canvas.sprite("pong/trophy", 252, 44, 32)
        canvas.text(f"{won} of {len(DIFFICULTIES) * len(levels)}", 276, 46, 20, TEXT, "title")
        for level in levels:
            self._draw_card(canvas, level)
        colour = next((DIFFICULTY[each] for each in DIFFICULTIES if each == self.opponent), ACCENT)
        widgets.segments(
            FRect(32, 648, 492, 44), self.row, OPPONENTS, self.opponent, self._choose_opponent, colour
        )
        widgets.button(
            FRect(536, 648, 324, 44),
            "Plain match: no smash, no curve",
            partial(self._start, PLAIN),
            key="plain",
        )
        self._draw_details(canvas)

    def _draw_card(self, canvas: Canvas, level: int) -> None:
        row, column = divmod(level - 1, CARDS_IN_A_ROW)
        card, match = CARD.move(column * (CARD.w + GAP), row * (CARD.h + GAP)), MATCHES[level - 1]
        decor, is_chosen = courts.DECOR[match.brain], level == self.level
        self.widgets.add(Control(f"level {level}", card, partial(self._play, level)))
        canvas.panel(card, decor.floor, 14, ACCENT if is_chosen else CONTROL, 3 if is_chosen else 2)
        canvas.glow(card.centerx, card.y + 88, 74, faded(decor.neon, 0.6))
        canvas.text(str(level), card.x + 12, card.y + 20, 18, MUTED, "title")
        is_beaten = level in self.progress.cleared
        at = card.centerx, card.y + 92 + 4 * sin(5 * self.age) * is_chosen
        draw_face(canvas, match.brain, at, 84, "sad" if is_beaten and not is_chosen else "watching")
        if not self._is_open(level):
            canvas.panel(card.inflate(-6, -6), faded(NAVY, 0.67), 12)
        canvas.text(match.name, card.centerx, card.y + 166, 22, TEXT, "title", "centre")
        canvas.text(match.title, card.centerx, card.y + 190, 14, MUTED, align="centre")
        if self._is_open(level):
            honours.draw_trophies(
                canvas, card.centerx, card.y + 230, 38, self.progress.records.get(level, {})
            )
        else:
            canvas.text("Locked", card.centerx, card.y + 230, 14, MUTED, "bold", "centre")

    def _draw_details(self, canvas: Canvas) -> None:
        level, match = self.level, MATCHES[self.level - 1]
        canvas.panel(DETAILS, PANEL, 16)
        inside = DETAILS.inflate(-32, -32)
        picture = inside.move_to(h=inside.w * 0.53)
        world, clock = canvas.camera(picture, COURT.inflate(36, 36)), int(self.age * 60)
        world.ink = 0  # the writing on the floor would be too small to read
        with canvas.clipped(picture):
            world.cached(("pong court", level), world.visible, partial(courts.paint_place, level))
            courts.draw_wind(world, wind_of(match.court, 0), clock)
            courts.draw_things(world, match.court, clock)
        y = picture.bottom + 22
        canvas.text(f"Match {level} · {match.place}", inside.x, y, 13, MUTED, "bold")
        canvas.text(GAME.level_name(level), inside.x, y + 28, 24, TEXT, "title")
        y += 54
        advice = honours.advice(match, self.progress.records.get(level, {}))
        for words, colour in ((match.idea, TEXT), (BINDINGS.prompt(match.news), MUTED), advice):
            y += canvas.paragraph(words, FRect(inside.x, y, inside.w, 104), 15, colour) + 12
        is_open = self._is_open(level)
        self.widgets.button(
            FRect(inside.x, inside.bottom - 52, inside.w, 52),
            f"Play match {level}" if is_open else f"Beat {MATCHES[level - 2].name} first",
            partial(self._play, level),
            fill=ACCENT if is_open else CONTROL,
            size=18,
            key="play",
        )
