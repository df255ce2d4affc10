"""Players, their ledger, their profiles and the leaderboard. This app knows nothing of tables."""
