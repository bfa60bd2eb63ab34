"""The sounds, and the recipes that they are made from."""
