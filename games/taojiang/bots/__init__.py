"""The bots of Taojiang mahjong."""
