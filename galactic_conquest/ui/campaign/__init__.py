"""The campaign on screen: the star chart, a mission's goal, and what the commanders say."""
