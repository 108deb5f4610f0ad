"""Effects and music, made from recipes."""
