"""The ground, and how each track looks."""
