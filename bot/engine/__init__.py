"""Running a command: how it is declared, what it is given, and where it runs."""
