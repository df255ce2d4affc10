"""The parts of a bot that do not depend on how a game chooses its sides."""
