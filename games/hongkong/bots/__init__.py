"""The bots of Hong Kong mahjong."""
