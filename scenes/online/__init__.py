"""Play with people elsewhere: the way into a room, and its games on the usual tables."""
