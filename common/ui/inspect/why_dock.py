"""The X-ray's dock: the reason in a sentence, then the states, options, rolls and figures behind it."""

from functools import partial

from pygame import FRect

from common.files.shell import command
from common.sim.explain.words import roll_in_words
from common.sim.seat import NEVER, Seat
from common.sim.why import Why
from common.ui.draw.canvas import LINE_HEIGHT, Canvas
from common.ui.draw.theme import ACCENT, CONTROL, DANGER, GOOD, HEIGHT, MUTED, NAVY, PANEL, TEXT
from common.ui.input.focus import Control
from common.ui.input.widgets import Widgets
from common.ui.inspect.dock.blocks import Sheet
from common.ui.inspect.dock.history import History, add_history
from common.ui.inspect.dock.scores import ScoreChart
from common.ui.inspect.dock.states import add_states, add_tree
from common.ui.inspect.seat_picker import ARROWS, draw_name, draw_seat_picker
from common.ui.inspect.xray import XRay
from common.ui.scene import Creature, Scene, Stage

HEADING_HEIGHT = 50
COMPACT_UNDER = 400
MOST_FACTS, MOST_PRINTED = 40, 12
HINT_WIDTH = 300


def body_of(area: FRect) -> FRect:
    """The part of the dock that paints its own ground."""
    return FRect(area.x, area.y + HEADING_HEIGHT, area.w, area.h - HEADING_HEIGHT)


class WhyDock:
    """What does not fit goes on a further page, so that nothing is left out while Tune shares the dock."""

    def __init__(self, widgets: Widgets, xray: XRay, stage: Stage) -> None:
        self.widgets, self.xray, self.session, self.stage = widgets, xray, xray.session, stage
        self.area = FRect()
        self._page, self._pages = 0, 1
        self._history = History()
        self._hints: dict[str, str] = {}
        self._pointed_at = ""
        self._following: object = None
        self._transition = ("", "")
        """The last change of state that was seen."""

    def turn_page(self, steps: int) -> None:
        self._page = min(max(self._page + steps, 0), self._pages - 1)

    def draw(self, canvas: Canvas, area: FRect) -> None:
        session, creature, self.area = self.session, self.xray.creature, area
        if not session.thinkers and creature is None:
            words = "No AI is playing. Give one a seat in the set-up to see it think."
            canvas.fill(body_of(area), PANEL)
            canvas.paragraph(words, area, 15, MUTED)
            return
        seat, why = self.xray.seat, self.xray.why_of(creature)
        self._follow(why, creature)
        self._draw_heading(canvas, area, creature)
        body = body_of(area)
        warning = self._warning(seat) if creature is None else ""
        content = why, warning, self._page, self._transition, self._following, creature and creature.line
        draw = partial(self._draw_body, body, why, creature, warning)
        # Beside the Tune panel there are too few lines to spare.
        with canvas.with_room(body.h >= COMPACT_UNDER):
            self.widgets.still("why", body.inflate(16, 0), content, draw, may_lag=True)
        self._draw_timer(canvas, FRect(area.x, area.y + 30, area.w, 18), seat, why)

    def _follow(self, why: Why | None, creature: Creature | None) -> None:
        subject = self.session.watched, creature and (creature.seat, creature.key)
        following = subject, id(self.session.shown.seats)  # a new list means a jump in time
        if following != self._following:
            self._following, self._transition, self._page = following, ("", ""), 0
        if why and why.previous_state != why.state:
            self._transition = why.previous_state, why.state

    def _draw_heading(self, canvas: Canvas, area: FRect, creature: Creature | None) -> None:
        row = FRect(area.x + 40, area.y + 1, area.w - 40, 26)
        canvas.text("WHY", area.x, row.centery, 13, MUTED, "bold")
        if creature is None:
            draw_seat_picker(self.widgets, self.session, self.stage, row, self.xray.watch)
            return
        row.w -= 56
        self.widgets.chooser(row, "creature", (-1, 0, 1), 0, "", self.xray.step_creature)
        draw_name(canvas, creature.name, row.inflate(-ARROWS, 0), TEXT)
        back = FRect(row.right + 6, row.y, 50, row.h)
        self.widgets.button(back, "Back", partial(self.xray.choose, None), size=12, key="whole seat")

    def _draw_timer(self, canvas: Canvas, row: FRect, seat: Seat, why: Why | None) -> None:
        if why and why.tick >= 0:
            wait = max(seat.next_decision - self.session.shown.tick, 0)
            timer = "thinking…" if seat.next_decision == NEVER else f"next in {wait}"
            timer = "its last" if self.session.shown.outcome else timer
            # In two parts, or each frame would have a new line to letter.
            width = canvas.text(f"Decided at tick {why.tick}, ", row.x, row.centery, 12, MUTED)
            canvas.text(timer, row.x + width, row.centery, 12, MUTED)
        if self._pages > 1:
            page = self._page % self._pages

            def turn() -> None:
                self._page = (page + 1) % self._pages

            button = FRect(row.right - 84, row.y, 84, row.h)
            self.widgets.button(
                button, f"More  {page + 1}/{self._pages}", turn, size=12, key="more", radius=9
            )

    def _warning(self, seat: Seat) -> str:
        playback = self.session.playback
        if seat.brain is None and seat.player.brain.lower().endswith(".py"):
            fix = command("replay", "--brain", "F.py")
            return f"This brain is a user's file. To see its reasons, name it: {fix}"
        if seat.brain is None:
            return "This brain has changed too much since the recording to give its reasons."
        if playback and seat.index in playback.decides_otherwise:
            changed = "brain" if playback.first_mismatch is None else "game"
            return (
                f"The {changed} has changed since this was recorded, so today's brain decides otherwise. "
                "The field shows the recorded moves, and these are today's reasons."
            )
        return ""

    def _draw_body(self, body: FRect, why: Why | None, creature: Creature | None, warning: str) -> None:
        canvas = self.widgets.canvas
        canvas.fill(body, PANEL)
        if canvas.ration and canvas.ration.is_used_up():
            return
        sheet = Sheet(self.widgets, body.w, compact=body.h < COMPACT_UNDER)
        self._hints = sheet.hints
        if warning:
            sheet.text(warning, 13, DANGER)
        if why:
            self._add_why(sheet, why, creature)
        elif not warning:
            playback = self.session.playback
            waiting = (
                "Its brain is catching up…"
                if playback and playback.catching_up
                else "It has not decided yet."
            )
            sheet.text(waiting, 15, MUTED)
        if creature is None and type(self.xray.playhead.match_view.scene).creatures is not Scene.creatures:
            sheet.gap(8)
            sheet.add(26, self._draw_invitation)
        if why and creature is None:
            room = body.h - sum(block.height for block in sheet.pages(body.h)[-1])
            rows = self._history.before(self.session, self.session.watched, why.tick)
            add_history(sheet, rows, room, self.xray.playhead.seek)

        pages, y = sheet.pages(body.h), body.y
        self._pages = len(pages)
        for block in pages[min(self._page, len(pages) - 1)]:
            if block.draw:
                block.draw(FRect(body.x, y, body.w, block.height))
            y += block.height

    def _add_why(self, sheet: Sheet, why: Why, creature: Creature | None) -> None:
        sentence = why.sentence or _unspoken(why)
        sheet.text(sentence, 13 if sheet.compact else 15, TEXT, "bold", least_lines=2 if sheet.compact else 3)
        if creature and creature.line and creature.line != why.sentence:
            sheet.text(creature.line, 13, MUTED)
        sheet.gap(6)
        came_from, reached = self._transition
        add_states(sheet, why, came_from if reached == why.state else "")
        for name, roll in list(why.rolls.items())[:MOST_FACTS]:
            sheet.fact(name, roll_in_words(roll), GOOD if roll.passed else DANGER)
        if why.printed:
            sheet.heading("PRINTED")
            sheet.text("\n".join(why.printed.splitlines()[-MOST_PRINTED:]), 12, TEXT, "code")
        ScoreChart(sheet, why, self.xray.palette).add()
        add_tree(sheet, why.tree)
        sheet.gap(8)
        for name, value in list(why.facts.items())[:MOST_FACTS]:
            sheet.fact(name, value)

    def _draw_invitation(self, row: FRect) -> None:
        choose = partial(self.xray.step_creature, 1)
        words = f"Click {self.xray.playhead.match_view.scene.any_creature} to see its reason"
        self.widgets.button(row.inflate(0, -2), words, choose, size=12, key="creature")

    def draw_hint(self, canvas: Canvas) -> None:
        """Beside the dock, for whatever is pointed at or has the focus. Drawn last, over all else."""
        control = self._attended()
        if control is None:
            return
        words = self._hints[control.key][:600]
        lines = canvas.wrapped(words, HINT_WIDTH, 13)
        width = max(canvas.measure(line, 13) for line in lines) + 2
        box = FRect(0, 0, width, len(lines) * 13 * LINE_HEIGHT).move_to(
            midright=(self.area.x - 36, control.rect.centery)
        )
        box.clamp_ip(FRect(0, self.area.y, self.area.x, HEIGHT - 90 - self.area.y))
        canvas.panel(box.inflate(22, 14), NAVY, 8, ACCENT if control.key.startswith("term") else CONTROL, 1.5)
        canvas.paragraph("\n".join(lines), box, 13, TEXT)

    def _attended(self) -> Control | None:
        widgets = self.widgets
        if (
            (under := widgets.under(widgets.pointer))
            and under.key in self._hints
            and under.key == widgets.focus
        ):
            self._pointed_at = under.key
            return under
        if widgets.focus != self._pointed_at:  # the pointer leaves the focus behind, but not its hint
            self._pointed_at = ""
            return (
                widgets.find(widgets.focus) if widgets.show_focus and widgets.focus in self._hints else None
            )
        return None


def _unspoken(why: Why) -> str:
    """For a brain that says nothing, what its scores show."""
    if why.options and why.because:
        return f"“{why.options[0].label}” comes first: {why.because}."
    return "This brain gives no reason. It can, with why.say(…)."
