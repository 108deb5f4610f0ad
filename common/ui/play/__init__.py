"""The screen of a match: its time, its input, what lies around its field, and its own dialogs."""
