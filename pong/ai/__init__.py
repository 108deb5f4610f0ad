"""The brains of Pong, one to a file. Their numbers are in pong/ai.toml.

random      heads for a random height: the baseline
follower    follows the ball's height, with two states and an error (the default)
predictor   works out where the ball will arrive, and scores its shots
rivals/     the ten rivals of the league
"""
