"""The coach's reviews of finished hands: storing them, making them, and charting them."""
