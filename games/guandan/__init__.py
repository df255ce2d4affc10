"""Guandan (掼蛋): two teams shed 27 cards each, and climb from level 2 to A."""
