"""The core of every match: the contracts, the runner, seats, dice and parameters. It needs no window."""
