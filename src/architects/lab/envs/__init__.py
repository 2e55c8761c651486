"""What the environments share: actions, observations, rewards and rendering. Internal."""
