"""A tournament for pairs: signing up, rounds, results, and the rulings of its director."""
