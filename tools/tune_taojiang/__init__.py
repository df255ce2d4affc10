"""Training the Taojiang master's networks by self-play."""
