"""Rooms, and the table runtime that plays any game in the registry. It names no game."""
