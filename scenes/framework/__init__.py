"""The loop, the scene stack and the window. Nothing here knows a game."""
