"""What is drawn or heard. Nothing here knows a rule of either game."""

from pathlib import Path

__all__: list[str] = []

ASSETS = Path(__file__).parent / "assets"
