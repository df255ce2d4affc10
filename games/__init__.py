"""The games: pure rules behind one protocol, with no Django, clock or database."""
