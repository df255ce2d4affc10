"""Pairing, standings, rotation and settling for evenings and tournaments.

People and pairs are plain integers, which the caller chooses.
"""
