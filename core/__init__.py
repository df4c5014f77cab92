"""Leagues, records and the mathematics. Nothing here reads or writes anything."""
