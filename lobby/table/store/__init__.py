"""Loading a `Table` from the database, saving its changes, and caching it in memory."""
