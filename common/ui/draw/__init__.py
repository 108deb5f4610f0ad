"""Putting things on the screen: the canvas, cached pictures, colours, effects and their timing."""
