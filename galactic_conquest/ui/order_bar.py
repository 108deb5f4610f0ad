"""The strip under the map: what the next click will do, the buttons, and the key to the sectors."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from common.ui.draw.canvas import Canvas
from common.ui.draw.theme import ACCENT, CONTROL, DANGER, MUTED, NAVY, PANEL, TEAL, TEXT, Colour
from common.ui.input.keymap import BINDINGS
from common.ui.input.widgets import Widgets
from galactic_conquest.commands import Expand, caption
from galactic_conquest.galaxy import SHELTERS
from galactic_conquest.options import ConquestOptions
from galactic_conquest.rules import orders_forgone
from galactic_conquest.state import State
from galactic_conquest.ui import words
from galactic_conquest.ui.controls import Controls
from galactic_conquest.ui.scenery.shapes import ART

ORDER_BAR_HEIGHT = 62
BUTTON_WIDTH = 86
KEYS = {
    "previous": ("[Q]", "[pad LB]"),
    "second": ("[X]", "[pad X]"),
    "third": ("[C]", "[pad Y]"),
    "undo": ("[Z]", "[pad L3]"),
    "next": ("[E]", "[pad RB]"),
}
"""On the keyboard, and on a pad."""


class Button(NamedTuple):
    action: str
    """Its name in the keymap."""
    label: str
    run: Callable[[State], None]
    enabled: bool = True
    urgent: bool = False


def buttons_of(controls: Controls, state: State) -> list[Button]:
    """Only those that mean something under these rules."""
    options, my_turn = state.position.options, state.turn == controls.seat
    buttons = [Button("previous", "Next fleet", controls.next_fleet)]
    if options.squadrons > 1:
        most = controls.squadrons == options.squadrons
        label = (
            f"Build ×{controls.squadrons}" if not most else "Build half" if controls.half else "Build most"
        )
        buttons.append(Button("second", label, controls.count_squadrons, urgent=not most))
    if options.fleets_leave:
        label = "Send half" if controls.half else "Send all"
        buttons.append(Button("third", label, controls.toggle_half, urgent=controls.half))
    if state.turn is not None:
        spent = my_turn and not state.position.empires[controls.seat].orders
        buttons.append(Button("undo", "Undo", controls.undo, state.can_undo(controls.seat)))
        buttons.append(Button("next", "End turn", controls.end_turn, my_turn, spent))
    return buttons


def advice(controls: Controls, state: State) -> tuple[str, str, Colour]:
    """A headline, a detail and its colour, for the hex under the cursor."""
    view, seat, here = controls.view(state), controls.seat, controls.cursor
    title, detail = words.of_hex(view, here)
    if controls.complaint:
        return title, controls.complaint, DANGER
    if state.turn == seat and not view.empires[seat].orders:
        spent = (
            "To move early costs orders in round 1."
            if orders_forgone(state, seat)
            else "Your orders are spent."
        )
        return title, f"{spent} End the turn.", ACCENT
    if controls.waiting and controls.picked is None and here == controls.waiting.target:
        cancel = BINDINGS.button_name("B") if controls.on_pad else "Esc or a right click"
        return (
            f"Next: {caption(view.galaxy, controls.waiting)}",
            f"It goes with your next order. {cancel} cancels it.",
            TEAL,
        )
    if (action := controls.plan(view, here)) is None:
        if here == controls.picked:
            return (
                title,
                words.of_picked(view, seat, here, has_choices=bool(controls.choices(state))),
                MUTED,
            )
        return title, f"{detail} Pick it to see its orders.", MUTED
    if reason := controls.fault(action, state):
        says_what_it_pays = isinstance(action, Expand) and view.galaxy.sectors[here] != "black_hole"
        return title, f"{detail} {reason}" if says_what_it_pays else reason, MUTED
    title, detail = words.of_order(view, seat, action)
    return title, detail, MUTED


def draw_order_bar(widgets: Widgets, area: FRect, controls: Controls, state: State, rolling: bool) -> None:
    canvas, buttons = widgets.canvas, buttons_of(controls, state)
    left = area.right - 4 - (BUTTON_WIDTH + 5) * len(buttons)
    battle = f"The battle for {state.position.galaxy.name(controls.cursor)}", "The dice are rolling.", MUTED
    draw_message(canvas, area, left - 8, *(battle if rolling else advice(controls, state)))
    for number, button in enumerate(buttons):
        rect = FRect(left + (BUTTON_WIDTH + 5) * number, area.y + 8, BUTTON_WIDTH, area.h - 16)
        run = partial(button.run, state) if button.enabled else None
        widgets.button(rect, "", run, fill=ACCENT if button.urgent else CONTROL, key=button.action)
        ink = NAVY if button.urgent else TEXT if button.enabled else MUTED
        canvas.text(button.label, rect.centerx, rect.y + 15, 14, ink, "bold", "centre")
        canvas.text(
            BINDINGS.hint(KEYS[button.action][controls.on_pad]),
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
    canvas.fill(area, PANEL)
    kinds = ("hq", "star", "planet", "asteroids", "nebula", "black_hole")
    for number, kind in enumerate(kinds):
        x = area.x + 16 + (area.w - 32) * number / len(kinds)
        detail = "blocks the way" if kind == "black_hole" else _pays(options, kind)
        canvas.sprite(ART + ("planet_0" if kind == "planet" else kind), x + 22, area.centery, 44)
        canvas.text(words.SECTORS[kind], x + 50, area.centery - 9, 14, TEXT, "bold")
        canvas.text(detail, x + 50, area.centery + 10, 13, MUTED)


def _pays(options: ConquestOptions, kind: str) -> str:
    energy = getattr(options.yields, kind)
    if options.shelter and kind in SHELTERS:
        return f"+{energy}, shelters" if energy else "slow, shelters" if kind == "nebula" else "shelters"
    return f"+{energy} a round" if energy else "slow to cross" if kind == "nebula" else "pays nothing"
