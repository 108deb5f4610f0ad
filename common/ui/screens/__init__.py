"""The screens outside a match: the menu, the set-up, replays, settings, help and questions."""
