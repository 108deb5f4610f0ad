"""Measures how each game is balanced, and writes the table on its page. Run it: python -m tools.balance -h

GAME.py     the game's `ROWS`: its ladder and its recipes
rows.py     what a row is, and how it is played
results.py  the rows that have been played so far
table.py    the table in docs/games/GAME.md

A recipe is a short brain in tools/recipes/GAME/ that ignores what a level is about. It should lose.
"""
