"""What an answer is made of: its words, tables, pages, charts and footnotes."""
