"""How the user has arranged the panels around a match. It carries over when they play again."""

from collections.abc import Callable, Sequence

from msgspec import Struct


class Panels(Struct):
    tuning: bool = False
    """The Tune panel is open."""
    code: bool = False
    """The Code panel is open."""
    tuned: bool = False
    """The user has moved one of its controls."""
    featured: Sequence[str] = ()
    """Parameters to list ahead of the most telling, as a lesson wants."""
    hidden_layers: set[str] = set()
    """Of the X-ray."""
    show_lesson: Callable[[], object] | None = None
    """Opens the steps of the lesson that this match belongs to."""
