"""The date formats in which the hall differs from Django."""
