"""The challenges: three games for each wonder, each with a goal that teaches how the wonder plays."""
