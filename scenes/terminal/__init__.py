"""The text front end and the commands that print. Nothing here imports pygame."""
