"""Exporting and deleting what the hall stores about one player."""
