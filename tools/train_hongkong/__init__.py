"""Train the networks of Hong Kong mahjong's master by self-play.

`python -m tools.train_hongkong BOOK ROUNDS` writes that rule book's weights after every round. In a
round, players of several styles meet in compiled hands, and both networks are then fitted to the
latest rounds' examples. `games/hongkong/bots/master/examples.py` says what the examples are.
"""
