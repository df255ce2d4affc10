"""Turning a room's snapshot into the HTML fragments that each viewer may see."""
