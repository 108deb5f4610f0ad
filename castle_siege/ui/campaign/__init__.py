"""The screens between levels: the level map and the armoury."""
