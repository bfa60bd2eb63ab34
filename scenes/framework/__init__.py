"""The loop, the scene stack and what a host must supply. Nothing here knows a game."""
