"""The coach puts the bots' evaluations into words. It sees only the seat's own view."""
