"""The bodies of the specialists and the named bosses. Their minds are in `ai/`."""
