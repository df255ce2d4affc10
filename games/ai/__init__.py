"""Programs that run any game's bots and coach: the arena, reviews, training and worker jobs."""
