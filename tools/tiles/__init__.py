"""Generator for the mahjong tile images; `__main__` says how to run it."""
