"""What a player has done, and what follows from it: results, puzzles, deals and challenges. Internal."""
