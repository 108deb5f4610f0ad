"""The checks of the lessons that use this game. The lessons themselves are in assets/lessons."""
