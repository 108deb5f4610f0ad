"""The brains of Turtle Race, one to a file, and the habits that they share."""
