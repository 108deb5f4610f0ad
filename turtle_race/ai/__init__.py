"""The brains of Turtle Race, one to a file. Their numbers are in turtle_race/ai.toml.

nearest     heads for the egg that needs the least steering: the baseline
racer       a state says what it wants, and a score picks which one (the default)

`habits` has the aiming and jumping that both share. `racer` also uses these, one idea to a file:

routes      which side of a fork is quicker, with and without the tide
dodging     where each danger will be, and the way round
footing     aiming off for a current, and for ice
recall      acting on memory in the dark
item_use    when to use an item

`racer_params` and `craft_params` declare its numbers.
"""
