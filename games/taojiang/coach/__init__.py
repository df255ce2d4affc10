"""The coach, which puts the bots' evaluations into words. `advice` is its entry point."""
