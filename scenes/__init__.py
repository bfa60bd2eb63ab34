"""The front ends: the window's loop and screens, and the terminal."""

__all__: list[str] = []
