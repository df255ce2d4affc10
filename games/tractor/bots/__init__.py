"""The bots. They see a view and nothing else."""
