"""The baseline and the three difficulties. Each bot is a deterministic function of the view."""
