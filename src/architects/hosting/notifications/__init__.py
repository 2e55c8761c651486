"""Sends notifications over the network: by Web Push, and to a group chat."""
