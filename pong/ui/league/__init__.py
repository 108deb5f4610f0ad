"""The league on screen: its courts, its shots, and the ladder of rivals."""
