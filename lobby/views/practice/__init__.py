"""The pages of puzzles, mistakes and challenges."""
