"""Measuring brains over many matches: arena, sweep and tune."""
