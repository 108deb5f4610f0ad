"""The errors that users are meant to read."""

from collections.abc import Iterable


class InputError(Exception):
    """Bad input. The message names the cause and the fix, and is shown without a traceback."""


class DamagedReplayError(InputError):
    """A well-formed replay holds something that no match could have produced."""


class BrainError(Exception):
    """A user's brain raised, ran too long or answered with nonsense. The message names file and line."""

    seat: int | None = None
    printed = ""
    """What the brain printed before it failed."""


class StillThinkingError(Exception):
    """A tick needs an answer that a user's brain has not given yet. Try the same tick again."""


def printable(text: str, limit: int = 2000) -> str:
    """Users' text made safe for a terminal or a font: no control or invisible characters."""
    shown = text[:limit]
    if not shown.isprintable():
        shown = "".join(char if char.isprintable() else "\ufffd" for char in shown)
    return shown + "…" * (len(text) > limit)


def unknown(kind: str, name: str, known: Iterable[str]) -> str:
    """The message for a name that does not exist, with the nearest one that does."""
    from difflib import get_close_matches

    names = list(known)
    problem = f"there is no {kind} '{printable(name, 60)}'."
    if nearest := get_close_matches(name[:60].lower(), names, n=1):
        return f"{problem} Did you mean '{nearest[0]}'?"
    return f"{problem} Choose from: {', '.join(names)}." if names else problem
