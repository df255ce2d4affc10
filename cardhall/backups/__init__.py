"""Backups of a whole hall. `archive` handles the zip file, and a `Store` handles the database."""
