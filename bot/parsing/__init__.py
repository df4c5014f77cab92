"""From typed text to a frozen Query. Nothing here reads a store."""
