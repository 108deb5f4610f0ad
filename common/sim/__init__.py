"""The simulation core: contracts, the match runner, parameters and replays. It needs no window."""
