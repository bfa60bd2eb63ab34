"""A game being played, and what comes of it: its clock, its result and the statistics."""
