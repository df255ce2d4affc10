"""The free Tractor table: it deals and shows, and the players keep their own rules."""
