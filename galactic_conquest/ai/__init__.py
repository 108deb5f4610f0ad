"""The minds of Galactic Conquest, one to a file, and the helpers that they share."""
