"""The art of Battleship."""
