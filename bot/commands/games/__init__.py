"""A league's games or a team's, with each side's chance."""
