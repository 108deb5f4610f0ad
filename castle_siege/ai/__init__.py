"""The brains of Castle Siege, `keeper` and `warlord`, and the parts that they are made of."""
