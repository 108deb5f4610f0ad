"""Makes a recorded decision again under Python's tracer, to tell which lines ran and with which values."""
