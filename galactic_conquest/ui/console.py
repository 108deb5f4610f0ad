"""The strip under the map: what the next click will do, the buttons, and the key to the sectors."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from common.ui.draw.canvas import Canvas
from common.ui.draw.theme import ACCENT, CONTROL, DANGER, MUTED, NAVY, PANEL, TEAL, TEXT, Colour
from common.ui.input.widgets import Widgets
from galactic_conquest.clock import orders_forgone
from galactic_conquest.commands import Expand, caption
from galactic_conquest.options import ConquestOptions
from galactic_conquest.state import State
from galactic_conquest.ui import words
from galactic_conquest.ui.pilot import Pilot
from galactic_conquest.ui.stamps import ART

CONSOLE_HEIGHT = 62
BUTTON_WIDTH = 86
KEYS = {
    "previous": ("Q", "LB"),
    "second": ("X", "X"),
    "third": ("C", "Y"),
    "undo": ("Z", "Left stick"),
    "next": ("E", "RB"),
}
"""On the keyboard, and on a pad."""


class Button(NamedTuple):
    action: str
    """Its name in the keymap."""
    label: str
    run: Callable[[State], None]
    enabled: bool = True
    urgent: bool = False


def buttons_of(pilot: Pilot, state: State) -> list[Button]:
    """Only those that mean something under these rules."""
    options, my_turn = state.position.options, state.turn == pilot.seat
    buttons = [Button("previous", "Next fleet", pilot.next_fleet)]
    if options.squadrons > 1:
        most = pilot.squadrons == options.squadrons
        label = f"Build ×{pilot.squadrons}" if not most else "Build half" if pilot.half else "Build most"
        buttons.append(Button("second", label, pilot.count_squadrons, urgent=not most))
    if options.fleets_leave:
        label = "Send half" if pilot.half else "Send all"
        buttons.append(Button("third", label, pilot.toggle_half, urgent=pilot.half))
    if state.turn is not None:
        spent = my_turn and not state.position.empires[pilot.seat].orders
        buttons.append(Button("undo", "Undo", pilot.undo, state.can_undo(pilot.seat)))
        buttons.append(Button("next", "End turn", pilot.end_turn, my_turn, spent))
    return buttons


def advice(pilot: Pilot, state: State) -> tuple[str, str, Colour]:
    """A headline, a detail and its colour, for the hex under the cursor."""
    view, seat, here = pilot.view(state), pilot.seat, pilot.cursor
    title, detail = words.of_hex(view, here)
    if pilot.complaint:
        return title, pilot.complaint, DANGER
    if state.turn == seat and not view.empires[seat].orders:
        spent = (
            "To move early costs orders in round 1."
            if orders_forgone(state, seat)
            else "Your orders are spent."
        )
        return title, f"{spent} End the turn.", ACCENT
    if pilot.waiting and pilot.picked is None and here == pilot.waiting.target:
        cancel = "B" if pilot.on_pad else "Esc or a right click"
        return (
            f"Next: {caption(view.galaxy, pilot.waiting)}",
            f"It goes with your next order. {cancel} cancels it.",
            TEAL,
        )
    if (action := pilot.plan(view, here)) is None:
        if here == pilot.picked:
            return (
                title,
                "Choose a lit hex." if pilot.choices(state) else "No order is open from here.",
                MUTED,
            )
        return title, f"{detail} Pick it to see its orders.", MUTED
    if reason := pilot.fault(action, state):
        return title, f"{detail} {reason}" if isinstance(action, Expand) else reason, MUTED
    title, detail = words.of_order(view, seat, action)
    return title, detail, MUTED


def draw_console(widgets: Widgets, area: FRect, pilot: Pilot, state: State, rolling: bool) -> None:
    canvas, buttons = widgets.canvas, buttons_of(pilot, state)
    left = area.right - 4 - (BUTTON_WIDTH + 5) * len(buttons)
    battle = f"The battle for {state.position.galaxy.name(pilot.cursor)}", "The dice are rolling.", MUTED
    draw_message(canvas, area, left - 8, *(battle if rolling else advice(pilot, state)))
    for number, button in enumerate(buttons):
        rect = FRect(left + (BUTTON_WIDTH + 5) * number, area.y + 8, BUTTON_WIDTH, area.h - 16)
        run = partial(button.run, state) if button.enabled else None
        widgets.button(rect, "", run, fill=ACCENT if button.urgent else CONTROL, key=button.action)
        ink = NAVY if button.urgent else TEXT if button.enabled else MUTED
        canvas.text(button.label, rect.centerx, rect.y + 15, 14, ink, "bold", "centre")
        canvas.text(
            KEYS[button.action][pilot.on_pad],
            rect.centerx,
            rect.y + 33,
            12,
            NAVY if button.urgent else MUTED,
            align="centre",
        )


def draw_message(
    canvas: Canvas, area: FRect, right: float, title: str, detail: str, ink: Colour = MUTED
) -> None:
    canvas.fill(area, PANEL)
    x = area.x + 16
    lines = canvas.wrapped(detail, right - x, 13)
    top = area.y + (22 if len(lines) < 2 else 14)
    canvas.text(title, x, top, 16, TEXT, "bold", width=right - x)
    for number, line in enumerate(lines):
        canvas.text(line, x, top + 20 + 16 * number, 13, ink)


def draw_key(area: FRect, options: ConquestOptions, canvas: Canvas) -> None:
    """For those who only watch: what each kind of sector pays."""
    canvas.surface.fill(PANEL)
    kinds = ("hq", "star", "planet", "asteroids", "nebula", "black_hole")
    for number, kind in enumerate(kinds):
        x = area.x + 16 + (area.w - 32) * number / len(kinds)
        detail = "blocks the way" if kind == "black_hole" else _pays(options, kind)
        canvas.sprite(ART + ("planet_0" if kind == "planet" else kind), x + 22, area.centery, 44)
        canvas.text(words.SECTORS[kind], x + 50, area.centery - 9, 14, TEXT, "bold")
        canvas.text(detail, x + 50, area.centery + 10, 13, MUTED)


def _pays(options: ConquestOptions, kind: str) -> str:
    energy = getattr(options.yields, kind)
    return f"+{energy} a round" if energy else "slow to cross" if kind == "nebula" else "pays nothing"
