"""Learning by self-play: small networks, and a trainer that any game can give a `Course`."""
