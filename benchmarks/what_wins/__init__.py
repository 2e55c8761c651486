"""The study behind docs/what-wins.md."""
