"""The look of the galaxy: the sky, the map of hexes, and the shapes that they are drawn with."""
