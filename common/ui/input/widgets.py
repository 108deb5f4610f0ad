"""Buttons, choosers, switches and sliders. Each works by mouse, keyboard and pad."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TypeVar

from pygame import FRect

from common.ui.draw import pictures
from common.ui.draw.canvas import Canvas
from common.ui.draw.theme import ACCENT, CONTROL, GOOD, HOVER, MUTED, NAVY, PLAYER, TEXT, Colour
from common.ui.input.focus import Control, Controls, Typing
from common.ui.input.keymap import BINDINGS
from common.ui.input.stills import Still, Stills

T = TypeVar("T")
Action = Callable[[], object]
HOTKEY_GAP = 2
BUSY_SECONDS = 0.0007
KEY_OF_LABEL = re.compile(r"  \(([\w+]+)\)$")
"""As in "Rewind  (R)". It is shown as the key or button in force."""


class Widgets(Controls):
    canvas: Canvas

    def __init__(self, play: Callable[[str], None]) -> None:
        super().__init__(play)
        self._stills = Stills()

    def still(self, name: str, rect: FRect, content: object, draw: Action, may_lag: bool = False) -> None:
        """Calls `draw` only when `content` or the user's attention has changed, and otherwise repeats the
        last picture of `rect` with its controls. `content` must cover everything that `draw` depends on.

        With `may_lag`, a change that comes in a busy frame shows in the next.
        """
        surface = self.canvas.surface
        pixels = self.canvas.pixels(rect).clip(surface.get_clip())
        typing = self.typing and (self.typing.key, self.typing.text, self.typing.selected)
        attention = self.hovered(rect) and self.pointer, self.show_focus, self.focus, typing
        key = content, attention, BINDINGS.on_pad, pictures.CACHE.times_forgotten
        lag = may_lag and pictures.CACHE.paints_ahead and pictures.STOPWATCH.seconds > BUSY_SECONDS
        if last := self._stills.repeat(name, key, pixels, surface, lag):
            self.controls += last.controls
            return
        first = len(self.controls)
        draw()
        if self.canvas.ration and self.canvas.ration.refusals:
            return
        self._stills.keep(name, Still(key, pixels, self.controls[first:]), surface)

    def begin(self, canvas: Canvas) -> None:
        self.canvas, self.controls = canvas, []

    def hovered(self, rect: FRect) -> bool:
        return rect.collidepoint(self.pointer)

    def place(self, control: Control, radius: float = 10) -> bool:
        """Registers a control, and rings it if it has the focus."""
        if focused := self.add(control):
            self.canvas.panel(control.rect.inflate(8, 8), None, radius + 4, TEXT)
        return focused

    def button(
        self,
        rect: FRect,
        label: str,
        action: Action | None,
        *,
        fill: Colour = CONTROL,
        size: float = 15,
        icon: str = "",
        key: str = "",
        focusable: bool = True,
        radius: float = 10,
    ) -> None:
        """With no action it is greyed out. With an `icon` from assets/art/icons, the label only names it."""
        bright = fill != CONTROL and action is not None
        if action:
            self.place(Control(key or label, rect, action, focusable=focusable), radius)
        ground = fill if bright else HOVER if action and self.hovered(rect) else CONTROL
        self.canvas.panel(rect, ground, radius, TEXT if bright and self.hovered(rect) else None)
        ink = NAVY if bright else TEXT if action else MUTED
        if icon:
            self.canvas.sprite(f"icons/{icon}", *rect.center, size + 3, colours=(("#ffffff", ink),))
        else:
            shown = KEY_OF_LABEL.sub(_key_in_force, label)
            self.canvas.text(
                shown, *rect.center, size, ink, "bold" if action else "text", "centre", rect.w - 10
            )

    def hotkey(self, x: float, y: float, key: str, label: str, action: Action, on: bool = False) -> float:
        """A key's name and meaning that can also be clicked, ending at `x`. Returns where it starts."""
        canvas, name = self.canvas, BINDINGS.prompt_name(key)
        width = self.hotkey_width(key, label)
        rect = FRect(x - width + HOTKEY_GAP, y - 13, width - HOTKEY_GAP, 26)
        self.add(Control(f"hotkey {key}", rect, action, focusable=False))
        if on or self.hovered(rect):
            canvas.panel(rect, ACCENT if on else HOVER, 13)
        canvas.text(name, rect.x + 8, y, 13, NAVY if on else TEXT, "bold")
        canvas.text(label, rect.right - 8, y, 13, NAVY if on else MUTED, align="right")
        return x - width

    def hotkey_width(self, key: str, label: str) -> float:
        words = self.canvas.measure(BINDINGS.prompt_name(key), 13, "bold") + self.canvas.measure(label, 13)
        return words + 21 + HOTKEY_GAP

    def segments(
        self,
        rect: FRect,
        key: str,
        labels: Mapping[T, str],
        value: T | None,
        change: Callable[[T], object],
        colour: Colour = ACCENT,
        focusable: bool = True,
    ) -> None:
        """A few choices side by side."""
        step = partial(_step, list(labels), value, change)
        whole = Control(key, rect, _keep, partial(step, wrap=False), turn=step, focusable=focusable)
        self.place(whole, rect.h / 2)
        self.canvas.panel(rect, CONTROL, rect.h / 2)
        width = (rect.w - 6) / len(labels)
        for number, (choice, label) in enumerate(labels.items()):
            part = FRect(rect.x + 3 + number * width, rect.y + 3, width, rect.h - 6)
            self.add(Control(f"{key} {choice}", part, partial(change, choice), focusable=False))
            if choice == value or self.hovered(part):
                self.canvas.panel(part, colour if choice == value else HOVER, rect.h / 2)
            self.canvas.text(
                label, *part.center, 14, NAVY if choice == value else TEXT, "bold", "centre", width - 6
            )

    def chooser(
        self, rect: FRect, key: str, choices: Sequence[T], value: T, label: str, change: Callable[[T], object]
    ) -> None:
        """One of many choices, between two arrows."""
        step = partial(_step, choices, value, change)
        self.place(Control(key, rect, _keep, step, turn=step))
        self.add(Control(f"{key} label", rect, partial(step, 1), focusable=False, part_of=key))
        self.canvas.panel(rect, CONTROL)
        self.canvas.text(label, *rect.center, 14, TEXT, "bold", "centre", rect.w - 56)
        for direction, x in ((-1, rect.x), (1, rect.right - 30)):
            arrow = FRect(x, rect.y, 30, rect.h)
            self.add(Control(f"{key} {direction:+}", arrow, partial(step, direction), focusable=False))
            ink = (("#ffffff", ACCENT if self.hovered(arrow) else MUTED),)
            self.canvas.sprite("icons/chevron", *arrow.center, 14, flip=direction < 0, colours=ink)

    def pager(self, rect: FRect, page: int, pages: int, turn_to: Callable[[int], object]) -> None:
        """Nothing, if there is only one page."""
        if pages > 1:
            self.chooser(rect, "page", range(pages), page, f"Page {page + 1} of {pages}", turn_to)

    def switch(
        self,
        rect: FRect,
        label: str,
        on: bool,
        change: Callable[[bool], object],
        size: float = 15,
        key: str = "",
    ) -> None:
        self.place(Control(key or label, rect, partial(change, not on)))
        track = FRect(rect.right - 52, rect.centery - 11, 44, 22)
        self.canvas.text(label, rect.x + 8, rect.centery, size, width=rect.w - 105)
        self.canvas.text("On" if on else "Off", track.x - 8, rect.centery, 13, MUTED, align="right")
        self.canvas.panel(track, GOOD if on else HOVER, 11)
        self.canvas.disc(track.right - 11 if on else track.x + 11, track.centery, 8, NAVY if on else TEXT)

    def slider(
        self, track: FRect, key: str, share: float, change: Callable[[float], object], colour: Colour = PLAYER
    ) -> None:
        """The part of a slider that the mouse drags. The caller places a control for the keys around it."""

        def drag(point: tuple[float, float]) -> None:
            change(min(max((point[0] - track.x) / track.w, 0.0), 1.0))

        self.add(Control(f"{key} slider", track.inflate(16, 18), drag=drag, focusable=False, part_of=key))
        filled = track.w * min(max(share, 0.0), 1.0)
        self.canvas.panel(track, HOVER, track.h / 2)
        self.canvas.bar(FRect(track.x, track.y, filled, track.h), colour, track.h / 2)
        self.canvas.disc(track.x + filled, track.centery, 8, "#ffffff")

    def start_typing(self, key: str, text: str, commit: Callable[[str], object]) -> None:
        self.typing = Typing(key, text, commit)

    def typed_into(self, rect: FRect, key: str) -> bool:
        """Draws the text field if `key` is being typed in, and says whether it is."""
        if self.typing is None or self.typing.key != key:
            return False
        self.canvas.panel(rect, NAVY, 6, ACCENT)
        shown = self.typing.text[-int((rect.w - 20) / self.canvas.measure("m", 14, "code")) :]
        width = self.canvas.measure(shown, 14, "code") if shown else 0
        if self.typing.selected:
            self.canvas.fill(FRect(rect.x + 8, rect.centery - 8, width, 16), HOVER)
        self.canvas.text(shown, rect.x + 8, rect.centery, 14, TEXT, "code")
        self.canvas.fill(FRect(rect.x + 9 + width, rect.centery - 8, 2, 16), ACCENT)
        return True


def _key_in_force(key: re.Match[str]) -> str:
    name = BINDINGS.button_for(key[1]) if BINDINGS.on_pad else BINDINGS.key_name(key[1])
    return f"  ({name})" if name else ""


def _keep() -> None:
    """People press Enter or A to confirm what they have just chosen, so that must not change it."""


def _step(
    choices: Sequence[T], value: T | None, change: Callable[[T], object], direction: int, wrap: bool = True
) -> None:
    position = choices.index(value) if value is not None and value in choices else -1
    if wrap or position < 0 or 0 <= position + direction < len(choices):
        change(choices[(position + direction) % len(choices)])
