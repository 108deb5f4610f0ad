"""Games as environments for reinforcement learning. Each game describes its own in `GAME/learning.py`."""
