"""Galactic Conquest's ladder."""

from tools.balance.rows import Row, ladder

ROWS = [*ladder(matches=100), Row("strategist-greedy", ("hard", "greedy:hard"), "70% or more", matches=100)]
