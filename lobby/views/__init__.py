"""The lobby's pages: home, a table, finished hands, reviews, tutorials and a player's data."""
