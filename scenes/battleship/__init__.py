"""The screens of Battleship, for one player or two."""
