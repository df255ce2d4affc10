"""Practice between games: puzzles, mistakes, replays, deals played again, and bot levels."""
