"""Keys, mouse and pads, and the controls that they reach."""
