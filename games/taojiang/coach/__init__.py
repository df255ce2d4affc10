"""The coach: the expert's evaluation, put into words. It has only the seat's own view."""
