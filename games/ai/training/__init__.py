"""The trainer behind the `train` command. `games.learning` holds the networks that it fits."""
