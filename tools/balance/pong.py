"""Pong's ladder."""

from tools.balance.rows import ladder

ROWS = ladder()
