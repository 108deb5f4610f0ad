"""Draws the Code panel, and gives it its keys."""

from functools import partial
from pathlib import PurePath

from pygame import FRect

from common.sim.point import Point
from common.tracing.statements import lines_reading
from common.ui.app import App
from common.ui.code import notes
from common.ui.code.desk import Desk
from common.ui.code.footer import draw_footer
from common.ui.code.search_stepper import searches_in
from common.ui.draw.canvas import Canvas
from common.ui.draw.clock import minutes
from common.ui.draw.pictures import STOPWATCH
from common.ui.draw.theme import ACCENT, CONTROL, HOVER, MUTED, PANEL
from common.ui.editor.editor import KEY
from common.ui.editor.listing import LineLook
from common.ui.editor.reference import ReferenceDialog
from common.ui.input.focus import Control
from common.ui.input.inputs import Press
from common.ui.input.widgets import Action, Widgets

MOVES = {"up": "back", "down": "next", "right": "into", "left": "out"}
MOVE_LABELS = {"back": "↑ Back", "next": "↓ Next", "into": "→ Into", "out": "← Out"}
LINE_STEPS = {"line_up": -1, "line_down": 1, "page_up": -10, "page_down": 10}
HEAD, FOOT = 74, 78
NO_CODE = "There is no code to show: a person has this seat, or a brain file that you have not named."


class CodePanel:
    def __init__(self, app: App, widgets: Widgets, desk: Desk) -> None:
        self._app, self.widgets, self.desk = app, widgets, desk
        self.area = FRect()
        self._slider = ""
        """The parameter whose Tune slider has the focus."""
        self.readers: dict[str, list[int]] = {}
        """The lines that read it, by file."""
        self._looks: tuple[object, dict[int, LineLook]] = None, {}

    def update(self, seconds: float) -> None:
        desk, session = self.desk, self.desk.session
        desk.update(seconds)
        focus = self.widgets.focus
        slider = focus if session.panels.tuning and focus in session.lineup.fields(session.watched) else ""
        if slider != self._slider and desk.subject and not desk.typing:
            found = {file: lines_reading(desk.text_of(file), slider) for file in desk.files if slider}
            self._slider, self.readers = slider, {file: lines for file, lines in found.items() if lines}
            if self.readers and desk.cursor.line not in self.readers.get(desk.cursor.file, ()):
                file = desk.cursor.file if desk.cursor.file in self.readers else next(iter(self.readers))
                desk.choose(file, self.readers[file][0])

    def press(self, press: Press, has_keys: bool) -> bool:
        """Returns whether it was the panel's. Without `has_keys`, the arrows are steering the game."""
        desk, action = self.desk, press.action
        hotkeys: dict[str, Action] = {
            "run": desk.rerun,
            "run_to": desk.run_to_line,
            "search": desk.toggle_search,
            "reference": self._show_reference,
        }
        if action in hotkeys:
            hotkeys[action]()
        elif action == "back" and (desk.typing or desk.stepper or desk.hunt):
            (desk.stop_typing if desk.typing else desk.toggle_search if desk.stepper else desk.run_to_line)()
        elif desk.subject and has_keys and self.widgets.focus == KEY:
            return self._press_in_code(press)
        else:
            return False
        return True

    def _press_in_code(self, press: Press) -> bool:
        desk, action = self.desk, press.action
        if desk.stepper:
            return desk.stepper.press(action)
        if action in LINE_STEPS:
            desk.cursor.step = None
            desk.choose(desk.cursor.file, desk.cursor.line + LINE_STEPS[action])
        elif action in MOVES:
            # With nowhere to go, a fresh press of up or left leaves the code for the controls around it.
            return desk.move(MOVES[action]) or press.repeat or action in ("down", "right")
        elif action == "confirm" and not press.is_space and not press.pad:
            desk.edit()
        else:
            return False
        return True

    def scroll(self, steps: int) -> bool:
        if not self.area.collidepoint(self.widgets.pointer):
            return False
        if stepper := self.desk.stepper:
            stepper.go(stepper.step + steps)
        else:
            self.desk.listing.scroll(3 * steps)
        return True

    def _show_reference(self) -> None:
        if editor := self.desk.editor:
            editor.let_go()
        self._app.push(ReferenceDialog(self._app, self.desk.session.game.name))

    def draw(self, canvas: Canvas, area: FRect) -> None:
        self._draw_inside(canvas, area)
        canvas.fill(area.move_to(w=1), CONTROL)  # last, since in a small window the body can round over it

    def _draw_inside(self, canvas: Canvas, area: FRect) -> None:
        desk, widgets, self.area = self.desk, self.widgets, area
        body = FRect(area.x + 1, area.y + HEAD, area.w - 1, area.h - HEAD - FOOT)
        canvas.fill_around(area, body, PANEL)
        canvas.text("CODE", area.x + 14, area.y + 21, 13, MUTED, "bold")
        if desk.subject is None:
            canvas.fill(body, PANEL)
            canvas.paragraph(NO_CODE, FRect(area.x + 14, area.y + 50, area.w - 28, 60), 15, MUTED)
            return
        focused = widgets.add(Control(KEY, body, drag=self._click))
        self._draw_heading(canvas, FRect(area.x + 62, area.y + 7, area.w - 74, 28))
        tools = FRect(area.x + 12, area.y + 41, area.w - 24, 27)
        if desk.stepper:
            desk.stepper.draw_tools(widgets, tools)
            desk.stepper.draw(widgets, body)
        else:
            self._draw_tools(tools)
            with canvas.with_room():
                self._draw_code(canvas, body)
        if focused or desk.typing:
            canvas.panel(body, None, 2, ACCENT if desk.typing else HOVER, 1.5)
        footer = FRect(area.x + 14, body.bottom + 4, area.w - 28, FOOT - 6)
        draw_footer(canvas, footer, desk, self._slider, self.readers)

    def _click(self, point: Point) -> None:
        self.widgets.release()
        if not self.desk.stepper:
            self.desk.stop_typing()
            self.desk.cursor.choose(self.desk.cursor.file, line := self.desk.listing.place_under(point)[0])
            self.desk.listing.hold(line)

    def _draw_heading(self, canvas: Canvas, row: FRect) -> None:
        desk, widgets, files, file = self.desk, self.widgets, self.desk.files, self.desk.cursor.file
        label = f"{PurePath(file).name}  {files.index(file) + 1}/{len(files)}"
        widgets.chooser(row.move_to(w=250), "file", files, file, label, desk.open)
        rerun = FRect(row.right - 170, row.y, 170, row.h)
        words = "Loading…" if desk.rerun_waits else f"Rerun from {minutes(desk.moment)}  (F5)"
        is_own = bool(desk.subject and desk.subject.own)
        edit = FRect(rerun.x - 170, row.y, 164, row.h)
        if desk.typing:
            widgets.button(edit, "Stop typing  (Esc)", desk.stop_typing, size=13, key="Edit")
        else:
            label, fill = ("Edit  (Enter)", CONTROL) if is_own else ("Make it mine  (Enter)", ACCENT)
            widgets.button(edit, label, self._from_button(desk.edit), fill=fill, size=13, key="Edit")
        widgets.button(
            rerun,
            words,
            self._from_button(desk.rerun),
            fill=ACCENT if is_own else CONTROL,
            size=13,
            key="Rerun code",
        )
        if desk.stepper:
            widgets.button(
                FRect(edit.x - 116, row.y, 110, row.h),
                "Lines  (G)",
                self._from_button(desk.toggle_search),
                size=13,
            )

    def _draw_tools(self, row: FRect) -> None:
        desk, x = self.desk, row.x
        for move, label in MOVE_LABELS.items():
            can = desk.is_current and not desk.typing and desk.cursor.target(move) is not None
            step = self._from_button(partial(desk.move, move)) if can else None
            self.widgets.button(FRect(x, row.y, 66, row.h), label, step, size=13, key=move, focusable=False)
            x += 71
        hunt = "Stop looking  (B)" if desk.hunt else f"Run to line {desk.cursor.line or '…'}  (B)"
        search = desk.toggle_search if searches_in(desk.cursor.trace) else None
        tools: list[tuple[str, str, Action | None, float]] = [
            ("Run to line", hunt, desk.run_to_line if desk.can_run_to_line or desk.hunt else None, 156),
            ("Search", "Step its search  (G)", search, 152),
            ("Reference", "Fields, commands  (F2)", self._show_reference, row.right - x - 323),
        ]
        if desk.editor and desk.typing:
            tools[1] = ("Find", "Find  (Ctrl+F)", desk.editor.open_find, 152)
        for key, label, action, width in tools:
            self.widgets.button(
                FRect(x + 5, row.y, width, row.h),
                label,
                action and self._from_button(action),
                size=13,
                key=key,
            )
            x += width + 5

    def _from_button(self, action: Action) -> Action:
        """Afterwards the arrows belong to the code again."""

        def act() -> None:
            self.widgets.focus = KEY
            action()

        return act

    def _draw_code(self, canvas: Canvas, body: FRect) -> None:
        desk, cursor = self.desk, self.desk.cursor
        trace, reading = cursor.trace if desk.is_current else None, self.readers.get(cursor.file, [])
        key = id(trace), cursor.file, cursor.line, cursor.step, desk.typing, reading
        if key != self._looks[0]:
            looks = (
                notes.looks_of(trace, cursor.file, cursor.nearest_step, not desk.typing)
                if trace and trace.steps
                else {}
            )
            step = trace.steps[cursor.step] if trace and cursor.step is not None else None
            chosen = range(step.line, step.last_line + 1) if step else range(cursor.line, cursor.line + 1)
            self._looks = key, notes.light(looks, range(0) if desk.typing else chosen, reading)
        looks = self._looks[1]
        if desk.editor:
            desk.editor.draw(self.widgets, body, looks, desk.mistake)
        else:
            text, listing = desk.text_of(cursor.file), desk.listing
            with STOPWATCH.running():
                listing.lay_out(canvas, body, text, looks)
            content = text, looks, listing.top
            self.widgets.still("listing", body, content, partial(listing.draw, self.widgets, looks))
