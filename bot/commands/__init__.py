"""One module a command. Every module here is found and loaded; none needs registering."""
