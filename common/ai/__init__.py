"""Game AI techniques, one to a module. None of them knows any game."""
