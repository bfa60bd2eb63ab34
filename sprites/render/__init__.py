"""The canvas and what it rests on: marks, caches, fonts, colours, layout and motion."""
