"""What the scorers of every mahjong share: the entered hand, its taps and its questions."""
