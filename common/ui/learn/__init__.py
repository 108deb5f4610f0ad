"""The lessons in the window: their pages, their scenes and the results of a check."""
