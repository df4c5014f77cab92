"""!luck, !best and !worst: the same lists in different orders."""
