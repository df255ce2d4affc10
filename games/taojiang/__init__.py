"""Taojiang mahjong (桃江经典王麻将)."""
