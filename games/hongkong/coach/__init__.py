"""The expert's evaluation in words. Each sentence tells one term of it."""
