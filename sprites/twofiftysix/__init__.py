"""The art of 256."""
