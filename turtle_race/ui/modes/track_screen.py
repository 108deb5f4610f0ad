"""The three cups and their ten tracks: start a cup, a single race or a time trial."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from common.files.saves import GameProgress, Progress
from common.sim.player import DIFFICULTIES, HUMAN, Difficulty
from common.ui.app import App
from common.ui.draw.canvas import Canvas
from common.ui.draw.theme import ACCENT, CONTROL, DIFFICULTY, MUTED, PANEL, TEXT
from common.ui.scene import RecordRow
from common.ui.screen import columns
from common.ui.screens.map_screen import MapScreen
from turtle_race import GAME
from turtle_race.tracks import TRACKS
from turtle_race.ui.modes.cabinet import CupRun, open_cabinet
from turtle_race.ui.modes.cup_screen import CupScreen, draw_trophy
from turtle_race.ui.modes.cups import CUPS, SEATS_IN_A_CUP, TROPHIES, Cup
from turtle_race.ui.modes.time_trial import start_time_trial
from turtle_race.ui.scenery.places import PLACES

CARDS = FRect(32, 84, 1216, 592)
TRACK_ROW = 92
EMBLEMS = (
    "starfish",
    "lily",
    "ramp",
    "tumbleweed",
    "signpost",
    "gull_1",
    "wreck",
    "snowman",
    "jelly",
    "vent",
)
"""One for each track."""


def cup_records(app: App) -> list[RecordRow]:
    cabinet, rows = open_cabinet(app).value, []
    for cup in CUPS:
        places = [cabinet.trophies.get(cup.name, {}).get(difficulty) for difficulty in DIFFICULTIES]
        trophies = [TROPHIES[place - 1] if place and place <= len(TROPHIES) else "" for place in places]
        cells = [(f"{metal.capitalize()} trophy" if metal else "–", bool(metal)) for metal in trophies]
        rows.append(
            RecordRow(name=cup.name, won=1 in places, cells=cells, play=partial(_go_to_cup, app, cup))
        )
    return rows


def _go_to_cup(app: App, cup: Cup) -> None:
    TrackScreen(app, partial(app.go.level, GAME)).open_cup(cup)


class TrackScreen(MapScreen):
    def __init__(self, app: App, start: Callable[[int], None]) -> None:
        super().__init__(app)
        self.start, self.cabinet = start, open_cabinet(app)
        under_way = [cup for cup in CUPS if self._races_done(cup)]
        not_won = [cup for cup in CUPS if self._trophy(cup, self.progress.difficulty) != 1]
        self.widgets.focus = (under_way or not_won or CUPS)[0].name

    @property
    def progress(self) -> GameProgress:
        return self.app.progress.value.of(GAME.name)

    @property
    def people(self) -> int:
        return 2 if self.progress.choices.players.count(HUMAN) > 1 else 1

    def _trophy(self, cup: Cup, difficulty: Difficulty) -> int | None:
        return self.cabinet.value.trophies.get(cup.name, {}).get(difficulty)

    def _races_done(self, cup: Cup) -> int:
        """In a run that can go on."""
        run = self.cabinet.value.runs.get(cup.name)
        return len(run.results) if run and not cup.is_over(run) else 0

    def _choose(self, people: int, difficulty: Difficulty) -> None:
        def change(progress: Progress) -> None:
            mine = progress.of(GAME.name)
            mine.difficulty = difficulty
            rivals = [f"{who}:{difficulty}" for who in GAME.usual_rivals]
            mine.choices.players = [*[HUMAN] * people, *rivals][:SEATS_IN_A_CUP]

        self.app.progress.update(change)

    def open_cup(self, cup: Cup) -> None:
        self.app.push(CupScreen(self.app, self.cabinet, cup, CupRun(self.progress.difficulty, self.people)))

    def draw(self, canvas: Canvas) -> None:
        self.draw_page(canvas, GAME.title)
        people, difficulty = self.people, self.progress.difficulty
        self.widgets.segments(
            FRect(420, 26, 260, 38),
            "people",
            {1: "One person", 2: "Two people"},
            people,
            partial(self._choose, difficulty=difficulty),
        )
        self.widgets.segments(
            FRect(700, 26, 300, 38),
            self.row,
            {level: level.capitalize() for level in DIFFICULTIES},
            difficulty,
            partial(self._choose, people),
            DIFFICULTY[difficulty],
        )
        for cup, card in zip(CUPS, columns(CARDS, len(CUPS), 16), strict=True):
            self._draw_cup(canvas, cup, card)
        number = self.widgets.focus.rpartition(" ")[2]
        advice = TRACKS[int(number) - 1].advice if number.isdecimal() else ""
        usual = "A cup is a few races for points. A time trial is always the same layout, against your ghost."
        canvas.text(advice or usual, CARDS.centerx, 698, 15, MUTED, align="centre", width=CARDS.w)

    def _draw_cup(self, canvas: Canvas, cup: Cup, card: FRect) -> None:
        canvas.panel(card, PANEL, 16)
        canvas.text(cup.name, card.x + 20, card.y + 34, 26, TEXT, "title")
        canvas.paragraph(
            "Against " + ", ".join(map(str.capitalize, cup.rivals)),
            FRect(card.x + 20, card.y + 56, 160, 40),
            14,
            MUTED,
        )
        for number, difficulty in enumerate(DIFFICULTIES):
            x, place = card.right - 168 + 62 * number, self._trophy(cup, difficulty)
            draw_trophy(canvas, place, x, card.y + 42, 50)
            canvas.text(difficulty.capitalize(), x, card.y + 80, 12, MUTED, "bold", "centre", 60)
            if place and place <= len(TROPHIES):
                canvas.text(TROPHIES[place - 1], x, card.y + 96, 12, TEXT, align="centre")
        done = self._races_done(cup)
        self.widgets.button(
            FRect(card.x + 16, card.y + 114, card.w - 32, 48),
            f"Go on with race {done + 1}" if done else "Race the cup",
            partial(self.open_cup, cup),
            fill=ACCENT,
            size=18,
            key=cup.name,
        )
        for number, level in enumerate(cup.tracks):
            row = FRect(card.x + 16, card.y + 182 + (TRACK_ROW + 8) * number, card.w - 32, TRACK_ROW)
            self._draw_track(canvas, level, row)

    def _draw_track(self, canvas: Canvas, level: int, row: FRect) -> None:
        place, ghost = PLACES[level - 1], self.cabinet.value.ghosts.get(level)
        canvas.fill(FRect(row.x, row.y - 4, row.w, 1), CONTROL)
        tile = FRect(row.x, row.y + 6, 80, 80)
        canvas.panel(tile, place.sand, 12, place.left.far, 4)
        canvas.sprite(f"turtle_race/{EMBLEMS[level - 1]}", *tile.center, 56)
        canvas.text(
            f"{level}. {TRACKS[level - 1].name}", tile.right + 12, row.y + 24, 17, TEXT, "bold", width=206
        )
        canvas.text("★" * self.progress.stars(level), row.right, row.y + 24, 17, ACCENT, align="right")
        race = FRect(tile.right + 12, row.y + 46, 96, 38)
        self.widgets.button(race, "One race", partial(self.start, level), key=f"race {level}", size=14)
        self.widgets.button(
            FRect(race.right + 8, race.y, row.right - race.right - 8, race.h),
            f"Time trial: {ghost.seconds:.2f} s" if ghost else "Time trial",
            partial(start_time_trial, self.app, self.cabinet, level),
            key=f"trial {level}",
            size=14,
        )
