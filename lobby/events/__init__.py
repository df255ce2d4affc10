"""Evenings and tournaments: several rooms behind one link, run by the rooms' policies."""
