"""A league that one server keeps: its results, its limits, and the constants fitted to it."""
