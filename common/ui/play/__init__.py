"""A match in the window: who plays it, how it starts, runs and ends, and what lies around its field."""
