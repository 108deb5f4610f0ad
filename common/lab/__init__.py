"""Measuring brains, and running brains that users wrote."""
