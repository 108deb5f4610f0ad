"""Cups and time trials, and the screens that start them."""
