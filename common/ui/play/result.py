"""The end of a match: who won, the figures, and the earlier run beside them after a rerun."""

from functools import partial

from pygame import FRect

from common.files.saves import MOST_STARS
from common.sim.game import Outcome
from common.sim.player import DIFFICULTIES
from common.sim.replays.playback import Playback
from common.ui.app import App
from common.ui.draw.canvas import Canvas
from common.ui.draw.clock import ease_out, minutes
from common.ui.draw.theme import ACCENT, CONTROL, DANGER, GOOD, HOVER, MUTED, NAVY, SEATS, TEXT
from common.ui.input.inputs import Press
from common.ui.match_view import MatchView
from common.ui.play.bookkeeping import Bookkeeping
from common.ui.play.exits import Exits
from common.ui.play.over_match import MatchBelow, OverMatch
from common.ui.play.post_mortem import PostMortem
from common.ui.scene import Scene, look_of
from common.ui.screen import EASE_SECONDS, columns, last_row
from common.ui.session.lineup import names_of
from common.ui.session.session import Session

ROW = 26
MOST_ROWS = 9
TABLE_WIDTH, PICTURE_WIDTH = 696, 380
POST_MORTEM_HEIGHT = 92
DEAF_SECONDS = 0.4
"""A key that is still being hammered as the match ends must not dismiss the result."""


class ResultDialog(OverMatch):
    def __init__(
        self, app: App, below: MatchBelow, session: Session, view: MatchView, books: Bookkeeping, exits: Exits
    ) -> None:
        super().__init__(app, below)
        assert session.shown.outcome
        self.session, self.books, self.exits = session, books, exits
        self.stage, self.scene, self.outcome = view.stage, view.scene, session.shown.outcome
        self.won = self.outcome.winner in self.stage.people
        self.lost = bool(self.stage.people) and not self.won
        self.seats = range(len(self.stage.names))
        self.stats = [session.game.rules.stats(session.shown.state, seat) for seat in self.seats]
        self.earlier_stats: list[dict[str, float]] | None = None
        self.earlier = ""
        """What there is to say about the earlier run, after a rerun."""
        self._compared = False
        self._has_picture = type(self.scene).draw_summary is not Scene.draw_summary
        self._compare()
        own_brains = [seat.index for seat in session.shown.seats if seat.proxy]
        mine = self.stage.people or own_brains
        lost = len(mine) == 1 and self.outcome.winner not in (None, mine[0])
        self.post_mortem = PostMortem(session, mine[0]) if lost else None

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._compare()
        if self.post_mortem and self.age > EASE_SECONDS:
            self.post_mortem.work()

    def _compare(self) -> None:
        session, earlier = self.session, self.session.earlier
        if earlier is None or self._compared:
            return
        if earlier.still_playing:
            self.earlier = "The same stand-in is playing against the earlier values…"
            return
        self._compared = True
        if reason := earlier.why_unlike(session.replay):
            self.earlier = f"Not compared with the earlier run: {reason}."
            return
        end = Playback(earlier.replay)
        end.seek(earlier.replay.ticks)
        assert end.outcome
        self.earlier_stats = [session.game.rules.stats(end.state, seat) for seat in self.seats]
        names = names_of(session.game, session.setup, earlier.replay.players_at(end.tick))
        what = "The same stand-in against the earlier values" if earlier.played_again else "The earlier run"
        self.earlier = (
            f"{what}, in brackets: {_verdict(end.outcome, names).rstrip('!')} at {minutes(end.tick)}."
        )

    def press(self, press: Press) -> None:
        if press.action in ("again", "rewind", "tune"):
            self.close_and(press.action)
        elif press.action in (*DIFFICULTIES, "xray", "help"):
            self.below.press(press)
        elif self.age > DEAF_SECONDS:
            super().press(press)

    def back(self) -> None:
        self.exits.leave()

    @property
    def _title(self) -> str:
        """Where seats differ, a person has no equal to lose to."""
        if self.lost and self.outcome.winner is not None and not self.session.game.seats_alike:
            return "Defeat"
        return _verdict(self.outcome, self.stage.names)

    def draw(self, canvas: Canvas) -> None:
        session, outcome, people = self.session, self.outcome, self.stage.people
        names = list(dict.fromkeys(name for stats in self.stats for name in stats))[:MOST_ROWS]
        stars = outcome.stars[people[0]] if outcome.stars and people else None
        table_height = max(ROW * (len(names) + 1), 200 * self._has_picture)
        height = 252 + table_height + 56 * (stars is not None) + POST_MORTEM_HEIGHT * bool(self.post_mortem)
        colour = ACCENT if self.won else TEXT
        inside = self.draw_panel(
            canvas,
            TABLE_WIDTH + 64 + PICTURE_WIDTH * self._has_picture,
            height,
            self._title,
            colour,
        )
        line = " · ".join(
            filter(
                None, [outcome.reason.rstrip("."), minutes(session.shown.tick), f"seed {session.setup.seed}"]
            )
        )
        canvas.text(line, inside.centerx, inside.y - 4, 15, MUTED, align="centre", width=inside.w)
        if stars is not None:
            self._draw_stars(canvas, inside.centerx, inside.y + 42, stars)
        if stars and stars < MOST_STARS and (needs := self.scene.next_star(session.shown.state, stars)):
            beside = inside.centerx + 96
            canvas.text(f"Next star: {needs}", beside, inside.y + 44, 15, ACCENT, width=inside.right - beside)
        table = FRect(inside.x, inside.y + 22 + 56 * (stars is not None), TABLE_WIDTH, table_height)
        self._draw_table(canvas, table, names)
        picture = FRect(table.right + 24, table.y, PICTURE_WIDTH - 24, table.h)
        self.scene.draw_summary(canvas, picture, session.shown.state)
        practice = session.replay.practice and people
        note = (
            f"Practice, so no record: {session.replay.practice}."
            if practice
            else "A new best!" * self.books.new_best
        )
        canvas.text(
            self.earlier or note,
            inside.centerx,
            table.bottom + 32,
            15,
            MUTED if practice else GOOD,
            align="centre",
            width=inside.w,
        )
        self._draw_buttons(last_row(inside))
        if self.post_mortem:
            box = FRect(inside.x, inside.bottom - 52 - POST_MORTEM_HEIGHT, inside.w, POST_MORTEM_HEIGHT - 4)
            self._draw_post_mortem(canvas, box, self.post_mortem)

    def _draw_post_mortem(self, canvas: Canvas, box: FRect, post_mortem: PostMortem) -> None:
        heading, sentence = post_mortem.words()
        canvas.panel(box, NAVY, 12)
        canvas.text(heading, box.x + 16, box.y + 18, 15, DANGER, "bold", width=box.w - 160)
        canvas.paragraph(sentence, FRect(box.x + 16, box.y + 30, box.w - 160, 54), 13)
        if post_mortem.done and (place := post_mortem.place) is not None:
            button = FRect(box.right - 130, box.centery - 18, 114, 36)
            self.widgets.button(button, "Show me", partial(self._show_mishap, place))

    def _show_mishap(self, place: int) -> None:
        self.app.pop()
        self.below.show_mishap(place)

    def _draw_stars(self, canvas: Canvas, x: float, y: float, stars: int) -> None:
        for number in range(MOST_STARS):
            canvas.sprite("icons/star_outline", x + 54 * (number - 1), y, 44, colours=(("#ffffff", HOVER),))
            if number < stars and (grown := ease_out((self.age - 0.25 * number) / 0.3)) > 0:
                canvas.sprite(
                    "icons/star",
                    x + 54 * (number - 1),
                    y,
                    8 + round(38 * grown),
                    colours=(("#ffffff", ACCENT),),
                )

    def _draw_table(self, canvas: Canvas, table: FRect, names: list[str]) -> None:
        cells = columns(FRect(table.x + 160, table.y, table.w - 160, ROW), len(self.seats), 4)
        if one_column := not any(name in self.stats[0] for stats in self.stats[1:] for name in stats):
            cells = [cells[0].unionall(cells)] * len(cells)  # no figure is shared, so none is compared
        for seat, cell in enumerate([] if one_column else cells):
            canvas.text(
                self.stage.names[seat],
                *cell.center,
                15 if len(cells) < 3 else 12,
                SEATS[seat],
                "bold",
                "centre",
                cell.w,
            )
        for number, name in enumerate(names, 1):
            y = table.y + ROW * (number + 0.5)
            canvas.fill(FRect(table.x, y - ROW / 2, table.w, 1), CONTROL)
            canvas.text(name.replace("_", " ").capitalize(), table.x, y, 15, MUTED, width=176)
            for seat, cell in enumerate(cells):
                figure = _figure(self.stats[seat].get(name))
                if self.earlier_stats and figure:
                    figure += f"  ({_figure(self.earlier_stats[seat].get(name))})"
                canvas.text(figure, cell.centerx, y, 15, TEXT, "bold", "centre", cell.w)

    def _draw_buttons(self, row: FRect) -> None:
        look = look_of(self.session.game)
        onward = self.won and self.books.has_next_level
        chance = look.second_chance(self.session.shown.state) if look.second_chance and self.lost else None
        if chance:
            button, row = row.move_to(w=230), FRect(row.x + 238, row.y, row.w - 238, row.h)
            self.widgets.button(button, chance[0], partial(self.exits.take_up, chance[1]), fill=ACCENT)
        first, again, rewind, *to_map, leave = columns(row, 5 if look.level_map and not onward else 4, 8)
        label = f"Next {look.level_word.lower()}" if onward else "New match"
        label = self.session.series.onward if self.session.series else label
        self.widgets.button(
            first, label, partial(self.exits.new_match, onward), fill=CONTROL if chance else ACCENT
        )
        self.widgets.button(again, "Same seed  (N)", partial(self.close_and, "again"))
        self.widgets.button(rewind, "Rewind  (R)", partial(self.close_and, "rewind"))
        if to_map:
            self.widgets.button(to_map[0], "Map", self.exits.to_map)
        self.widgets.button(leave, "Leave  (Esc)", self.back)


def _verdict(outcome: Outcome, names: list[str]) -> str:
    if outcome.winner is None:
        return "A draw"
    name = names[outcome.winner]
    return "You win!" if name == "You" else f"{name} wins"


def _figure(value: float | None) -> str:
    if value is None:
        return ""
    return f"{value:,.0f}" if abs(value) >= 100 else f"{round(value, 2):g}"
