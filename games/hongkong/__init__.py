"""Hong Kong mahjong (港式麻将)."""
