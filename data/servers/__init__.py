"""The server store, which holds what servers and people entered and can't be rebuilt."""
