"""Training the networks of the Guandan master by compiled self-play."""
