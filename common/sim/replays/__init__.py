"""What is done with a recording: its file, the user's folder of them, watching one and rerunning it."""
