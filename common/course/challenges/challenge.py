"""A challenge as data, once its file has been read and checked."""

from math import inf
from typing import Any, Literal

from msgspec import Struct, structs

from common.sim.game import AnyGame, Event, Setup
from common.sim.match import Match
from common.sim.params import Field, Values, show
from common.sim.player import Player

Span = tuple[float, float]
EVERYWHERE: Span = (-inf, inf)
FRESH_SEEDS, MUST_HOLD = 5, 4
"""For the last star, the values must also solve the scene on so many of so many other seeds."""


class Goal(Struct, frozen=True, kw_only=True):
    """A figure of the scene, and the span in which it must lie."""

    label: str
    source: Literal["stat", "event", "parameter"]
    name: str
    seat: int | None
    """Whose figure it is. None counts an event whoever caused it."""
    wanted: Span
    x: Span = EVERYWHERE
    y: Span = EVERYWHERE
    saying: str = ""
    """With `x` and `y`, this narrows down the events that count."""

    def counts(self, event: Event) -> bool:
        is_the_kind = event.kind == self.name and self.saying in ("", event.text)
        is_in_place = self.x[0] <= event.x <= self.x[1] and self.y[0] <= event.y <= self.y[1]
        return is_the_kind and is_in_place and self.seat in (None, event.seat)

    def missed_by(self, figure: float) -> float:
        """0 if it is met."""
        low, high = self.wanted
        return round(max(low - figure, figure - high, 0), 9)

    @property
    def is_yes_or_no(self) -> bool:
        return (self.source, self.name) == ("stat", "won")

    @property
    def is_known_only_at_the_end(self) -> bool:
        return self.source == "stat" and self.name in ("won", "lead")

    def shown(self, figure: float) -> str:
        return ("yes" if figure else "no") if self.is_yes_or_no else f"{figure:g}"

    @property
    def need(self) -> str:
        low, high = self.wanted
        if self.is_yes_or_no:
            return self.shown(low > 0)
        if low == high or (high == 0 and self.source == "event"):
            return f"exactly {high:g}"
        if high == inf:
            return f"at least {low:g}"
        return f"at most {high:g}" if low == -inf else f"{low:g} to {high:g}"


class Challenge(Struct, frozen=True, kw_only=True):
    title: str
    story: str
    goal: str
    """In a sentence. `goals` has it in figures."""
    hint: str
    idea: str
    """What it teaches, which is told once it is solved."""
    game: AnyGame
    setup: Setup[Any]
    ticks: int
    """The scene ends here, if the match has not ended before."""
    players: list[Player]
    names: list[str]
    seat: int
    """Whose values are changed."""
    unlocked: dict[str, Field]
    par: int
    """The most changes that earn the second star."""
    goals: list[Goal]
    hidden_layers: list[str]
    """Of the X-ray, at first."""

    @property
    def given(self) -> Values:
        return {name: self.players[self.seat].params[name] for name in self.unlocked}

    @property
    def fresh_seeds(self) -> range:
        return range(self.setup.seed + 1, self.setup.seed + 1 + FRESH_SEEDS)

    @property
    def star_rules(self) -> tuple[str, str, str]:
        return (
            "Meet the goal",
            f"Change at most {self.par} value{'s' * (self.par != 1)}",
            f"Hold on {MUST_HOLD} of {FRESH_SEEDS} fresh seeds",
        )

    def changes_in(self, values: Values) -> Values:
        return {name: value for name, value in values.items() if value != self.given[name]}

    def describe(self, changes: Values) -> str:
        return ", ".join(f"{name} {show(self.given[name])} → {show(new)}" for name, new in changes.items())

    def match(self, changes: Values, seed: int, record: bool = False) -> Match[Any]:
        players, tuned = list(self.players), self.players[self.seat]
        players[self.seat] = structs.replace(tuned, params=tuned.params | changes)
        return Match(self.game, structs.replace(self.setup, seed=seed), players, record=record)
