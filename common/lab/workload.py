"""What `glassbox bench` times of a game. Each game describes its own in `GAME/bench.py`, as `WORKLOAD`."""

from collections.abc import Callable, Mapping
from typing import Any

from msgspec import Struct


class Scenario(Struct, frozen=True):
    players: tuple[str, ...]
    level: int | None = None
    rules: Mapping[str, Any] = {}
    start: int = 600
    """The tick from which frames are timed."""


class Workload(Struct, frozen=True, kw_only=True):
    ordinary: Scenario
    """For `frame_ms` and `lab_frame_ms` and, with a person in the first seat, for the longest frames."""
    heavy: Scenario
    """The busiest scene: for `heavy_frame_ms`, and played whole for `worst_frame_ms` and `seek_ms`."""
    headless: Scenario
    """For `ticks_per_s`."""
    extras: Mapping[str, Callable[[], float | None]] = {}
    """Further figures by name, such as `astar_ms`. Each times the code that users run, in a second or two."""
