"""The bots, which choose moves from a view and leave explanations to the coach."""
