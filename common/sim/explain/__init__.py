"""Answers "why did it do that?" from real scores and recordings, for the X-ray and for `api.explain`."""
