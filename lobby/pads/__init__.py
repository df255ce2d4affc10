"""Score pads, which keep the score of tables with real tiles or cards."""
