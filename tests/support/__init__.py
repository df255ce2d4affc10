"""Deal builders, servers and other helpers that several test modules share."""
