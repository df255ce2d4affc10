"""What every card game shares: the deck, its notation, a paced deal and a kitty."""
