"""The expectimax search behind `expert`, hints and reviews. Internal."""
