"""The ground, the castle and the weather."""
