"""The minds of Galactic Conquest, one brain to a file, from the simplest to the hardest.

greedy.py      scores each order by what it gains at once, and takes the best
skirmisher.py  ranks orders by utility, and climbs an influence map toward the enemy
tactician.py   goes down a ladder of behaviours. Its helpers: situation.py, marching.py, temperament.py
strategist.py  looks ahead with minimax. Its helpers: lookahead.py, evaluation/, weights.py

They share picking.py, which takes the best score, terrain.py, which counts steps, and logistics.py, which
finds supply lines to cut and places for starbases.
stand_in.py has the slips that make a brain play like a person.
"""
