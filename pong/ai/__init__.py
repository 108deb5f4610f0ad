"""The brains of Pong, one to a file."""
