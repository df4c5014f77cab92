"""!root: the coming games that matter to a team, or to a whole race."""
