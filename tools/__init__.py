"""Scripts for those who develop the hall. None is part of the wheel."""
