"""The value network: from what a seat may see, every seat's chance of winning. Internal."""
