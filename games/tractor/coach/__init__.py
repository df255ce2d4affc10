"""The coach: the expert's evaluation, put into words."""
