"""The panels that look inside any game's AI: the X-ray, Tune and the timeline."""
