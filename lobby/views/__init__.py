"""The lobby's pages: the hall, a table, and finished hands."""
