"""The X-ray's dock: the reason in a sentence, the states, and the ranked options with their terms."""

from functools import partial
from string import ascii_uppercase

from pygame import FRect

from common.sim.replays.playback import Playback
from common.sim.seat import NEVER, Seat
from common.sim.why import Option, Why
from common.ui.draw.canvas import Canvas
from common.ui.draw.theme import ACCENT, CONTROL, DANGER, MUTED, NAVY, PINK, SEATS, SERIES, TEXT, Colour
from common.ui.input.widgets import Widgets
from common.ui.inspect.marks import short
from common.ui.scene import Stage
from common.ui.session.session import Session

ROW = 23
TERM_COLOURS = (*SERIES, PINK, TEXT, "#a8763e", "#2f62d8", "#8aa62a")
NOISE = "noise"


class WhyDock:
    def __init__(self, widgets: Widgets, session: Session, stage: Stage) -> None:
        self.widgets, self.session, self.stage = widgets, session, stage
        self._transition = ("", "")
        """The last change of state that was seen."""
        self._following: object = None

    def draw(self, canvas: Canvas, area: FRect) -> None:
        """Each part takes its height off the top of `area`, and is left out if there is no room."""
        session, area = self.session, area.copy()
        if not session.thinkers:
            canvas.paragraph(
                "No AI is playing. Give one a seat in the set-up to see it think.", area, 15, MUTED
            )
            return
        seat = session.shown.seats[session.watched]
        self._draw_heading(canvas, area, seat)
        if warning := self._warning(seat):
            _take(area, canvas.paragraph(warning, area.move_to(h=72), 13, DANGER) + 6)
        if seat.why is None:
            behind = isinstance(session.shown, Playback) and seat.index in session.shown.catching_up
            note = "Showing it the match so far…" if behind else "It has not decided yet."
            canvas.text(note if seat.brain else "", area.x, area.y + 12, 15, MUTED)
            return
        earlier = session.ghost.seats[seat.index].why if session.ghost and not session.ghost.at_end else None
        scene = session.shown.seats  # a new list means a jump in time
        if self._following != (id(scene), seat.index):
            self._following, self._transition = (id(scene), seat.index), ("", "")
        content = seat.why, earlier, self.session.panels.tuning, self._following
        self.widgets.still(
            "why", area.inflate(8, 0), content, partial(self._draw_why, canvas, area, seat.why, earlier)
        )

    def _draw_why(self, canvas: Canvas, area: FRect, why: Why, earlier: Why | None) -> None:
        if earlier:
            self._draw_both(canvas, area, earlier, why)
        else:
            lines = 3 if self.session.panels.tuning else 4
            sentence = why.sentence or "This brain gives no reason. It can, with why.say(…)."
            _take(
                area, max(canvas.paragraph(sentence, area.move_to(h=20.3 * lines), 15, TEXT, "bold"), 41) + 6
            )
        for line in why.printed.splitlines()[-3:]:
            canvas.text(line, area.x, area.y + 9, 13, MUTED, "code", width=area.w)
            _take(area, 19)
        self._draw_states(canvas, area, why)
        _draw_options(canvas, area, why)
        for name, value in list(why.facts.items())[: int(area.h // 21)]:
            width = canvas.text(value, area.right, area.y + 10, 13, TEXT, "bold", "right", area.w * 0.62)
            canvas.text(name, area.x, area.y + 10, 13, MUTED, width=area.w - width - 8)
            _take(area, 21)

    def _draw_heading(self, canvas: Canvas, area: FRect, seat: Seat) -> None:
        session, y = self.session, area.y + 14
        draw_seat_picker(self.widgets, session, self.stage, FRect(area.x + 40, area.y + 1, 172, 26))
        canvas.text("WHY", area.x, y, 13, MUTED, "bold")
        wait = max(seat.next_decision - session.shown.tick, 0)
        timer = "thinking…" if seat.next_decision == NEVER else f"next in {wait} tick{'s' * (wait != 1)}"
        canvas.text(timer if seat.brain else "", area.right, y, 12, MUTED, align="right")
        _take(area, 34)

    def _warning(self, seat: Seat) -> str:
        playback = self.session.playback
        if seat.brain is None and seat.player.brain.lower().endswith(".py"):
            return "This brain is a user's file. To see its reasons, name it: glassbox replay --brain F.py"
        if seat.brain is None:
            return "This brain has changed too much since the recording to give its reasons."
        if playback and seat.index in playback.decides_otherwise:
            return "The brain now decides otherwise than in this recording. These are today's reasons."
        return ""

    def _draw_both(self, canvas: Canvas, area: FRect, earlier: Why, now: Why) -> None:
        width, heights = (area.w - 12) / 2, []
        for x, heading, why, colour in (
            (area.x, "BEFORE", earlier, MUTED),
            (area.right - width, "NOW", now, TEXT),
        ):
            canvas.text(heading, x, area.y + 6, 12, MUTED if why is earlier else ACCENT, "bold")
            heights.append(canvas.paragraph(why.sentence, FRect(x, area.y + 15, width, 88), 13, colour))
        _take(area, max(*heights, 70) + 20)

    def _draw_states(self, canvas: Canvas, area: FRect, why: Why) -> None:
        """Each state as a pill, with an arrow for the latest change."""
        if why.previous_state != why.state:
            self._transition = why.previous_state, why.state
        pills, x, y = {}, area.x, area.y + 9
        for state in why.states[:10]:
            label = state[:1].upper() + state[1:].replace("_", " ")
            width = min(canvas.measure(label, 12, "bold") + 14, area.w)
            if x + width > area.right + 1:
                x, y = area.x, y + 33
            pills[state] = pill = FRect(x, y, width, 24)
            canvas.panel(pill, ACCENT if state == why.state else CONTROL, 12)
            canvas.text(
                label, *pill.center, 12, NAVY if state == why.state else MUTED, "bold", "centre", width
            )
            x += width + 4
        old, new = self._transition
        if new == why.state and old in pills and new in pills:
            (x0, y0), (x1, y1) = pills[old].midtop, pills[new].midtop
            side = pills[old].midbottom if y0 < y1 else (x0, y0)
            canvas.line(
                [side, (x0, y1 - 8), (x1, y1 - 8), (x1, y1 - 4)]
                if y0 <= y1
                else [(x0, y0), pills[new].midbottom],
                ACCENT,
                1.5,
            )
            canvas.polygon([(x1 - 4, y1 - 6), (x1 + 4, y1 - 6), (x1, y1 - 1)], ACCENT)
        if pills:
            _take(area, y + 32 - area.y)


def draw_seat_picker(widgets: Widgets, session: Session, stage: Stage, rect: FRect) -> None:
    """Which AI the X-ray and the Tune panel are about."""
    name = stage.names[session.watched]
    if len(session.thinkers) > 1:
        widgets.chooser(
            rect,
            "watched",
            session.thinkers,
            session.watched,
            name,
            lambda seat: session.look_inside(seat, session.xray),
        )
        widgets.canvas.bar(FRect(rect.x + 30, rect.bottom - 2, rect.w - 60, 2), SEATS[session.watched], 1)
    else:
        widgets.canvas.text(name, rect.x + 4, rect.centery, 14, SEATS[session.watched], "bold", width=rect.w)


def _take(area: FRect, height: float) -> None:
    area.y += height
    area.h = max(area.h - height, 0)


def _terms(option: Option) -> dict[str, float]:
    terms = (option.terms or {"score": option.score - option.noise}) | {NOISE: option.noise}
    return {name: value for name, value in terms.items() if 0 < abs(value) < 1e18}


def _draw_options(canvas: Canvas, area: FRect, why: Why) -> None:
    names = list(dict.fromkeys(name for option in why.options for name in (*option.terms, *_terms(option))))
    names = names[: len(TERM_COLOURS)]
    colours = {name: MUTED if name == NOISE else TERM_COLOURS[n] for n, name in enumerate(names)}
    legend = _lay_out_legend(canvas, names, area.w)
    legend_height = legend[-1][2] + 22 if legend else 0
    options = why.options[: max(int((area.h - legend_height) // ROW), 0)]
    if not options:
        return
    gains = max(sum(value for value in _terms(option).values() if value > 0) for option in options)
    losses = max(-sum(value for value in _terms(option).values() if value < 0) for option in options)
    label_width = min(max(canvas.measure(f"W {option.label}", 13) for option in options) + 6, 186)
    scale = (area.w - label_width - 44) / (gains + losses or 1)
    for letter, option in zip(ascii_uppercase, options, strict=False):
        y = area.y + ROW / 2
        canvas.text(
            f"{letter} {option.label}",
            area.x,
            y,
            13,
            ACCENT if letter == "A" else TEXT,
            width=label_width - 4,
        )
        canvas.text(short(option.score), area.right, y, 13, TEXT, "bold", "right")
        _draw_bar(canvas, area.x + label_width + losses * scale, y, scale, _terms(option), colours)
        _take(area, ROW)
    for name, x, y in legend:
        canvas.bar(FRect(area.x + x, area.y + y + 5, 9, 9), colours[name], 2)
        canvas.text(name.replace("_", " "), area.x + x + 13, area.y + y + 10, 12, MUTED, width=area.w - 13)
    _take(area, legend_height)


def _lay_out_legend(canvas: Canvas, names: list[str], width: float) -> list[tuple[str, float, float]]:
    places, x, y = [], 0.0, 0.0
    for name in names:
        needed = canvas.measure(name.replace("_", " "), 12) + 13
        if x and x + needed > width:
            x, y = 0.0, y + 17
        places.append((name, x, y))
        x += needed + 10
    return places


def _draw_bar(
    canvas: Canvas, zero: float, y: float, scale: float, terms: dict[str, float], colours: dict[str, Colour]
) -> None:
    """Gains stack to the right of zero, and penalties to the left."""
    left = right = zero
    for name, value in terms.items():
        width = abs(value) * scale
        left, right, x = (left, right + width, right) if value > 0 else (left - width, right, left - width)
        canvas.bar(FRect(x, y - 7, max(width - 1, 1), 14), colours.get(name, MUTED))
    canvas.fill(FRect(zero - 1, y - 9, 1, 18), TEXT)
