"""The screens of the challenges: their list, and a match with a goal and a few sliders."""
