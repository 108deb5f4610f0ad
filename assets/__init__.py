"""Art, fonts, sound recipes and lesson text."""
