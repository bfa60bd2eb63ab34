"""The art that both games share."""
