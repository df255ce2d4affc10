"""Small neural networks, their weight files, and the `Course` by which a game is trained."""
