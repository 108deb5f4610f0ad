"""Loading, running and guarding a user's brain, for the window, the lab and grading alike."""
