"""Puzzles: mining them from self-play, the shipped sets, and explaining an answer."""
