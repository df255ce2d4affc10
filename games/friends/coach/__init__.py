"""The coach, which puts the bots' evaluations into sentences."""
