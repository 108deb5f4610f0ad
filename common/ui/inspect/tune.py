"""The Tune panel: a control for each of the watched AI's parameters."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise
from pathlib import PurePath
from typing import TYPE_CHECKING

from pygame import FRect

from common.sim.config.checking import check
from common.sim.params import Field, Value, Values, show
from common.sim.player import DIFFICULTIES
from common.ui.draw.canvas import Canvas
from common.ui.draw.theme import ACCENT, GOOD, MUTED, PANEL, PLAYER, TEXT
from common.ui.input.focus import Control
from common.ui.input.widgets import Action, Widgets
from common.ui.inspect import slider_scale
from common.ui.inspect.seat_picker import draw_seat_picker
from common.ui.scene import Stage
from common.ui.screen import columns, last_row
from common.ui.session.session import Session

if TYPE_CHECKING:
    from common.lab.trial import Trial

ROW, HEADING = 47, 24
FIRST_GROUP = "Most telling"
BUTTON_HELP = {
    "Rerun": "Plays on with these values from the playhead, or else from where this run began.",
    "Test": "Plays many matches in the background, to see whether your changes help.",
    "Save": "Writes these values to your parameter file.",
    "Reset": "Goes back to the shipped values. You can undo it.",
}


class TunePanel:
    def __init__(
        self, widgets: Widgets, session: Session, stage: Stage, rerun: Action, say: Callable[[str], None]
    ) -> None:
        self.widgets, self.session, self.stage, self.lineup = widgets, session, stage, session.lineup
        self._rerun, self._say = rerun, say
        self.page = 0
        self.trial: Trial | None = None
        self._before_reset: tuple[object, Values] | None = None

    @property
    def seat(self) -> int:
        return self.session.watched

    @property
    def fields(self) -> list[Field]:
        """The most telling first, then group by group."""
        fields = list(self.lineup.fields(self.seat).values())
        groups = [FIRST_GROUP, *(field.param.group for field in fields)]
        return sorted(
            fields,
            key=lambda field: (
                -1 if field.name in self.session.panels.featured else groups.index(_group(field))
            ),
        )

    @property
    def first_key(self) -> str:
        self.page = 0
        return self.fields[0].name if self.fields else ""

    @property
    def _recorded(self) -> Values:
        """In the timeline, the values that the recording was played with."""
        return self.session.playback.seats[self.seat].player.params if self.session.playback else {}

    def turn_page(self, steps: int) -> None:
        self.page += steps

    def close(self) -> None:
        if self.trial:
            self.trial.cancel()
        self.trial = None

    def set(self, name: str, value: Value) -> None:
        self.session.panels.tuned = True
        self.lineup.edit(self.seat, name, value)
        self.session.apply_lineup()
        self._before_reset = None
        if self.trial and self.trial.done:
            self.trial = None

    def draw(self, canvas: Canvas, area: FRect) -> None:
        lineup, seat, trial = self.lineup, self.seat, self.trial
        values = (
            lineup.specs[seat],
            lineup.saved(seat),
            lineup.shipped(seat),
            dict(lineup.edits(seat)),
            self._recorded,
        )
        layout = (
            seat,
            self.page,
            self.session.panels.featured,
            self.session.xray,
            self.stage.names,
            self.session.thinkers,
        )
        content = (
            values,
            layout,
            lineup.own_brains,
            self._before_reset,
            trial and (trial.done, trial.progress),
        )
        self.widgets.still("tune", area.inflate(36, 8), content, partial(self._draw, canvas, area))

    def _draw(self, canvas: Canvas, area: FRect) -> None:
        canvas.fill(area, PANEL)
        canvas.text("TUNE", area.x, area.y + 14, 13, MUTED, "bold")
        if not self.session.thinkers:
            canvas.paragraph("No AI is playing, so there is nothing to tune.", area.move(0, 34), 15, MUTED)
            return
        if self.session.xray:
            spec = self.lineup.specs[self.seat]
            level = spec.difficulty if spec.has_difficulty else spec.who
            canvas.text(level.upper(), area.x + 44, area.y + 14, 13, TEXT, "bold")
        else:
            draw_seat_picker(self.widgets, self.session, self.stage, FRect(area.x + 44, area.y + 1, 176, 26))
        edits = len(self.lineup.edits(self.seat))
        canvas.text(f"{edits} not saved" if edits else "", area.right, area.y + 14, 13, ACCENT, align="right")
        pages = _paginate(self.fields, area.h - 132)
        self.page = min(max(self.page, 0), len(pages) - 1)
        shown, y = pages[self.page], area.y + 63
        self._draw_choosers(FRect(area.x, area.y + 31, area.w, 26), len(pages), shown)
        for before, field in pairwise([*shown[:1], *shown]):
            if _group(field) != _group(before):
                canvas.text(_group(field).upper(), area.x, y + 12, 12, MUTED, "bold", width=area.w)
                y += HEADING
            self._draw_row(canvas, FRect(area.x, y, area.w, ROW - 4), field)
            y += ROW
        self._draw_help(canvas, FRect(area.x, area.bottom - 71, area.w, 36), shown)
        self._draw_buttons(last_row(area, 32))

    def _draw_choosers(self, row: FRect, pages: int, shown: list[Field]) -> None:
        widgets, who = self.widgets, self.lineup.specs[self.seat].who
        group, left = _group(shown[0]) if shown else "", row.move_to(w=170)
        if pages > 1:
            label = f"{group} {self.page + 1}/{pages}"
            widgets.chooser(left, "page", range(pages), self.page, label, partial(setattr, self, "page"))
        else:
            widgets.canvas.text(group.upper(), left.x, left.centery, 12, MUTED, "bold", width=left.w)
        right = FRect(left.right + 6, row.y, row.w - left.w - 6, row.h)
        widgets.chooser(
            right, "brain", self.lineup.brains(self.seat), who, PurePath(who).name, self._swap_brain
        )

    def _swap_brain(self, who: str) -> None:
        self.lineup.seat(self.seat, who)
        self.session.apply_lineup()

    def _draw_row(self, canvas: Canvas, row: FRect, field: Field) -> None:
        widgets, value = self.widgets, self.lineup.player(self.seat).params[field.name]
        change = partial(self.set, field.name)
        colour = TEXT if value == self.lineup.shipped(self.seat).params[field.name] else ACCENT
        line = FRect(row.x, row.y + 6, row.w, 30)
        if isinstance(value, bool):
            widgets.switch(line.inflate(16, 0), field.label, value, change, 14, field.name)
            return
        canvas.text(
            field.label,
            row.x,
            line.centery if field.choices else row.y + 9,
            14,
            width=156 if field.choices else 200,
        )
        if isinstance(value, str):
            widgets.chooser(
                FRect(row.right - 150, line.y, 150, line.h), field.name, field.choices, value, value, change
            )
            return
        typed = partial(
            widgets.start_typing, field.name, show(value), lambda text: change(check(field, text))
        )
        control = Control(
            field.name,
            row.inflate(10, -2),
            typed,
            lambda step: change(slider_scale.nudged(field, value, step)),
        )
        widgets.place(control, 6)
        if not widgets.typed_into(FRect(row.right - 110, row.y - 3, 110, 22), field.name):
            width = canvas.text(field.with_unit(value), row.right, row.y + 9, 14, colour, "bold", "right")
            if (was := self._recorded.get(field.name, value)) != value:
                canvas.text(f"was {show(was)}", row.right - width - 8, row.y + 9, 12, MUTED, align="right")
        track = FRect(row.x, row.y + 21, row.w, 6)
        self._draw_difficulty_marks(canvas, track, field)
        share = slider_scale.share_of(field, value)
        widgets.slider(
            track,
            field.name,
            share,
            lambda at: change(slider_scale.value_at(field, at)),
            PLAYER if colour == TEXT else ACCENT,
        )

    def _draw_difficulty_marks(self, canvas: Canvas, track: FRect, field: Field) -> None:
        """E, M and H at the shipped values, run together where they would overlap."""
        values = {
            level: float(self.lineup.shipped(self.seat, level).params[field.name]) for level in DIFFICULTIES
        }
        marks: list[tuple[float, str]] = []
        for level in sorted(DIFFICULTIES, key=values.__getitem__):
            x = track.x + track.w * slider_scale.share_of(field, values[level])
            old_x, letters = (
                marks.pop() if marks and x - marks[-1][0] < 6 + 7 * len(marks[-1][1]) else (x, "")
            )
            marks.append(((x + old_x) / 2, letters + level[0].upper()))
        for x, letters in marks:
            margin = 5 * len(letters)
            canvas.text(
                letters,
                min(max(x, track.x + margin), track.right - margin),
                track.y + 16,
                12,
                MUTED,
                align="centre",
            )

    def _draw_help(self, canvas: Canvas, area: FRect, shown: list[Field]) -> None:
        helps = {field.name: field.param.help for field in shown} | BUTTON_HELP
        who = self.lineup.specs[self.seat].who
        helps["brain"] = (
            self.session.game.about(who)
            if who in self.session.game.minds(self.session.game.roles[self.seat])
            else ""
        )
        if self.trial:
            text = (
                self.trial.summary if self.trial.done else f"Testing your changes… {self.trial.progress:.0%}"
            )
            canvas.paragraph(text, area, 13, GOOD)
        elif shown or self.widgets.focus in helps:
            canvas.paragraph(helps.get(self.widgets.focus, ""), area, 13, MUTED)
        else:
            canvas.paragraph("This player has no values to tune. Choose a brain above.", area, 13, MUTED)

    def _draw_buttons(self, row: FRect) -> None:
        widgets, lineup, seat = self.widgets, self.lineup, self.seat
        changed = lineup.player(seat) != lineup.shipped(seat)
        may_save = lineup.edits(seat) and not lineup.specs[seat].is_code
        may_undo = self._before_reset and self._before_reset[0] == (seat, lineup.specs[seat])
        rerun, test, save, reset = columns(row, 4, 7)
        widgets.button(rerun, "Rerun", self._rerun, fill=ACCENT, size=14)
        may_test = (changed or lineup.has_new_code(seat)) and not lineup.unloaded
        widgets.button(test, "Test", self._test if may_test else None, size=14)
        widgets.button(save, "Save", self._save if may_save else None, size=14)
        action = self._undo_reset if may_undo else self._reset if changed else None
        widgets.button(reset, "Undo" if may_undo else "Reset", action, size=14, key="Reset")

    def _test(self) -> None:
        from common.lab.trial import Trial

        self.close()
        lineup = self.lineup
        baseline, old_code = lineup.as_first_loaded(self.seat)
        self.trial = Trial(lineup.game, self.session.setup, lineup.players, self.seat, baseline, old_code)

    def _save(self) -> None:
        ignored = ". It applies once Shipped AI values is off in the set-up." * self.lineup.shipped_values
        self._say(f"Saved to {self.lineup.save(self.seat)}{ignored}")
        self.session.note_own_save()
        self.session.apply_lineup()  # another seat may play from the same table

    def _reset(self) -> None:
        before = self.lineup.player(self.seat).params
        self._set_all(self.lineup.shipped(self.seat).params)
        self._before_reset = (self.seat, self.lineup.specs[self.seat]), before

    def _undo_reset(self) -> None:
        if self._before_reset:
            self._set_all(self._before_reset[1])

    def _set_all(self, values: Values) -> None:
        for name in values.keys() & self.lineup.fields(self.seat):
            self.lineup.edit(self.seat, name, values[name])
        self._before_reset = None
        self.session.apply_lineup()


def _group(field: Field) -> str:
    return FIRST_GROUP if field.param.telling else field.param.group


def _paginate(fields: list[Field], height: float) -> list[list[Field]]:
    pages: list[list[Field]] = [[]]
    used = 0
    for field in fields:
        used += ROW + HEADING * (bool(pages[-1]) and _group(field) != _group(pages[-1][-1]))
        if used > height and pages[-1]:
            pages.append([])
            used = ROW
        pages[-1].append(field)
    return pages
