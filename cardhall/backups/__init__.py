"""A hall in one file: `archive` writes and reads it, through the `store` of either database."""
