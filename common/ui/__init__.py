"""The window: the only part of `common` that imports pygame."""

import pygame

from common.errors import InputError

# Both install a package named pygame, and the later one overwrites the earlier.
if not getattr(pygame, "IS_CE", False):
    raise InputError(
        "pygame is installed over pygame-ce. Repair it with:\n"
        "  python -m pip uninstall -y pygame pygame-ce\n"
        "  python -m pip install pygame-ce"
    )
