"""Rooms, and the tables that run any game in the registry. This package names no game."""
