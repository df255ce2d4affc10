"""The code that every mahjong shares: tiles, shapes, distance to ready and the claim window."""
