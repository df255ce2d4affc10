"""An evening: tables of any game, a queue, and one score for each person."""
