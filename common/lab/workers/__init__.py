"""The processes that play the lab's matches, on this machine or on a cluster."""
