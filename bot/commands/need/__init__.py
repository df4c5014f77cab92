"""!need: reading the target, and saying what it takes."""
