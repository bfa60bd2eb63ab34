"""The table of Stacks, wherever it is played: the barges are its controls."""
