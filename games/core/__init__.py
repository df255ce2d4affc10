"""The interface between a game and the hall: `Game`, and the values that pass through it."""
