"""Players, their ledger, their profile and the leaderboard. It knows no table."""
