"""The lobby's pages: the hall, a table, finished hands, and learning a game."""
