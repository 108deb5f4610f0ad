"""The court and the crowd."""
