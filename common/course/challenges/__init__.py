"""Puzzles that are solved by changing a few of an AI's values. Each is a TOML file, and runs no code."""
