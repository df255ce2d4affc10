"""The bots of Finding Friends."""
