"""The expert bot of Guandan."""
