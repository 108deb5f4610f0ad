"""A class's brains against each other: entries, schedule, ratings and the report."""
