"""What it takes to reach the playoffs."""
