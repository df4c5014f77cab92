"""The !league commands, which keep a server's leagues."""
