"""The server of rooms and of the site. It has no window, and never imports pygame."""
