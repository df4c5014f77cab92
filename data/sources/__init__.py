"""The feeds of games, one module each."""
