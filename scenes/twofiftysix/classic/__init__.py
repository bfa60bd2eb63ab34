"""The table of Classic 256, with its buttons, its ladder of tiles and its odds."""
