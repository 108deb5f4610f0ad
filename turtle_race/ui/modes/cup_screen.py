"""One cup: who is in it, its points table and, at the end, its podium."""

from functools import partial
from math import sin

from pygame import FRect

from common.files.saves import Choices
from common.files.store import Store
from common.sim.player import HUMAN
from common.sim.replay import Replay
from common.ui.app import App
from common.ui.draw.canvas import Canvas
from common.ui.draw.clock import ease_out
from common.ui.draw.effects import Effects
from common.ui.draw.theme import ACCENT, CONTROL, HOVER, MUTED, NAVY, PANEL, SEATS, SERIES, TEXT
from common.ui.play.launch import chosen_session
from common.ui.screen import Screen
from common.ui.session.session import Series
from turtle_race import GAME
from turtle_race.tracks import TRACKS
from turtle_race.ui.actors import draw_portrait
from turtle_race.ui.hud import ORDINALS
from turtle_race.ui.modes.cabinet import Cabinet, CupRun
from turtle_race.ui.modes.cups import POINTS, TROPHIES, Cup, enter_race, points, table, why_no_trophy

TABLE = FRect(32, 92, 800, 516)
SIDE = FRect(848, 92, 400, 516)
METALS = (ACCENT, "#d4dcec", "#d89058")
ROW, COLUMN = 106, 62
CONFETTI_SECONDS = 0.4


def draw_trophy(canvas: Canvas, place: int | None, x: float, y: float, width: float) -> None:
    """With no place, the empty spot where one would stand."""
    metal = METALS[place - 1] if place and place <= len(METALS) else HOVER
    canvas.sprite("turtle_race/trophy", x, y, width, colours=((ACCENT, metal),))


class CupScreen(Screen):
    def __init__(self, app: App, cabinet: Store[Cabinet], cup: Cup, fresh: CupRun) -> None:
        """`fresh` is the run to begin, unless the cabinet has one that is under way."""
        super().__init__(app)
        self.cabinet, self.cup, self.fresh = cabinet, cup, fresh
        self.confetti = Effects()
        self.widgets.focus = "race"
        if cup.name not in cabinet.value.runs or cup.is_over(self.run) or not self.run.results:
            self._start_afresh()

    @property
    def run(self) -> CupRun:
        return self.cabinet.value.runs.get(self.cup.name, self.fresh)

    def _start_afresh(self) -> None:
        run = CupRun(self.fresh.difficulty, self.fresh.people)
        self.cabinet.update(lambda mine: mine.runs.update({self.cup.name: run}))

    def _ask_to_start_afresh(self) -> None:
        answers = {"Keep them": None, "Start again": self._start_afresh}
        self.app.go.ask("Start this cup again?", "The points so far will be lost.", answers)

    def _race(self) -> None:
        run, race = self.run, len(self.run.results)
        players = [
            who if who == HUMAN else f"{who}:{run.difficulty}" for who in self.cup.entrants(run.people)
        ]
        shipped = self.app.progress.value.of(GAME.name).choices.shipped_values
        session = chosen_session(self.app, GAME, Choices(players, self.cup.tracks[race], {}, shipped))
        onward = "To the podium" if race + 1 == len(self.cup.tracks) else "Cup table"
        session.series = Series(
            enter=partial(self._enter, race), onward=onward, go_on=self.app.go.leave_match
        )
        self.app.go.match(session)

    def _enter(self, race: int, replay: Replay) -> None:
        self.cabinet.update(lambda mine: enter_race(mine, self.cup, race, replay))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if not self.cup.is_over(self.run):
            return
        before = self.confetti.time
        self.confetti.update(seconds)
        if before // CONFETTI_SECONDS != self.confetti.time // CONFETTI_SECONDS and before < 6:
            x, paper = (
                SIDE.centerx + self.confetti.random.uniform(-120, 120),
                self.confetti.random.choice(SERIES),
            )
            self.confetti.burst(x, SIDE.y + 140, paper, 22, reach=110, radius=4, seconds=1.4, fall=120)

    def _names(self) -> list[str]:
        people = ["You"] if self.run.people == 1 else ["Player 1", "Player 2"]
        return [*people, *(who.capitalize() for who in self.cup.entrants(len(people))[len(people) :])]

    def draw(self, canvas: Canvas) -> None:
        run, over = self.run, self.cup.is_over(self.run)
        self.draw_page(canvas, f"{self.cup.name} on {run.difficulty.capitalize()}")
        self._draw_table(canvas)
        canvas.panel(SIDE, PANEL, 16)
        button = FRect(490, 636, 300, 52)
        if over:
            self._draw_podium(canvas)
            self.widgets.button(button, "Done", self.back, fill=ACCENT, size=20, key="race")
            return
        self._draw_next_track(canvas)
        label = f"Start race {len(run.results) + 1} of {len(self.cup.tracks)}"
        self.widgets.button(button, label, self._race, fill=ACCENT, size=20, key="race")
        if run.results:
            self.widgets.button(FRect(32, 642, 200, 40), "Start again", self._ask_to_start_afresh)

    def _draw_table(self, canvas: Canvas) -> None:
        run, names, entrants = self.run, self._names(), self.cup.entrants(self.run.people)
        canvas.panel(TABLE, PANEL, 16)
        scale = ", ".join(map(str, POINTS))
        canvas.text(f"A race gives {scale} points", TABLE.x + 24, TABLE.y + 32, 14, MUTED)
        columns = [TABLE.right - 130 - COLUMN * later for later in reversed(range(len(self.cup.tracks)))]
        for race, x in enumerate(columns):
            canvas.text(f"Race {race + 1}", x, TABLE.y + 32, 13, MUTED, "bold", "centre", COLUMN - 4)
        canvas.text("Points", TABLE.right - 56, TABLE.y + 32, 13, MUTED, "bold", "centre")
        for rank, seat in enumerate(table(run)):
            row = FRect(TABLE.x + 16, TABLE.y + 60 + (ROW + 5) * rank, TABLE.w - 32, ROW)
            canvas.panel(row, CONTROL, 12, SEATS[seat] if entrants[seat] == HUMAN else None)
            draw_portrait(canvas, seat, names[seat], row.x + 54, row.centery, 88)
            canvas.text(names[seat], row.x + 110, row.y + 26, 24, SEATS[seat], "title")
            about = "" if entrants[seat] == HUMAN else GAME.about(entrants[seat])
            canvas.paragraph(about, FRect(row.x + 110, row.y + 44, columns[0] - row.x - 144, 58), 14, MUTED)
            for result, x in zip(run.results, columns, strict=False):
                place = result.places[seat]
                canvas.text(
                    ORDINALS[place - 1], x, row.centery, 18, TEXT if place > 1 else ACCENT, "bold", "centre"
                )
            canvas.text(str(points(run, seat)), TABLE.right - 56, row.centery, 34, TEXT, "title", "centre")

    def _draw_next_track(self, canvas: Canvas) -> None:
        race = len(self.run.results)
        track = TRACKS[self.cup.tracks[race] - 1]
        canvas.text("NEXT", SIDE.x + 24, SIDE.y + 32, 13, MUTED, "bold")
        canvas.text(track.name, SIDE.x + 24, SIDE.y + 70, 32, TEXT, "title")
        canvas.paragraph(track.advice, FRect(SIDE.x + 24, SIDE.y + 102, SIDE.w - 48, 90), 17)
        draw_trophy(canvas, 1, SIDE.centerx, SIDE.y + 310 + 4 * sin(self.age * 2), 190)
        self._draw_note(canvas, "Finish the cup in the first three for a trophy.")

    def _draw_podium(self, canvas: Canvas) -> None:
        order, names, floor = table(self.run), self._names(), SIDE.bottom - 84
        for rank, across in enumerate((0, -118, 118)):
            height = round((170 - 50 * rank) * ease_out(self.confetti.time / 0.6)) + 30
            step, seat = FRect(SIDE.centerx + across - 56, floor - height, 112, height), order[rank]
            canvas.bar(step, METALS[rank], 8)
            canvas.text(ORDINALS[rank], step.centerx, step.y + 20, 24, NAVY, "title", "centre")
            hop = 0 if rank else 8 * abs(sin(self.confetti.time * 5))
            draw_portrait(canvas, seat, names[seat], step.centerx, step.y - 46 - hop, 96)
            canvas.text(names[seat], step.centerx, step.y - 112, 18, SEATS[seat], "bold", "centre")
        draw_trophy(canvas, 1, SIDE.centerx, SIDE.y + 58, 84)
        with canvas.clipped(SIDE):
            self.confetti.draw(canvas)
        rank = order.index(0)
        earned = (
            f"You earned the {TROPHIES[rank]} trophy!" if rank < len(TROPHIES) else "No trophy this time."
        )
        self._draw_note(canvas, earned)

    def _draw_note(self, canvas: Canvas, usual: str) -> None:
        reason = why_no_trophy(self.run)
        words = f"No trophy is at stake, since {reason}." if reason else usual
        canvas.paragraph(words, FRect(SIDE.x + 24, SIDE.bottom - 62, SIDE.w - 48, 48), 16, align="centre")
