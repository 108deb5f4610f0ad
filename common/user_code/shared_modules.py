"""Keeps one user's brain from altering the game, or Python, for those that run after it.

This catches accidents and idle cheating. It is no sandbox: see docs/brains.md.
"""

import sys

from common.sim.games import GAME_NAMES

SHARED = frozenset({*GAME_NAMES, "common", "builtins", "math", "random", "time"})


class SharedModules:
    """The names in the shared modules, as they are now."""

    def __init__(self) -> None:
        modules = [module for name, module in list(sys.modules.items()) if name.partition(".")[0] in SHARED]
        self._saved = [(vars(module), dict(vars(module))) for module in modules]
        self._recursion_limit = sys.getrecursionlimit()

    def restore(self) -> list[str]:
        """Puts back whatever has been replaced since, and returns its names."""
        sys.setrecursionlimit(self._recursion_limit)
        replaced = []
        for now, saved in self._saved:
            if not saved.items() <= now.items():
                replaced += [
                    f"{saved['__name__']}.{name}" for name in saved if now.get(name) is not saved[name]
                ]
                now.update(saved)
        return replaced
