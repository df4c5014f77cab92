"""Ratings, projected wins, and how far an estimate can be trusted."""
