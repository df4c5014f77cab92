"""From what somebody typed to the league, seasons and team that they meant."""
