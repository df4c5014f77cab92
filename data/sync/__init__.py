"""Fetching games from their sources into the public store."""
