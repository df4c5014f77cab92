"""Which command answers a plain question. Start at route.py."""
