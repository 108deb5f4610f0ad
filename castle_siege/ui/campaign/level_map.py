"""The campaign's map: every level with its stars, and what waits on the one in focus."""

from collections.abc import Callable
from functools import partial
from math import sin

from pygame import FRect

from castle_siege.blueprints import KINDS
from castle_siege.field import HEIGHT, WIDTH
from castle_siege.levels import LEVELS, battlefield_of, level_of, twist_of
from castle_siege.options import SiegeOptions
from castle_siege.ui.campaign import stars
from castle_siege.ui.campaign.armoury import ArmouryScreen
from castle_siege.ui.campaign.map_picture import MAP_AREA, STOPS, next_stop, paint_map
from castle_siege.ui.hud import draw_stars
from castle_siege.ui.scenery.meadow import paint_meadow
from castle_siege.ui.sprites.creatures import HERO, boss_costume, costume_of, portrait
from castle_siege.ui.sprites.cutouts import INK, icon
from castle_siege.ui.words import GOALS, name_of
from castle_siege.waves import wave_count
from common.files.saves import GameProgress, Record
from common.sim.player import DIFFICULTIES
from common.ui.app import App
from common.ui.draw.canvas import Canvas
from common.ui.draw.theme import ACCENT, CONTROL, GOOD, MUTED, NAVY, PANEL, PLAYER, RIVAL, TEXT
from common.ui.input.focus import Control
from common.ui.input.inputs import Press
from common.ui.input.keymap import DIRECTIONS
from common.ui.screen import columns
from common.ui.screens.map_screen import MapScreen
from common.ui.session.left_matches import left_matches

DETAILS = FRect(960, 80, 296, 620)
STOP_RADIUS = 19
FOES_IN_A_ROW = 7
OPTIONS = SiegeOptions()


class LevelMap(MapScreen):
    def __init__(self, app: App, start: Callable[[int], None]) -> None:
        super().__init__(app)
        self._start = start
        self._left = left_matches(self.progress)
        self.level = min(max(self.progress.choices.level, 1), len(LEVELS))
        self.widgets.focus = f"level {self.level}"

    @property
    def progress(self) -> GameProgress:
        return self.app.progress.value.of(stars.GAME_NAME)

    def uncovered(self) -> None:
        self._left = left_matches(self.progress)

    def press(self, press: Press) -> None:
        if press.action in ("second", "next"):
            self._open_armoury()
        elif self.widgets.focus == self.row and press.action in ("left", "right"):
            super().press(press)
        elif press.action in DIRECTIONS:
            self._follow_focus()
            self.widgets.focus = self._neighbour(*DIRECTIONS[press.action])
            self.app.audio.play("move")
        else:
            super().press(press)

    def _follow_focus(self) -> None:
        if self.widgets.focus.startswith("level "):
            self.level = int(self.widgets.focus.removeprefix("level "))

    def _open_armoury(self) -> None:
        self.app.push(ArmouryScreen(self.app))

    def _play_label(self, level: int) -> str:
        if not self.progress.is_open(level):
            return f"Win level {level - 1} first"
        return f"Continue level {level}" if level in self._left else f"Play level {level}"

    def _play(self, level: int) -> None:
        if self.progress.is_open(level):
            self._start(level)
        else:
            self.app.audio.play("error")
            self.app.notices.say(f"Win level {level - 1} first.")

    def draw(self, canvas: Canvas) -> None:
        progress, widgets = self.progress, self.widgets
        self._follow_focus()
        self.draw_page(canvas, "The map")
        canvas.sprite("icons/star", 250, 45, 26, colours=(("#ffffff", ACCENT),))
        canvas.text(f"{stars.stars_won(progress)} of {3 * len(LEVELS)}", 270, 46, 20, TEXT, "title")
        canvas.cached("map", MAP_AREA, paint_map)
        for level in STOPS:
            self._draw_stop(canvas, level, progress)
        x, y = STOPS[self.level]
        portrait(canvas, HERO, x, y - 40 + 3 * sin(5 * self.age), 42)
        free = stars.stars_free(progress)
        widgets.button(
            FRect(MAP_AREA.right - 280, 24, 280, 40),
            f"Armoury: {free} ★ to spend  (X)",
            self._open_armoury,
            fill=GOOD if stars.can_buy(progress) else CONTROL,
            key="upgrades",
        )
        self._draw_details(canvas, progress)

    def _draw_stop(self, canvas: Canvas, level: int, progress: GameProgress) -> None:
        (x, y), is_open, cleared = STOPS[level], progress.is_open(level), level in progress.cleared
        rect = FRect(0, 0, 2 * STOP_RADIUS, 2 * STOP_RADIUS).move_to(center=(x, y))
        self.widgets.add(Control(f"level {level}", rect, partial(self._play, level)))
        if level == self.level:
            canvas.disc(x, y, STOP_RADIUS + 7, "#ffffff", INK)
        canvas.disc(x, y, STOP_RADIUS, PLAYER if cleared else ACCENT if is_open else CONTROL, INK, 2.5)
        canvas.text(str(level), x, y, 18, NAVY if is_open else MUTED, "title", "centre")
        if level in self._left:
            canvas.disc(x + 17, y - 15, 10, ACCENT, INK, 2)
            canvas.sprite("icons/pause", x + 17, y - 15, 11, colours=(("#ffffff", NAVY),))
        if level_of(level).boss:
            portrait(canvas, boss_costume(level_of(level).boss), x - 22, y - 20, 34)
        if cleared:
            canvas.panel(FRect(x - 24, y + 17, 48, 18), NAVY, 9)
            draw_stars(canvas, x, y + 26, progress.stars(level), 13)
        elif not is_open:
            icon(canvas, "lock", x + 15, y + 14, 17)

    def _neighbour(self, dx: int, dy: int) -> str:
        """Left and right follow the road, and up and down cross to the next season."""
        here = f"level {self.level}"
        if self.widgets.focus == "play" and dy < 0:
            return self.row
        if self.widgets.focus == self.row and dy > 0:
            return "play"
        if self.widgets.focus != here:
            return here
        if level := next_stop(self.level, dx, dy):
            return f"level {level}"
        return "play" if dx > 0 else "upgrades" if dy < 0 else here

    def _draw_details(self, canvas: Canvas, progress: GameProgress) -> None:
        number, level, twist = self.level, level_of(self.level), twist_of(self.level)
        canvas.panel(DETAILS, PANEL, 16)
        inside = DETAILS.inflate(-32, -32)
        picture = inside.move_to(h=inside.w * HEIGHT / WIDTH)
        world = canvas.camera(picture, FRect(0, 0, WIDTH, HEIGHT))
        world.cached(
            ("meadow", number), FRect(0, 0, WIDTH, HEIGHT), partial(paint_meadow, battlefield_of(number))
        )
        y = picture.bottom + 22
        heading = f"Level {number} · {level.season.capitalize()} · {wave_count(OPTIONS.waves, number)} waves"
        canvas.text(heading, inside.x, y, 13, MUTED, "bold")
        canvas.text(level.name, inside.x, y + 27, 24, TEXT, "title")
        y += 50
        rules = (
            twist.about
            if level.goal in ("wall", "hero alone")
            else f"{GOALS[level.goal]}. {twist.about}".strip()
        )
        for words, colour in ((level.about, TEXT), (rules, RIVAL), (_news(number), GOOD)):
            if words:
                y += canvas.paragraph(words, FRect(inside.x, y, inside.w, 80), 14, colour) + 8
        foes = [kind for kind, foe in OPTIONS.enemies.items() if foe.from_level <= number]
        costumes = [costume_of(kind, OPTIONS.enemies) for kind in foes]
        for place, costume in enumerate(costumes + [boss_costume(level.boss)] * bool(level.boss)):
            row, column = divmod(place, FOES_IN_A_ROW)
            portrait(canvas, costume, inside.x + 18 + 38 * column, inside.bottom - 216 + 40 * row, 36)
        chooser = FRect(inside.x, inside.bottom - 130, inside.w, 34)
        self.draw_difficulty(stars.GAME_NAME, chooser)
        for cell, difficulty in zip(columns(chooser, len(DIFFICULTIES), 0), DIFFICULTIES, strict=True):
            record = progress.records.get(number, {}).get(difficulty, Record())
            draw_stars(canvas, cell.centerx, cell.bottom + 20, record.stars, 19)
        self.widgets.button(
            FRect(inside.x, inside.bottom - 52, inside.w, 52),
            self._play_label(number),
            partial(self._play, number),
            fill=ACCENT if progress.is_open(number) else CONTROL,
            size=18,
            key="play",
        )


def _news(level: int) -> str:
    """What appears on this level for the first time."""
    built = [entry.title for kind, entry in KINDS.items() if getattr(OPTIONS, kind).from_level == level]
    met = [name_of(kind) for kind, foe in OPTIONS.enemies.items() if foe.from_level == level]
    return f"New: {', '.join(built + met).lower()}." if built or met else ""
