"""The star chart: every mission with its stars, and the briefing for the one in focus."""

from collections.abc import Callable
from functools import cache, partial
from itertools import pairwise
from math import sin

from pygame import FRect

from common.files.saves import GameProgress, Record
from common.sim.config.setups import make_setup
from common.sim.game import PLAIN
from common.sim.player import DIFFICULTIES
from common.ui.app import App
from common.ui.draw.canvas import Canvas
from common.ui.draw.theme import ACCENT, CONTROL, HOVER, MUTED, NAVY, PANEL, PLAYER, SEATS, TEXT
from common.ui.input.focus import Control
from common.ui.screen import columns
from common.ui.screens.map_screen import MapScreen
from common.ui.session.left_matches import left_matches
from galactic_conquest import GAME, campaign
from galactic_conquest.campaign.commanders import COMMANDERS
from galactic_conquest.campaign.mission import Mission
from galactic_conquest.options import ConquestOptions
from galactic_conquest.ui.scenery.shapes import ART, draw_ship
from galactic_conquest.ui.scenery.sky import SKY, paint_sky

CHART = FRect(24, 80, 860, 620)
DETAILS = FRect(900, 80, 356, 620)
STOPS = dict(
    enumerate(
        [
            *((110, 590), (275, 615), (440, 575), (610, 615), (780, 560)),
            *((790, 400), (625, 370), (455, 420), (285, 375), (115, 390)),
            *((120, 215), (285, 170), (450, 220), (620, 170), (785, 190)),
        ],
        start=1,
    )
)
STOP_SIZE = 64
GOAL_SPRITES = {"earn": "planet_0", "conquer": "planet_1", "survive": "planet_2", "hold": "star"}


@cache
def _mission(level: int) -> tuple[Mission, ConquestOptions]:
    setup = make_setup(GAME, seed=0, level=level)
    mission = campaign.mission_of(setup)
    assert mission
    return mission, setup.options


class StarChart(MapScreen):
    def __init__(self, app: App, start: Callable[[int], None]) -> None:
        super().__init__(app)
        self._start = start
        self._left = left_matches(self.progress)
        unwon = (level for level in STOPS if level not in self.progress.cleared)
        chosen = self.progress.choices.level
        self.level = chosen if chosen in STOPS else next(unwon, 1)
        self.widgets.focus = f"level {self.level}"

    @property
    def progress(self) -> GameProgress:
        return self.app.progress.value.of(GAME.name)

    def uncovered(self) -> None:
        self._left = left_matches(self.progress)

    def _play(self, level: int) -> None:
        if self.progress.is_open(level):
            self._start(level)
        else:
            self.app.audio.play("error")
            self.app.notices.say(f"Win mission {level - 1} first.")

    def draw(self, canvas: Canvas) -> None:
        progress = self.progress
        if self.widgets.focus.startswith("level "):
            self.level = int(self.widgets.focus.removeprefix("level "))
        self.draw_page(canvas, "The star chart")
        canvas.sprite("icons/star", 290, 45, 26, colours=(("#ffffff", ACCENT),))
        canvas.text(f"{sum(map(progress.stars, STOPS))} of {3 * len(STOPS)}", 310, 46, 20, TEXT, "title")
        canvas.cached("star chart", CHART, _paint_chart)
        for level in STOPS:
            self._draw_stop(canvas, level, progress)
        x, y = STOPS[self.level]
        draw_ship(canvas, 0, (x - 40, y - 34 + 3 * sin(4 * self.age)), strength=12, angle=45)
        plain = "Continue the plain match" if PLAIN in self._left else "A plain match, on a new map"
        self.widgets.button(
            FRect(CHART.right - 280, 24, 280, 40), plain, partial(self._start, PLAIN), key="plain"
        )
        self._draw_details(canvas, progress)

    def _draw_stop(self, canvas: Canvas, level: int, progress: GameProgress) -> None:
        (x, y), is_open = STOPS[level], progress.is_open(level)
        mission, options = _mission(level)
        rect = FRect(0, 0, STOP_SIZE, STOP_SIZE).move_to(center=(x, y))
        self.widgets.add(Control(f"level {level}", rect, partial(self._play, level)))
        canvas.disc(x, y, STOP_SIZE / 2 + 2, NAVY, TEXT if level == self.level else HOVER, 3)
        sprite = "nebula" if options.pace == "turns" else GOAL_SPRITES[mission.goal]
        canvas.sprite(
            ART + ("hq" if level == len(STOPS) else sprite), x, y, 60, opacity=1 if is_open else 0.35
        )
        badge = PLAYER if level in progress.cleared else ACCENT if is_open else CONTROL
        canvas.disc(x + 26, y - 24, 13, badge, NAVY, 2)
        canvas.text(str(level), x + 26, y - 24, 15, NAVY if is_open else TEXT, "title", "centre")
        canvas.text(mission.name, x, y + 48, 14, TEXT if is_open else MUTED, "bold", "centre")
        if level in progress.cleared:
            _draw_stars(canvas, x, y + 68, progress.stars(level))
        elif options.pace == "turns" or not is_open:
            kind = "Puzzle" if is_open else "Locked puzzle" if options.pace == "turns" else "Locked"
            canvas.text(kind, x, y + 66, 12, MUTED, align="centre")

    def _draw_details(self, canvas: Canvas, progress: GameProgress) -> None:
        level = self.level
        mission, options = _mission(level)
        canvas.panel(DETAILS, PANEL, 16)
        inside = DETAILS.inflate(-32, -32)
        kind = (
            "Guided"
            if level <= campaign.TUTORIALS
            else "In turns"
            if options.pace == "turns"
            else "Real time"
        )
        canvas.text(
            f"Mission {level} · {kind}" + " · Fog" * options.fog, inside.x, inside.y + 6, 13, MUTED, "bold"
        )
        canvas.text(mission.name, inside.x, inside.y + 34, 26, TEXT, "title")
        y = inside.y + 56
        for words, colour in (
            (mission.briefing, TEXT),
            (mission.aim(options), ACCENT),
            (mission.stars_for(), MUTED),
        ):
            y += canvas.paragraph(words, FRect(inside.x, y, inside.w, 120), 14, colour) + 8
        for seat, name in enumerate(mission.rivals, start=1):
            y += _draw_commander(canvas, FRect(inside.x, y + 4, inside.w, 90), name, seat) + 10

        row = FRect(inside.x, inside.bottom - 124, inside.w, 34)
        self.draw_difficulty(GAME.name, row)
        for cell, difficulty in zip(columns(row, len(DIFFICULTIES), 0), DIFFICULTIES, strict=True):
            record = progress.records.get(level, {}).get(difficulty, Record())
            _draw_stars(canvas, cell.centerx, cell.bottom + 17, record.stars)
        is_open = progress.is_open(level)
        verb = "Continue" if level in self._left else "Play"
        self.widgets.button(
            FRect(inside.x, inside.bottom - 50, inside.w, 50),
            f"{verb} mission {level}" if is_open else f"Win mission {level - 1} first",
            partial(self._play, level),
            fill=ACCENT if is_open else CONTROL,
            size=18,
            key="play",
        )


def _paint_chart(canvas: Canvas) -> None:
    paint_sky(canvas.camera(FRect(CHART.x, CHART.y, CHART.h * SKY.w / SKY.h, CHART.h), SKY))
    for (x, y), (next_x, next_y) in pairwise(STOPS.values()):
        # Between rows the route swings outward, clear of the name under the next stop.
        climbs = abs(next_y - y) > abs(next_x - x)
        side = CHART.right - 14 if x > CHART.centerx else CHART.x + 14
        bends = [(side, y - 50), (side, next_y + 40)] if climbs else []
        canvas.line([(x, y), *bends, (next_x, next_y)], MUTED, 2, dash=7)


def _draw_stars(canvas: Canvas, x: float, y: float, stars: int) -> None:
    for number in range(3):
        icon, colour = ("icons/star", ACCENT) if number < stars else ("icons/star_outline", MUTED)
        canvas.sprite(icon, x + 19 * (number - 1), y, 17, colours=(("#ffffff", colour),))


def _draw_commander(canvas: Canvas, room: FRect, name: str, seat: int) -> float:
    """Returns its height."""
    commander = COMMANDERS[name]
    canvas.sprite(f"{ART}face_{name}", room.x + 30, room.y + 30, 60)
    canvas.text(f"{commander.name} · {commander.mind}", room.x + 70, room.y + 9, 15, SEATS[seat], "bold")
    words = FRect(room.x + 70, room.y + 21, room.w - 70, room.h - 21)
    return max(60, 21 + canvas.paragraph(commander.style, words, 13, MUTED))
