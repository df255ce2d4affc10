"""Checks that let several processes serve one hall safely."""
