"""Text that leads somewhere: the code of a game, and the link to a room."""
