"""Reviews of finished hands: what is stored, the process that makes them, and a player's chart."""
