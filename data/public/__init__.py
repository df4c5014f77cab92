"""The public store, which holds the professional leagues and can always be rebuilt."""
