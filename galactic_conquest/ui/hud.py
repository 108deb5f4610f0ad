"""The top bar, and the hand-over between people."""

from collections.abc import Callable

from pygame import FRect

from common.ui.draw.canvas import Canvas
from common.ui.draw.theme import ACCENT, CONTROL, DANGER, MUTED, NAVY, PLAYER, SEATS, TEAL, TEXT
from common.ui.input.keymap import BINDINGS
from common.ui.input.widgets import Widgets
from galactic_conquest.position import NAMES, Position
from galactic_conquest.rules import actions
from galactic_conquest.state import State
from galactic_conquest.ui.scenery.shapes import ART, draw_emblem

LAST_ROUNDS = 5


def draw_clock(canvas: Canvas, area: FRect, state: State) -> None:
    """The round, and under it the time to the next payment, or whose turn it is."""
    rounds, x, y = state.position.options.rounds, area.x, area.centery
    ink = DANGER if state.round > rounds - LAST_ROUNDS else TEXT
    canvas.text(f"Round {state.round} of {rounds}", x, y - 8, 15, ink, "bold")
    if state.turn is None:
        track = FRect(x, y + 7, 130, 7)
        canvas.panel(track, CONTROL, 3)
        canvas.bar(track.move_to(w=track.w * state.clock / state.round_ticks), PLAYER)
    elif not state.outcome:
        draw_emblem(canvas, state.turn, (x + 6, y + 12), 13)
        canvas.text(f"{NAMES[state.turn]} to play", x + 18, y + 12, 13, SEATS[state.turn], "bold")


def draw_purse(canvas: Canvas, area: FRect, state: State, seat: int) -> None:
    """One empire's energy, income and orders."""
    position, x, y = state.position, area.x + 170, area.centery
    empire = position.empires[seat]
    draw_emblem(canvas, seat, (x, y), 22)
    canvas.sprite(ART + "energy", x + 34, y, 26)
    canvas.text(str(empire.energy), x + 50, y, 26, ACCENT, "title")
    after = x + 60 + 15 * len(str(position.options.energy_cap))
    full = empire.energy >= position.options.energy_cap
    canvas.text("energy: full" if full else "energy", after, y - 8, 12, DANGER if full else MUTED)
    canvas.text(f"+{actions.income(position, seat)} a round", after, y + 9, 13, TEXT, "bold")
    x += 224
    in_hand = empire.orders - len(state.queued[seat])
    canvas.text(str(in_hand), x, y, 26, TEAL if in_hand else MUTED, "title")
    canvas.text("order" if in_hand == 1 else "orders", x + 22, y, 13, MUTED)
    for number in range(empire.handicap.orders):
        pip = FRect(x + 72 + 26 * number, y - 14, 28, 28)
        canvas.sprite(
            ART + "order", *pip.center, pip.w, colours=() if number < in_hand else ((TEAL, CONTROL),)
        )
        if number == in_hand and state.turn is None:
            ticks = state.recharge_ticks(seat)
            with canvas.clipped(pip.move_to(w=pip.w * (state.clock % ticks) / ticks)):
                canvas.sprite(ART + "order", *pip.center, pip.w, opacity=0.55)


def draw_shares(canvas: Canvas, area: FRect, position: Position) -> None:
    """For those who watch with no fog: each empire's share of the map."""
    track = FRect(area.x + 170, area.centery - 9, area.w - 180, 18)
    canvas.panel(track, CONTROL, 5)
    x = track.x
    for seat in range(len(position.empires)):
        width = track.w * position.owner.count(seat) / position.galaxy.open_hexes
        if width:
            canvas.bar(FRect(x, track.y, width - 1, track.h), SEATS[seat], 5)
        if width > track.h:
            draw_emblem(canvas, seat, (x + width / 2, track.centery), 14)
        x += width


def draw_hand_over(widgets: Widgets, area: FRect, seat: int, name: str, ready: Callable[[], None]) -> None:
    canvas, box = widgets.canvas, FRect(0, 0, 440, 240).move_to(center=area.center)
    canvas.panel(box, NAVY, 18, SEATS[seat], 3)
    draw_emblem(canvas, seat, (box.centerx, box.y + 44), 44)
    canvas.text(f"{NAMES[seat]} to play", box.centerx, box.y + 96, 30, SEATS[seat], "title", "centre")
    canvas.text(f"Pass the machine to {name}, and look away.", box.centerx, box.y + 134, 15, align="centre")
    button = FRect(box.centerx - 135, box.bottom - 72, 270, 46)
    widgets.button(button, BINDINGS.hint("Show my map  ([Enter] or [pad A])"), ready, fill=ACCENT, size=16)
