"""What the three environments share: observations, rewards and rendering. Internal."""
