"""The brains of Turtle Race, one to a file. Their numbers are in turtle_race/ai.toml.

nearest     heads for the egg that needs the least steering: the baseline
racer       a state says what it wants, and a score picks which one (the default)

`habits` has the aiming and jumping that both share, and `racer_params` declares the numbers of `racer`.
"""
