"""From what users type or save to a match's set-up and players, with every value checked."""
