"""Turns keyboard and gamepad events into actions, and remembers what is held down."""

from collections.abc import Hashable
from contextlib import suppress
from typing import Any

import pygame
from msgspec import Struct, structs

from common.sim.point import Point
from common.ui.input.keymap import BINDINGS, DIRECTIONS, PAD_AXES, button_action, key_action

REPEAT_DELAY, REPEAT_GAP = 0.35, 0.07
PAD_PROMPT_SECONDS = 5
"""In a match, prompts turn to the pad once the keys have rested this long, since two may be playing."""
STICK_DEAD_ZONE, STICK_PRESS = 0.25, 0.6


class Press(Struct, frozen=True):
    action: str
    """One of the names in `keymap`."""
    hand: int = 0
    """With two people: 0 for WASD and the first pad, 1 for the arrows and the second pad."""
    repeat: bool = False
    pad: bool = False
    """So that a hint can name a button instead of a key."""

    @property
    def is_space(self) -> bool:
        """Space, or A on a pad. Enter is left for the control that has the focus."""
        return self.action == "confirm" and (self.pad or self.hand == 0)


class Hold(Struct):
    press: Press
    strength: float = 1.0
    repeat_in: float = REPEAT_DELAY


class PadSeat(Struct):
    """It waits for its pad while that is unplugged, so that two players never swap."""

    model: str
    pad: int


class Inputs:
    def __init__(self) -> None:
        self._held: dict[Hashable, Hold] = {}
        self._tapped: dict[Hashable, Hold] = {}
        """Pressed since the last tick, so that a tap shorter than a frame still counts."""
        self._pads: dict[int, Any] = {}
        self._seats: list[PadSeat] = []
        self._since_key: float = PAD_PROMPT_SECONDS
        BINDINGS.on_pad = False

    def start_pads(self) -> None:
        """This can stall for a second, so it waits until the first frame is up."""
        from pygame._sdl2 import controller

        with suppress(pygame.error):
            controller.init()

    def note_device(self, event: pygame.Event, in_a_match: bool) -> None:
        is_tilt = event.type == pygame.CONTROLLERAXISMOTION and abs(event.value) / 32768 >= STICK_PRESS
        if event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            BINDINGS.on_pad, self._since_key = False, 0.0
        elif event.type == pygame.CONTROLLERBUTTONDOWN or is_tilt:
            if not in_a_match:
                self._since_key = PAD_PROMPT_SECONDS
            BINDINGS.on_pad = self._since_key >= PAD_PROMPT_SECONDS

    def translate(self, event: pygame.Event) -> Press | None:
        match event.type:
            case pygame.KEYDOWN if meaning := key_action(event):
                return self._hold(event.scancode, Press(*meaning))
            case pygame.KEYUP:
                self._held.pop(event.scancode, None)
            case pygame.CONTROLLERBUTTONDOWN if action := button_action(event.button):
                press = Press(action, self.hand_of(event.instance_id), pad=True)
                return self._hold((event.instance_id, event.button), press)
            case pygame.CONTROLLERBUTTONUP:
                self._held.pop((event.instance_id, event.button), None)
            case pygame.CONTROLLERAXISMOTION if event.axis in PAD_AXES:
                return self._tilt(event.instance_id, event.axis, event.value / 32768)
            case pygame.CONTROLLERDEVICEADDED:
                self._plug_in(event.device_index)
            case pygame.CONTROLLERDEVICEREMOVED:
                self._pads.pop(event.instance_id, None)
        return None

    def repeats(self, seconds: float) -> list[Press]:
        """A direction that stays held presses again and again."""
        presses = []
        self._since_key += seconds
        for hold in self._held.values():
            if hold.press.action in DIRECTIONS and hold.strength >= STICK_PRESS:
                hold.repeat_in -= seconds
                if hold.repeat_in <= 0:
                    hold.repeat_in = REPEAT_GAP
                    presses.append(structs.replace(hold.press, repeat=True))
        return presses

    def direction(self, hand: int | None = None) -> Point:
        """Where one hand, or anyone, is steering: each axis from −1 to 1."""
        x = y = 0.0
        for hold in (self._tapped | self._held).values():
            if hold.press.action in DIRECTIONS and hand in (None, hold.press.hand):
                dx, dy = DIRECTIONS[hold.press.action]
                x, y = x + dx * hold.strength, y + dy * hold.strength
        return max(-1.0, min(x, 1.0)), max(-1.0, min(y, 1.0))

    def forget_taps(self) -> None:
        self._tapped.clear()

    def release_all(self) -> None:
        self._held.clear()
        self._tapped.clear()

    def _hold(self, source: Hashable, press: Press) -> Press:
        self._held[source] = self._tapped[source] = Hold(press)
        return press

    def _tilt(self, pad: int, axis: int, tilt: float) -> Press | None:
        source, press = (pad, "axis", axis), Press(PAD_AXES[axis][tilt > 0], self.hand_of(pad), pad=True)
        before = self._held.pop(source, None)
        if abs(tilt) < STICK_DEAD_ZONE:
            return None
        hold = self._held[source] = before if before and before.press == press else Hold(press, 0.0)
        crossed = hold.strength < STICK_PRESS <= abs(tilt)
        hold.strength = abs(tilt)
        return press if crossed else None

    def _plug_in(self, device_index: int) -> None:
        from pygame._sdl2.controller import Controller

        with suppress(pygame.error):  # it may already be gone again
            pad = Controller(device_index)
            joystick = pad.as_joystick()
            if joystick.get_instance_id() not in self._pads:
                self._seat(PadSeat(joystick.get_guid(), joystick.get_instance_id()))
            self._pads[joystick.get_instance_id()] = pad

    def _seat(self, new: PadSeat) -> None:
        """In the empty seat that such a pad had, or else in the first empty one."""
        empty = [seat for seat in self._seats if seat.pad not in self._pads]
        if seats := [seat for seat in empty if seat.model == new.model] or empty:
            seats[0].model, seats[0].pad = new.model, new.pad
        else:
            self._seats.append(new)

    def hand_of(self, pad: int) -> int:
        return next((number % 2 for number, seat in enumerate(self._seats) if seat.pad == pad), 0)
