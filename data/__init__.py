"""The two SQLite stores, the bundled tables, the feeds and the reader of league files."""
