"""The glass box: the X-ray, the Tune panel and the timeline. They work for any game."""
