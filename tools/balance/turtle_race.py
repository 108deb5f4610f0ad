"""Turtle Race's ladder."""

from tools.balance.rows import Row, ladder

ROWS = [*ladder(), Row("racer-nearest", ("hard", "nearest:hard"), "65% or more")]
