"""Levels 1 to 9: the network's judgement, with a person's mistakes laid over it. Internal."""
