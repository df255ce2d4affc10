"""Recompute each fact that a coach states, from the rules and with none of the bots' code.

Each game with a coach has a module or package here, named by its id, with `CHECKS`: a function for
each of its claims, which takes a `Scene` and the fact and returns whether the fact is true.
"""
