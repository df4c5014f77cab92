"""From a Query to the teams, seasons and games that it means."""
