"""The baseline and the three levels. Each decides from a view alone, the same way every time."""
