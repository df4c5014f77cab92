"""!xwin: a team's card, from its name or from typed totals."""
