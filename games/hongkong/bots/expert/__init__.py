"""The expert: what a hand may become, what the others threaten, and each option in chips."""
