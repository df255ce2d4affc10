"""What the card games share: a base class, the deck, its notation, dealing and a kitty."""
