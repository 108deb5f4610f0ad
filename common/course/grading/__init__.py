"""Grading a class: its roster, its grades, and the spreadsheet and pages that report them."""
