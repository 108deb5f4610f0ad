"""The window: the only part of `common` that imports pygame."""
