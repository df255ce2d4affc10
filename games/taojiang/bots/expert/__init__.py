"""The expert: it reads the table, looks a round ahead, and has learnt what hands are worth.

It weighs a thousand hands or more for one move, so they are kept in arrays. These have a row for
each of the 27 kinds of tile where that applies, and always a column for each hand.
"""
